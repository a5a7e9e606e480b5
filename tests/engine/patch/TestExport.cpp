#include "patch/export/Export.h"
#include "patch/export/Patches.h"
#include "patch/preview/Content.h"
#include "podwright/Text.h"
#include "support/Checks.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace podwright::test {

using plan::Edit;
using StepAction = patch::PatchStep::Action;

// Scripts are run by a real shell, against a kubectl that records. tests/cluster/safety has the real one.
class TestExport : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
#ifdef Q_OS_WIN
        QSKIP("Runs the exported scripts with /bin/sh.");
#endif
    }
    void valuesStayText();
    void namesAndReasonsStayText();
    void inputsComeFromTheEnvironment();
    void numericInputs();
    void secretsAreRewrittenAtRunTime();
    void replacementKeepsMaskedValues();
    void creationLeavesOutWhatTheServerChose();
    void unknownSecretIsRefused();
    void evictsThroughTheSubresource();
    void restartsWhicheverPodsThereAre();
    void deletesOnlyTheSameUnboundClaim();
    void patchesRefuseMovedItems();
    void guardedPatchesReachTheirGoal();
    void kustomizeAddressesItemsByName();
    void kustomizeFallsBackToPositions();
    void kustomizeSaysWhatItCannotDo();
};

namespace {

QStringList awkwardTexts()
{
    return {"on",    "0644",       "1e3",       "-rf",           "it's \"x\" \\n", "$(touch pwned) `touch pwned` $HOME",
            "%s %1", "a\nEOF\n\n", " crlf\r\n", "naïve\u2028☃\t"};
}

class ExportedPlan
{
public:
    // `after` is the object that the edits lead to.
    ExportedPlan &step(StepAction action, const Json &before, const Json &after, const QList<Edit> &edits = {})
    {
        review.plan.steps.append({action, kube::Object(before ? before : after).ref(), "Why.", edits});
        review.previews.append({.live = patch::displayed(before, m_redactor),
                                .proposed = patch::displayed(after, m_redactor, before),
                                .uid = "u1"});
        return *this;
    }

    ExportedPlan &setting(const Json &before, const QString &path, const Json &value)
    {
        return step(StepAction::ApplyPatch, before, *FieldPath::of(path).set(before, value),
                    {Edit::set(FieldPath::of(path), value)});
    }

    Result<QString> text(ExportFormat format) const { return patch::exportPlan(review, format, context); }

