#pragma once

// Which cluster, and what can be seen of it outside a run.

#include "podwright/Json.h"
#include "podwright/Text.h"

namespace podwright {

struct ObjectRef
{
    QString kind;
    QString ns; // Empty for cluster-scoped objects.
    QString name;
    std::optional<QString> group; // Set for custom resources only, whose kinds are not unique.

    /// `Deployment`, or `Certificate.cert-manager.io`.
    QString type() const { return group ? kind + u'.' + *group : kind; }
    QString toString() const { return kind + u'/' + name; }
    bool operator==(const ObjectRef &) const = default;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("namespace", self.ns);
        field("name", self.name);
        field("group", self.group);
    }
};

inline size_t qHash(const ObjectRef &ref, size_t seed = 0)
{
    return qHashMulti(seed, ref.kind, ref.ns, ref.name);
}

/// Which cluster a run is about: a context of a kubeconfig, or a demo scenario.
struct Target
{
    QStringList kubeconfig; // From locateKubeconfig().
    QString context;        // Empty for the current one; a run fills it in.
    QString server;         // Filled in by a run.
    QString demo;           // The scenario's id.
    Json demoState;         // Null for the scenario as it starts, broken. A run leaves the state after it here.
    bool readOnly = false;
    QString model; // PROVIDER/NAME, which is consent to use it; `none`; or empty for what the settings say.
    QString baseUrl;
    std::optional<bool> sendsRequests; // For this run. When unset, the settings decide.
    QStringList checks;                // Addresses to try, which asks for requests too.
    QString incident; // For a run to join. Without one, it joins a recent one on the same trouble, or begins one.

    bool isDemo() const { return !demo.isEmpty(); }
    /// The context's name, or `Demo: oomkilled`. Never translated, as settings are filed under it.
    QString title() const;

    static void fields(auto &self, auto &&field)
    {
        field("kubeconfig", self.kubeconfig);
        field("context", self.context);
        field("server", self.server);
        field("demo", self.demo);
        field("demoState", self.demoState);
        field("readOnly", self.readOnly);
        field("model", self.model);
        field("baseUrl", self.baseUrl);
        field("sendsRequests", self.sendsRequests);
    }
};

/// Whether it can be one of `Target::checks`: `http://api:8000/orders`, the same without its scheme, or
/// `tcp://db:5432`.
Result<void> checkAddress(const QString &url);

/// A target that has been checked, and a namespace in it.
struct Scope
{
    Target target; // With its context named, so that `kubectl config use-context` does not move it.
    QString ns;    // Empty for all.
};

struct KubeContext
{
    QString name;
    QString server;
    QString user;
    QString ns;
};

struct KubeContexts
{
    QList<KubeContext> all;
    QString current;
};

/// The given file alone; else those of KUBECONFIG, or ~/.kube/config, and inside a pod also its service account.
QStringList locateKubeconfig(const QString &explicitPath = {});
/// Merged as kubectl merges them. The files are only ever read.
Result<KubeContexts> readContexts(const QStringList &kubeconfig);

/// A broken application for the demo cluster.
struct Scenario
{
    QString id;
    QString title;
    QString symptom;
    QString ns;
    Json definition;
};

/// In the order in which to offer them.
QList<Scenario> scenarios();
Result<Scenario> findScenario(const QString &id);

/// What a credential plugin says while a request waits for it: often an address to open, or a code to type.
struct SignInStatus
{
    QString context;
    QString command;
    QString text; // All that it has said so far, printable.
    bool ended = false;
};

/// One for the process, as plugins and their credentials are shared by all its runs. Called on any thread, first when a
/// plugin says something or has run for two seconds. Once this returns, the listener before is no longer called.
void setSignInListener(std::function<void(const SignInStatus &)> listener);

/// Lets plugins ask their questions on the process's terminal.
void lendTerminalToPlugins();

/// A program that is started from a desktop icon lacks what the shell's start-up files export. This starts to ask the
/// shell and returns at once. It does nothing when the program was started from a terminal.
void adoptLoginShell();

/// Something that could not be read, and so is not known to be fine.
struct Unread
{
    Message what;
    Message why;
    bool isOptional = false; // A request, a metric or an earlier version.

    static void fields(auto &self, auto &&field)
    {
        field("what", self.what);
        field("why", self.why);
        field("optional", self.isOptional);
    }
};

/// A change as it is shown and stored.
struct RecentChange
{
    struct Field
    {
        ObjectRef object;
        QString path;
        Json from; // Null when the field was added, or its old value is not known.
        Json to;
        bool isDrift = false;

        static void fields(auto &self, auto &&field)
        {
            field("object", self.object);
            field("path", self.path);
            field("from", self.from);
            field("to", self.to);
            field("drift", self.isDrift);
        }
    };

    QDateTime time;
    ObjectRef object;
    Message what;
    QString id; // Empty for what has happened to a node.
    QString by;
    QList<Field> changed;
    QStringList stalePods;
    bool isRevertible = false;

    bool concerns(const ObjectRef &ref) const
    {
        return object == ref || anyOf(changed, [&](const Field &field) { return field.object == ref; });
    }

    static void fields(auto &self, auto &&field)
    {
        field("time", self.time);
        field("object", self.object);
        field("what", self.what);
        field("id", self.id);
        field("by", self.by);
        field("fields", self.changed);
        field("stalePods", self.stalePods);
        field("revertible", self.isRevertible);
    }
};

struct ChangeList
{
    QList<RecentChange> changes; // Newest first.
    QList<Unread> unread;
};

struct ListedObject
{
    ObjectRef ref;
    std::optional<int> replicas;
    bool isWorkload = false;
    bool isBatch = false;
    bool hasEarlierRevision = false;

    bool operator==(const ListedObject &) const = default;
};

/// One link between this machine and a diagnosis.
struct LinkCheck
{
    enum class Outcome { Ok, Warning, Failed, Skipped };
    QString link; // file, credentials, tls, version, permissions or model.
    QString title;
    Outcome outcome = Outcome::Skipped;
    QString text;   // What was found. Redacted.
    QString advice; // What to do, unless all is well.

    static void fields(auto &self, auto &&field)
    {
        field("link", self.link);
        field("title", self.title);
        field("outcome", self.outcome);
        field("text", self.text);
        field("advice", self.advice);
    }
};

inline QStringList enumNames(LinkCheck::Outcome /*tag*/)
{
    return {"ok", "warning", "failed", "skipped"};
}

} // namespace podwright
