#pragma once

#include "base/Json.h"
#include "evidence/Scene.h"
#include "patch/Policy.h"
#include "session/Target.h"
#include "sources/Source.h"

namespace podwright::session {

/// What the user has set, for both programs.
class Settings
{
public:
    /// An empty path or a missing file gives the defaults. A misspelt key is an error, as it may be meant as a guard.
    static Result<Settings> load(const QString &path);
    Result<void> save() const;

    /// By default a context is protected when its name contains `prod` or `prd`, and then has no automatic undo.
    /// A name with `*` is a pattern. Of the entries that match, the strictest holds, and only an exact one lifts a
    /// default.
    patch::Policy policy(const QString &context) const;
    /// Like the other setters, writes only what differs, so that what a pattern gives keeps following it.
    void setPolicy(const patch::Policy &policy);
    /// The pattern that holds this key at its strict value, whatever the context's own entry says. Empty for none.
    QString patternHolding(const QString &context, const QString &key) const;
    /// Sentences on the guards that match no context of the target's kubeconfig. Reads that.
    Message idleGuards(const Target &target) const;

    /// By default requests are sent to pods, unless the context is protected. Read-only overrules it all.
    evidence::Traffic traffic(const Target &target) const;
    bool sendsRequests(const QString &context) const { return valueFor(context, "sendRequests"); }
    void setSendsRequests(const QString &context, bool sends);
    sources::MetricSources metricSources(const QString &context, evidence::Traffic traffic) const;

    /// Whether the model may be used on a context. Off by default.
    bool usesModel(const QString &context) const;
    void setUsesModel(const QString &context, bool allowed);
    /// The map under `model`.
    Json modelValues() const { return m_values["model"]; }
    Result<void> setModelValues(const Json &values);

    /// What a run on a context may reach, besides the model. Each is off by default.
    enum class Reach { WebSearch, KnowledgeServices, McpServers };
    bool allows(const QString &context, Reach reach) const;
    void setAllows(const QString &context, Reach reach, bool allowed);
    /// The map under `knowledge`, `search` or `mcpServers`. Setting one checks it, and null takes it out.
    Json section(const QString &name) const { return m_values[name]; }
    Result<void> setSection(const QString &name, const Json &values);

private:
    bool valueFor(const QString &context, const QString &key) const;
    void setForContext(const QString &context, const QString &key, bool value);

    QString m_path;
    Json m_values;
};

} // namespace podwright::session
