#include "api/Views.h"
#include "patch/export/Export.h"
#include "support/Checks.h"
#include "support/Suite.h"
#include "tests/ui/support/WindowDriver.h"
#include "ui/widgets/Banner.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

using namespace podwright;
using test::WindowDriver;

class TestExportDialog : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { qputenv("KUBECONFIG", m_folder.filePath("absent").toUtf8()); }

    void copiesAndSavesThePlanOnScreen()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.edit("payments-db", "payments-db.shop.svc"));
        const patch::Review review = *app.run()->record->run.state.review;
        QVERIFY(app.click("export"));
        QTRY_VERIFY(app.offers("copyExport"));
        QVERIFY(app.click("copyExport"));
        QCOMPARE(QApplication::clipboard()->text(), *patch::exportPlan(review, ExportFormat::Kubectl, {}));
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "payments-db.shop.svc");

        app.find<QComboBox>("exportFormat").setCurrentIndex(1);
        QTRY_VERIFY(app.offers("saveExport"));
        QVERIFY(app.click("saveExport"));
        QFile file(m_folder.filePath("kustomization.yaml"));
        app.find<QFileDialog>("exportFile").findChild<QLineEdit *>("fileNameEdit")->setText(file.fileName());
        app.find<QDialog>("exportFile").accept();
        QTRY_VERIFY(app.find<ui::Banner>("exportMessage").message().contains("Saved"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(QString::fromUtf8(file.readAll()), *patch::exportPlan(review, ExportFormat::Kustomize, {}));
    }

    void saysWhenTheFileCannotBeWritten()
    {
        WindowDriver app;
        QVERIFY(app.clickAndWait("run"));
        QVERIFY(app.click("export"));
        QTRY_VERIFY(app.offers("saveExport"));
        QVERIFY(app.click("saveExport"));
        emit app.find<QFileDialog>("exportFile").fileSelected(m_folder.filePath("gone/fix.sh"));
        QTRY_VERIFY(app.find<ui::Banner>("exportMessage").message().contains("could not be written"));
    }
};

PODWRIGHT_TEST(TestExportDialog)
#include "TestExportDialog.moc"
