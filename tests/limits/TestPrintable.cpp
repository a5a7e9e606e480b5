#include "base/Text.h"
#include "support/Suite.h"

namespace podwright::test {

class TestPrintable : public QObject
{
    Q_OBJECT

private slots:
    void stripsWhatCouldMisleadATerminal();
};

void TestPrintable::stripsWhatCouldMisleadATerminal()
{
    QCOMPARE(printable(QString("a\x1b[2Jb") + QChar(0x202e) + u'c' + QChar(0x9b)), "abc");
    // Half of a surrogate pair, as cutting a text may leave.
    QVERIFY(!printable(QChar(0xd83d) + QString("\x1b[2J")).contains(u'\x1b'));
}

PODWRIGHT_TEST(TestPrintable)

} // namespace podwright::test

#include "TestPrintable.moc"
