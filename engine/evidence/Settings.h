#pragma once

#include "evidence/Evidence.h"
#include "evidence/Scene.h"

namespace podwright::evidence {

/// One piece of text that configures a container, with the field that holds it.
struct Setting
{
    enum class Kind { Variable, Argument, File };
    Kind kind = Kind::Variable;
    QString name; // Of the variable, or the file's path in the container.
    QString value;
    Object holder; // The workload, a ConfigMap or a Secret.
    FieldPath path;

    explicit operator bool() const { return bool(holder); }
    bool isSecret() const { return holder.kind() == "Secret"; }
    /// `DB_HOST in ConfigMap/settings`
    Message describe() const;
    /// The field, and the line of it that holds `word`.
    Evidence evidence(const QString &word = {}) const;
};

/// Everything that a container is told: its variables in effect, its arguments, and the files mounted into it.
class Settings
{
public:
    Settings(const Scene &scene, const Workload &workload, const Container &container);

    const QList<Setting> &all() const { return m_all; }
    QList<Setting> of(Setting::Kind kind) const;
    Setting variable(const QString &name) const;
    /// Those that hold the word, variables first.
    QList<Setting> holding(const QString &word) const;
    /// All their values, with spaces between.
    QString text() const { return mapped(m_all, &Setting::value).join(u' '); }
    /// With `$NAME`, `${NAME}` and `$(NAME)` filled in.
    QString expand(const QString &text) const;

private:
    void addVariables(const Scene &scene, const Workload &workload, const Container &container);
    void addFiles(const Scene &scene, const Workload &workload, const Container &container);
    void setVariable(const Setting &setting);

    QList<Setting> m_all;
    QHash<QString, qsizetype> m_variables; // Their places in it.
};

/// A ConfigMap's or Secret's value, decoded.
QString storedValue(const Object &holder, const QString &key);
QStringList storedKeys(const Object &holder);

} // namespace podwright::evidence
