#include "repository/Clone.h"
#include "repository/YamlEdit.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace podwright::repository {

class TestYamlEdit : public QObject
{
    Q_OBJECT

private slots:
    void changesOnlyTheField_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const QStringList &columns) {
            QTest::newRow(name) << columns[0] << columns[1] << columns[2] << columns[3];
        };
        row("comment", {"a: 1  # one\nb: 1\n", "a", "2", "a: 2  # one\nb: 1\n"});
        row("text that looks like a number", {"tag: v1\n", "tag", "'1.10'", "tag: \"1.10\"\n"});
        row("quotes stay", {"a: 'it''s' # x\n", "a", "b", "a: 'b' # x\n"});
        row("after other scripts", {"é: ünï\nb: 1", "b", "2", "é: ünï\nb: 2"});
        row("anchor stays", {"a: &x 1\n", "a", "2", "a: &x 2\n"});
        row("empty value", {"a: # none\nb: 1\n", "a", "x", "a: x # none\nb: 1\n"});
        row("spelt null", {"a: ~\nb: 1\n", "a.c", "x", "a:\n  c: x\nb: 1\n"});
        row("folded text", {"a: >-\n  one\n  two\n# b\nb: 1\n", "a", "three", "a: three\n# b\nb: 1\n"});
        row("no final line end", {"a:\r\n  b: 1", "a.c", "2", "a:\r\n  b: 1\r\n  c: 2"});
        row("four spaces", {"a:\n    b: 1\n", "c.d", "2", "a:\n    b: 1\nc:\n    d: 2\n"});
        row("into brackets", {"a: {b: [1, 2], } # }\n", "a.c", "'x,y'", "a: {b: [1, 2], c: \"x,y\", } # }\n"});
        row("out of brackets", {"a: [1, 2, 3]\n", "a", "[1, 3]", "a: [1, 3]\n"});
        row("appended item", {"a:\n  # x\n  - 1\n\nb: 1\n", "a", "[1, 2]", "a:\n  # x\n  - 1\n  - 2\n\nb: 1\n"});
        row("first key of an item", {"- a: 1\n  b: 2\n", "[0].a", "null", "- b: 2\n"});
        row("last member", {"a:\n  b: 1\nc: 1\n", "a.b", "null", "a: {}\nc: 1\n"});
        row("file of comments", {"# Nothing yet.\n", "a.b", "1", "# Nothing yet.\na:\n  b: 1\n"});
        row("through an alias", {"a: &x {b: 1}\nc: *x\n", "c.b", "2", "a: &x {b: 1}\nc:\n  b: 2\n"});
        row("no place", {"a: 1\n", "a.b", "2", "refused"});
        row("no YAML", {"a: {{- if }}: [\n", "a", "2", "refused"});
    }

    void changesOnlyTheField()
    {
        QFETCH(QString, before);
        QFETCH(QString, path);
        QFETCH(QString, value);
        const auto edited = setInYaml(before.toUtf8(), 0, FieldPath::of(path), test::fromYaml(value));
        QTEST(QString::fromUtf8(edited.value_or("refused")), "after");
    }

    void linksToThePullRequest()
    {
        const auto link = [](const QString &remote) { return pullRequestLink({}, remote, "main", "podwright/a1"); };
        QCOMPARE(link("git@github.com:team/shop.git"), "https://github.com/team/shop/compare/main...podwright/a1");
        QCOMPARE(link("https://user:token@github.com/team/shop"),
                 "https://github.com/team/shop/compare/main...podwright/a1");
        QCOMPARE(link("ssh://git@gitlab.example:2222/a/b/shop.git"),
                 "https://gitlab.example/a/b/shop/-/merge_requests/new?merge_request%5Bsource_branch%5D=podwright/a1"
                 "&merge_request%5Btarget_branch%5D=main");
        QCOMPARE(link("/srv/git/shop.git"), "");
        QCOMPARE(link("https://git.example/shop.git"), "");
    }
};

PODWRIGHT_TEST(TestYamlEdit)

} // namespace podwright::repository

#include "TestYamlEdit.moc"