    patch::Review review;
    QString context;

private:
    Redactor m_redactor;
};

struct ScriptRun
{
    int code = -1;
    QString errors;
    QList<QStringList> writes; // The arguments of each call but `get`.
    QList<Json> bodies;        // Their patches or their input.
    bool ranInjectedCommand = false;
};

// Each `get` prints the next of `answers`.
ScriptRun runScript(const ExportedPlan &plan, const QStringList &answers = {}, const QStringList &variables = {})
{
    const QTemporaryDir folder;
    const auto save = [&](const QString &name, const QString &text) {
        QFile file(folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("%s", qPrintable(file.errorString()));
        file.write(text.toUtf8());
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    };
    const auto load = [&](const QString &name) {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    save("script", plan.text(ExportFormat::Kubectl).value());
    save("kubectl", "#!/bin/sh\n"
                    "case \"$*\" in *managedFields* | *podwright-hand-back*) exit ;; esac\n"
                    "case \" $* \" in *' get '*) for f in answer*; do cat \"$f\" && rm \"$f\"; exit; done ;; esac\n"
                    "n=0; while [ -e args$n ]; do n=$((n + 1)); done\n"
                    "printf '%s\\0' \"$@\" >args$n; cat >input$n\n");
    for (qsizetype i = 0; i < answers.size(); ++i)
        save(QString("answer%1").arg(i), answers[i]);
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.setStandardInputFile(QProcess::nullDevice());
    shell.setEnvironment(variables + QStringList{"PATH=" + folder.path() + ":/usr/bin:/bin"});
    shell.start("/bin/sh", {"script"});
    shell.waitForFinished();
    ScriptRun run{shell.exitCode(), QString::fromUtf8(shell.readAllStandardError())};
    for (int i = 0; QFile::exists(folder.filePath(QString("args%1").arg(i))); ++i) {
        const QStringList arguments =
            QString::fromUtf8(load(QString("args%1").arg(i))).split(u'\0', Qt::SkipEmptyParts);
        run.writes.append(arguments);
        run.bodies.append(parseYaml(arguments.last().startsWith("--patch=") ? arguments.last().mid(8).toUtf8()
                                                                            : load(QString("input%1").arg(i)))
                              .value_or(Json()));
    }
    run.ranInjectedCommand = QFile::exists(folder.filePath("pwned"));
    return run;
}

// As the API server does, which takes a test for null as one for absence.
Result<Json> patchedByServer(const Json &object, const Json &operations)
{
    return object.patched(Json::array(filtered(
        operations.items(), [](const Json &operation) { return operation["op"] != "test" || operation["value"]; })));
}

Json exportedObject(const QString &kind, const QString &body)
{
    return fromYaml(QString("{apiVersion: %1, kind: %2, metadata: {name: web, namespace: shop}, %3}")
                        .arg(kube::builtInType(kind)->apiVersion, kind, body));
}

Json withVariables(const QString &kind, const QString &env)
{
    return exportedObject(kind,
                          "spec: {template: {spec: {containers: [{name: proxy}, {name: app, env: [" + env + "]}]}}}");
}

FieldPath variableAt(const QString &name)
{
    return FieldPath::of("spec.template.spec.containers[name=app].env").item("name", name).key("value");
}

Json patchesOf(const ExportedPlan &plan)
{
    return fromYaml(plan.text(ExportFormat::Kustomize).value())["patches"];
}

} // namespace

void TestExport::valuesStayText()
{
    const Json before = exportedObject("ConfigMap", "data: {keep: x}");
    for (const QString &text : awkwardTexts()) {
        const Json after = *FieldPath::of("data").key("a/~b").set(before, text);
        const QList<Edit> edits{Edit::set(FieldPath::of("data"), after["data"])};
        ExportedPlan plan;
        plan.step(StepAction::ApplyPatch, before, after, edits).step(StepAction::Create, {}, after, edits);
        const ScriptRun run = runScript(plan);
        QCOMPARE(run.errors, "");
        QCOMPARE(patchedByServer(before, run.bodies.value(0)).value_or(Json()), after);
        QCOMPARE(run.bodies.value(1), after);
        QVERIFY(!run.ranInjectedCommand);
        QCOMPARE(fromYaml(patchesOf(plan).at(0)["patch"].text())["data"], Json::object({{"a/~b", text}}));
    }
    const Json large(qint64(9007199254740993));
    const ScriptRun run = runScript(ExportedPlan().setting(exportedObject("Job", "spec: {n: 1}"), "spec.n", large));
    QCOMPARE(run.bodies.value(0).at(1)["value"], large);
}

void TestExport::namesAndReasonsStayText()
{
    const QString name = "-x'; touch pwned; '$(touch pwned)";
    const Json role = *FieldPath::of("metadata.name").set(exportedObject("Role", "rules: []"), name);
    ExportedPlan plan;
    plan.setting(role, "metadata.labels.a", "b").context = "my $(touch pwned)";
    plan.review.plan.steps[0].why = "a\ntouch pwned\rtouch pwned\u2028kind: Other\\";
    plan.review.plan.steps[0].reminder = "Run `touch pwned`.";
    plan.review.leftOut << "b\ntouch pwned";
    const ScriptRun run = runScript(plan);
    QCOMPARE(run.writes.value(0).mid(0, 4), QStringList({"--context=my $(touch pwned)", "--namespace=shop", "patch",
                                                         "role.rbac.authorization.k8s.io/" + name}));
    QCOMPARE(run.errors, "Run `touch pwned`.\n");
    QVERIFY(!run.ranInjectedCommand);

    plan.review.plan.steps[0].reminder.clear();
    VERIFY_CONTAINS(*plan.text(ExportFormat::Kustomize), "\n# kind: Other");
    const QRegularExpression target(patchesOf(plan).at(0)["target"]["name"].text());
    QCOMPARE(target.match(name).captured(), name);
}

void TestExport::inputsComeFromTheEnvironment()
{
    const Json secret = exportedObject("Secret", "data: {db.pass: PHg+, db-pass: PHg+}");
    const FieldPath data = FieldPath::of("data");
    ExportedPlan plan;
    plan.step(StepAction::Create, {}, secret,
              {Edit::ask(data.key("db-pass"), "db-pass"), Edit::ask(data.key("db.pass"), "db.pass")})
        .step(StepAction::Create, {}, exportedObject("ConfigMap", "data: {mode: <mode>, zone: north}"),
              {Edit::ask(data.key("mode"), "mode"), Edit::ask(data.key("zone"), "zone")});
    plan.review.plan.inputs = {
        {"db-pass", "?", true}, {"db.pass", "?", true}, {"mode", "Which mode?"}, {"zone", "?", false, "north"}};
    QVERIFY(!plan.text(ExportFormat::Kubectl)->contains("<mode>"));

    const ScriptRun unset = runScript(plan, {}, {"PODWRIGHT_DB_PASS=a", "PODWRIGHT_DB_PASS_=b"});
    QCOMPARE(unset.errors, "Set the environment variable PODWRIGHT_MODE. Which mode?\n");
    QCOMPARE(unset.code, 1);
    QVERIFY(unset.writes.isEmpty());
    for (const QString &text : awkwardTexts() + QStringList{QString(300, u'x')}) {
        const ScriptRun run =
            runScript(plan, {}, {"PODWRIGHT_DB_PASS=" + text, "PODWRIGHT_DB_PASS_=b", "PODWRIGHT_MODE=" + text});
        QCOMPARE(run.bodies.value(0)["data"],
                 Json::object({{"db-pass", kube::encodeSecretValue(text.toUtf8())}, {"db.pass", "Yg=="}}));
        QCOMPARE(run.bodies.value(1)["data"], Json::object({{"mode", text}, {"zone", "north"}}));
        QVERIFY(!run.ranInjectedCommand);
    }
}

void TestExport::numericInputs()
{
    ExportedPlan plan;
    plan.step(StepAction::Create, {}, exportedObject("Service", "spec: {port: <port>}"),
              {Edit::ask(FieldPath::of("spec.port"), "port")});
    plan.review.plan.inputs = {{.name = "port", .numeric = true}};
    QCOMPARE(runScript(plan, {}, {"PODWRIGHT_PORT=010"}).bodies.value(0)["spec"]["port"], Json(10));
    QCOMPARE(runScript(plan, {}, {"PODWRIGHT_PORT=http"}).bodies.value(0)["spec"]["port"], Json("http"));
}

void TestExport::secretsAreRewrittenAtRunTime()
{
    const Json secret = exportedObject("Secret", "data: {key: IGh1bnRlcjIK, other: eA==}");
    const Json trimmed = *FieldPath::of("data.key").set(secret, "aHVudGVyMg==");
    const QString url = "pg://db-user:hunter2@db:5432/mydb";
    const Json web = withVariables("Deployment", "{name: URL, value: '" + url + "'}");
    const Json moved = *variableAt("URL").set(web, "pg://db-user:hunter2@store:5432/mydb");
    ExportedPlan plan;
    plan.step(StepAction::ApplyPatch, secret, trimmed, {Edit::trim(FieldPath::of("data.key"))})
        .step(StepAction::ApplyPatch, web, moved, {Edit::substitute(variableAt("URL"), "db", "store")});
    const QString script = plan.text(ExportFormat::Kubectl).value();
    QVERIFY2(!script.contains("hunter2") && !patch::holdsMask(script), qPrintable(script));
    VERIFY_CONTAINS(script, "containers[?(@.name==\"app\")].env[?(@.name==\"URL\")].value}");

    const ScriptRun run = runScript(plan, {"IGh1bnRlcjIK", url});
    QCOMPARE(patchedByServer(secret, run.bodies.value(0)).value_or(Json()), trimmed);
    QCOMPARE(patchedByServer(web, run.bodies.value(1)).value_or(Json()), moved);
    QVERIFY(!run.writes.value(1).join(u' ').contains("hunter2"));

    const ScriptRun stale = runScript(plan, {"IGh1bnRlcjIK", "pg://db-user:hunter2@elsewhere/mydb"});
    VERIFY_CONTAINS(stale.errors, "has changed since");
    QVERIFY(stale.writes.isEmpty());
}

void TestExport::replacementKeepsMaskedValues()
{
    const Json job = withVariables("Job", "{name: PASSWORD, value: hunter2}, {name: MODE, value: a}");
    const Json fixed = *variableAt("MODE").set(job, "b");
    ExportedPlan plan;
    plan.step(StepAction::Replace, job, fixed, {Edit::set(variableAt("MODE"), "b")});
    QVERIFY(!plan.text(ExportFormat::Kubectl)->contains("hunter2"));
    QCOMPARE(runScript(plan, {"u1", "hunter2"}).bodies, QList{fixed});
    QVERIFY(runScript(plan, {"u2", "hunter2"}).writes.isEmpty());
    QVERIFY(runScript(plan, {"u1", ""}).writes.isEmpty());

    // A patch has no need of it.
    QCOMPARE(runScript(ExportedPlan().setting(job, variableAt("MODE").toString(), "b")).code, 0);
}

void TestExport::creationLeavesOutWhatTheServerChose()
{
    const Json service = exportedObject("Service", "spec: {ports: [{port: 80}]}");
    const Json job = exportedObject("Job", "spec: {backoffLimit: 2}");
    const FieldPath spec = FieldPath::of("spec");
    ExportedPlan plan;
    plan.step(StepAction::Create, {}, *spec.key("clusterIP").set(service, "10.96.0.0"),
              {Edit::set(spec, service["spec"])})
        .step(StepAction::Create, {}, *spec.key("selector").set(job, "generated"),
              {Edit::copy(spec, {"CronJob", "shop", "web"}, FieldPath::of("spec.jobTemplate.spec"))});
    QCOMPARE(runScript(plan).bodies, QList({service, job}));
}

void TestExport::unknownSecretIsRefused()
{
    const Json web = withVariables("Deployment", "{name: PASSWORD, value: hunter2}");
    ExportedPlan plan;
    plan.step(StepAction::ApplyPatch, web, *variableAt("PASSWORD").set(web, "hunter3"),
              {{Edit::Op::Recall, variableAt("PASSWORD").toString(), {}, "token"}});
    VERIFY_CONTAINS(messageOf(plan.text(ExportFormat::Kubectl)), "env[name=PASSWORD].value of Deployment/web");
    VERIFY_CONTAINS(messageOf(plan.text(ExportFormat::Kustomize)), "no step");
    VERIFY_CONTAINS(messageOf(ExportedPlan().text(ExportFormat::Kubectl)), "no plan");
}

void TestExport::evictsThroughTheSubresource()
{
    ExportedPlan plan;
    plan.step(StepAction::RestartPod, exportedObject("Pod", "spec: {}"), {});
    const ScriptRun run = runScript(plan, {"u1"});
    QCOMPARE(run.writes.value(0).join(u' '), "create --raw=/api/v1/namespaces/shop/pods/web/eviction --filename=-");
    QCOMPARE(run.bodies.value(0)["deleteOptions"], fromYaml("preconditions: {uid: u1}"));

    const ScriptRun replacedAlready = runScript(plan, {"u2"});
    QCOMPARE(replacedAlready.code, 0);
    QVERIFY(replacedAlready.writes.isEmpty());
}

void TestExport::restartsWhicheverPodsThereAre()
{
    ExportedPlan plan;
    plan.step(StepAction::RestartPod, exportedObject("Deployment", "spec: {}"), {});
    plan.review.previews.first().pods = {{"gone", "u0", "owner", true}};
    // The pods, then the UID of each in its turn, and for the ready one the count before and after.
    const ScriptRun run = runScript(plan, {"a/ua/True b/ub/ ", "ub", "ua", "2", "2"});
    QCOMPARE(run.code, 0);
    QCOMPARE(mapped(run.writes, [](const QStringList &call) { return call.join(u' '); }),
             QStringList({"create --raw=/api/v1/namespaces/shop/pods/b/eviction --filename=-",
                          "create --raw=/api/v1/namespaces/shop/pods/a/eviction --filename=-",
                          "--namespace=shop wait pod/a --for=delete --timeout=5m"}));
    VERIFY_CONTAINS(runScript(plan, {""}).errors, "has other pods");
}

void TestExport::deletesOnlyTheSameUnboundClaim()
{
    ExportedPlan plan;
    plan.step(StepAction::Delete, exportedObject("PersistentVolumeClaim", "spec: {}"), {});
    VERIFY_CONTAINS(runScript(plan, {"u1", "Pending"}).writes.value(0).join(u' '), "delete persistentvolumeclaim/web");
    VERIFY_CONTAINS(runScript(plan, {"u1", "Bound"}).errors, "may hold data");
    VERIFY_CONTAINS(runScript(plan, {"u2", "Pending"}).errors, "was created again");
}

void TestExport::patchesRefuseMovedItems()
{
    const Json web = withVariables("Deployment", "{name: A, value: x}, {name: B, value: x}");
    const Json operations = runScript(ExportedPlan().setting(web, variableAt("B").toString(), "y")).bodies.value(0);
    VERIFY_OK(web.patched(operations));
    VERIFY_OK(web.with("status", "unrelated").patched(operations));
    QVERIFY(!withVariables("Deployment", "{name: B, value: x}, {name: A, value: x}").patched(operations));
    QVERIFY(!withVariables("Deployment", "{name: A, value: x}, {name: B, value: z}").patched(operations));
}

void TestExport::guardedPatchesReachTheirGoal()
{
    for (quint32 seed = 0; seed < 500; ++seed) {
        RandomJson random(seed);
        const Json before = Json::object({{"spec", random.object(4)}});
        const Json after = Json::object({{"spec", random.mutated(before["spec"])}});
        for (const auto target : {patch::PatchTarget::LiveObject, patch::PatchTarget::Manifest}) {
            const Json operations = patch::guardedPatch(before, after, target);
            QVERIFY2(patchedByServer(before, operations) == after, qPrintable(QString("seed %1").arg(seed)));
        }
    }
}

void TestExport::kustomizeAddressesItemsByName()
{
    const Json web = withVariables("Deployment", "{name: A, value: a}, {name: B, value: $(A)}, {name: C}, {name: D}");
    const Json fixed = withVariables("Deployment", "{name: A, value: a}, {name: B, value: $(A)/x}, {name: D}");
    const Json entry = patchesOf(ExportedPlan().step(StepAction::ApplyPatch, web, fixed)).at(0);
    QCOMPARE(entry["target"], fromYaml("{kind: Deployment, name: web, namespace: shop|default}"));
    QCOMPARE(fromYaml(entry["patch"].text())["spec"]["template"]["spec"],
             fromYaml("containers: [{name: proxy}, {name: app, env: [{name: A}, {name: B, value: $(A)/x}, {name: C, "
                      "$patch: delete}]}]"));
}

void TestExport::kustomizeFallsBackToPositions()
{
    const Json service = exportedObject("Service", "spec: {ports: [{port: 80, protocol: TCP, targetPort: 80}]}");
    const Json entry = patchesOf(ExportedPlan().setting(service, "spec.ports[0].targetPort", 8080)).at(0);
    const Json operations = fromYaml(entry["patch"].text());
    QCOMPARE(fromYaml("spec: {ports: [{port: 80}]}").patched(operations).value_or(Json()),
             fromYaml("spec: {ports: [{port: 80, targetPort: 8080}]}"));
    QVERIFY(!fromYaml("spec: {ports: [{port: 443}]}").patched(operations));
}

void TestExport::kustomizeSaysWhatItCannotDo()
{
    const Json web = withVariables("Deployment", "{name: MODE, value: a}, {name: ZONE, value: a}");
    ExportedPlan plan;
    plan.step(StepAction::RestartPod, exportedObject("Pod", "spec: {}"), {});
    VERIFY_CONTAINS(messageOf(plan.text(ExportFormat::Kustomize)), "as kubectl commands instead");

    plan.step(StepAction::Replace, web,
              withVariables("Deployment", "{name: MODE, value: <mode>}, {name: ZONE, value: b}"),
              {Edit::ask(variableAt("MODE"), "mode")})
        .step(StepAction::Create, {}, exportedObject("ServiceAccount", "secrets: []"))
        .step(StepAction::Delete, exportedObject("Job", "spec: {}"), {});
    plan.review.plan.inputs = {{"mode", "Which mode?"}};
    const QString text = plan.text(ExportFormat::Kustomize).value();
    VERIFY_CONTAINS(text, "restart these pods: web.");
    VERIFY_CONTAINS(text, "env[name=MODE].value yourself. Which mode?");
    VERIFY_CONTAINS(text, "Before applying, run: kubectl --namespace=shop delete deployment.apps/web");
    VERIFY_CONTAINS(text, "# ---\n# apiVersion: v1\n# kind: ServiceAccount\n");
    VERIFY_CONTAINS(text, "run: kubectl --namespace=shop delete job.batch/web");
    QVERIFY2(!text.contains("<mode>") && !patch::holdsMask(text), qPrintable(text));
    QCOMPARE(patchesOf(plan).size(), 1);
    VERIFY_CONTAINS(patchesOf(plan).at(0)["patch"].text(), "value: b");
}

PODWRIGHT_TEST(TestExport)

} // namespace podwright::test

#include "TestExport.moc"
