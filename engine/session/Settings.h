#pragma once

#include "base/Json.h"
#include "patch/Policy.h"

namespace podwright::session {

/// What the user has set, for both programs.
class Settings
{
public:
    /// An empty path or a missing file gives the defaults. A misspelt key is an error, as it may be meant as a guard.
    static Result<Settings> load(const QString &path);
    Result<void> save() const;

    /// By default a context is protected when its name contains `prod` or `prd`, and then has no automatic undo.
    patch::Policy policy(const QString &context) const;
    void setPolicy(const patch::Policy &policy);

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
    void setForContext(const QString &context, const QString &key, bool value);

    QString m_path;
    Json m_values;
};

} // namespace podwright::session
