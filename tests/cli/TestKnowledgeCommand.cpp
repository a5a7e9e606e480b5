#include "support/Checks.h"
#include "support/ScriptedServer.h"
#include "support/Suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace podwright::test {

class TestKnowledgeCommand : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home = std::make_unique<QTemporaryDir>(); }
    void addsFindsShowsAndRemoves();
    void saysWhenAServiceFails();

private:
    struct Ended
    {
        int status = -1;
        QString out;
        QString err;
        Json json() const { return Json::parse(out.toUtf8()).value_or(Json()); }
    };
    Ended run(const QString &arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        // Out of reach of the user's documents, keychain and keys.
        for (const QString &folder : QStringList{"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(folder, m_home->path());
        environment.remove("DBUS_SESSION_BUS_ADDRESS");
        environment.remove("OLLAMA_API_KEY");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_home->path());
        process.start(CLI_PROGRAM, QProcess::splitCommand("knowledge " + arguments));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
    }
    void write(const QString &name, const QByteArray &text) const
    {
        QFile file(m_home->filePath(name));
        QVERIFY(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) && file.write(text) > 0);
    }

    std::unique_ptr<QTemporaryDir> m_home;
};

void TestKnowledgeCommand::addsFindsShowsAndRemoves()
{
    write("docs/vault.md", "# Vault\nAsk two keyholders.\n");
    write("docs/plan.png", "x");
    const Ended added = run("add docs");
    QCOMPARE(added.status, 0);
    VERIFY_CONTAINS(added.out, "plan.png: It is not named as Markdown or text.\nDocuments: 1 added");
    VERIFY_CONTAINS(added.err, "[1/1] ");
    QCOMPARE(run("add docs -o json").json()["unchanged"], Json(1));
    QCOMPARE(run("list -o jsonl").json()["documents"], Json(1));

    const Json hit = run("search -o json vault").json()["hits"].at(0);
    QCOMPARE(hit["excerpt"], Json("Ask two keyholders."));
    QCOMPARE(run("show " + hit["id"].text()).out, "# Vault\nAsk two keyholders.\n");
    VERIFY_CONTAINS(run("search OOMKilled").out, "(memory-limit)");

    QCOMPARE(run("remove docs").out, "Documents removed: 1.\n");
    QCOMPARE(run("search keyholders").out, "Nothing was found.\n");
    const Ended again = run("remove docs -o json");
    QCOMPARE(again.status, 1);
    VERIFY_CONTAINS(again.json()["error"]["message"].text(), "not among the team's documents");
}

void TestKnowledgeCommand::saysWhenAServiceFails()
{
    const ScriptedServer server({{404, "no such model"}, {404, "no such model"}});
    write("podwright/config.yaml",
          "knowledge: {embeddings: {name: ollama/small, baseUrl: '" + server.url().toUtf8() + "'}}");
    write("vault.md", "# Vault\nAsk two keyholders.\n");
    const Ended added = run("add vault.md");
    QCOMPARE(added.status, 3);
    VERIFY_CONTAINS(added.err, "no such model");
    const Json found = run("search keyholders -o json").json();
    QCOMPARE(found["hits"].at(0)["title"], Json("Vault"));
    VERIFY_CONTAINS(found["notes"].at(0).text(), "Only words were compared");
    QCOMPARE(server.requests().value(0).line, "POST /v1/embeddings");
}

PODWRIGHT_TEST(TestKnowledgeCommand)

} // namespace podwright::test

#include "TestKnowledgeCommand.moc"
