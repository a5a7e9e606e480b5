#include "Recording.h"

#include "base/Lists.h"
#include "base/Text.h"
#include "support/Checks.h"
#include "evidence/logs/LogDigester.h"

#include <QFile>

namespace podwright::test {

using evidence::Answer;
using evidence::Query;
using kube::Object;

Recording::Recording(const QString &name, const QString &state)
{
    QFile file(QString(SNAPSHOT_FOLDER "/%1.json").arg(name));
    const Json recorded = Json::parse(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).value_or(Json());
    if (!recorded[state])
        qFatal("%s has no %s state", qPrintable(file.fileName()), qPrintable(state));
    m_symptom = recorded["symptom"].text();
    m_now = recorded[state]["now"].time();
    m_objects = mapped(recorded[state]["objects"].items(), [](const Json &json) { return Object(json); });
    m_logs = recorded[state]["logs"].items();
}

Recording &Recording::change(const QString &yaml)
{
    return applyAll(fromYaml(u'[' + yaml + u']'));
}

Recording &Recording::applyAll(const Json &changes)
{
    for (const Json &change : changes.items())
        apply(change);
    return *this;
}

void Recording::apply(const Json &change)
{
    const QString wanted = change["in"].text() + change["drop"].text() + change["log"].text();
    const auto isMeant = [&](const Object &object) {
        return !wanted.isEmpty() && object.ref().toString().startsWith(wanted);
    };
    if (!wanted.isEmpty() && !anyOf(m_objects, isMeant))
        qFatal("The recording has no %s", qPrintable(wanted));
    for (Object &object : m_objects) {
        if (change["set"] && isMeant(object))
            object = Object(FieldPath::of(change["set"].text()).set(object.json(), change["to"]).value());
        if (change["log"] && isMeant(object)) {
            QString text;
            for (qsizetype i = 0; i < change["lines"].size(); ++i)
                text += m_now.addSecs(i - change["lines"].size()).toString(Qt::ISODate) + u' '
                        + change["lines"].at(i).text() + u'\n';
            m_logs.prepend(Json::object({{"pod", object.name()}, {"text", text}}));
        }
    }
    if (change["drop"])
        m_objects.removeIf(isMeant);
    if (const Json added = change["add"])
        m_objects.emplaceBack(added["metadata"]["namespace"]
                                  ? added
                                  : added.with("metadata", added["metadata"].with("namespace", "shop")));
    if (change["symptom"])
        m_symptom = change["symptom"].text();
    if (change["forbid"])
        m_forbidden.append(change["forbid"].text());
    m_now = m_now.addSecs(change["wait"].integer());
}

Recording &Recording::deny(std::function<bool(const Query &)> isDenied)
{
    m_isDenied = std::move(isDenied);
    return *this;
}

void Recording::answer(evidence::Snapshot &snapshot, const Query &read) const
{
    if ((m_isDenied && m_isDenied(read)) || m_forbidden.contains(read.type)) {
        snapshot.add(read, fail(Error::Kind::Forbidden, "forbidden"));
    } else if (read.kind == Query::Kind::CustomTypes) {
        QMap<QString, kube::ResourceType> types;
        for (const Object &object : filtered(m_objects, [](const Object &each) { return each.ref().group; }))
            types.insert(object.kind(), {object.kind(), object["apiVersion"].text(), {}});
        snapshot.add(read, Answer{.types = types.values()});
    } else if (read.kind == Query::Kind::Log) {
        const auto isAsked = [&](const Json &log) {
            return log["pod"] == read.name
                   && (!log["container"]
                       || (log["container"] == read.container && log["previous"].isTrue() == read.previous));
        };
        snapshot.add(read, Answer{.log = evidence::digestOf(filtered(m_logs, isAsked).value(0)["text"].text())});
    } else {
        const auto isAsked = [&](const Object &object) {
            return object.ref().type() == read.type && (read.ns.isEmpty() || object.ns() == read.ns)
                   && (read.name.isEmpty() || object.name() == read.name);
        };
        snapshot.add(read, Answer{filtered(m_objects, isAsked)});
    }
}

diagnosis::Diagnosis Recording::diagnose(QList<Query> *asked) const
{
    evidence::Snapshot snapshot;
    return diagnose(snapshot, asked);
}

diagnosis::Diagnosis Recording::diagnose(evidence::Snapshot &snapshot, QList<Query> *asked) const
{
    snapshot.now = m_now;
    while (true) {
        diagnosis::Diagnosis found = diagnosis::diagnose(snapshot, {"shop", m_symptom});
        if (found.wanted.isEmpty())
            return found;
        if (asked)
            *asked += found.wanted;
        for (const Query &read : found.wanted)
            answer(snapshot, read);
    }
}

QString verdictOf(const diagnosis::Diagnosis &diagnosis)
{
    const diagnosis::Finding first = diagnosis.findings.value(0);
    if (diagnosis.findings.isEmpty() || !first.isProblem())
        return {};
    const auto describeEdit = [](const plan::Edit &edit) {
        const QString value = edit.op == plan::Edit::Op::Set || edit.op == plan::Edit::Op::Substitute
                                  ? QString::fromUtf8(edit.value.dump()).remove(u'"')
                                  : nameOf(edit.op);
        return QString(FieldPath::of(edit.path).leaf() + u'=' + value);
    };
    const auto describeStep = [&](const plan::PatchStep &step) {
        return QString(nameOf(step.action) + u' ' + step.target.kind + u' '
                       + mapped(step.edits, describeEdit).join(u' '))
            .trimmed();
    };
    const QStringList steps = mapped(first.remedies.value(0).steps, describeStep);
    return first.rule + u' ' + first.rootCause.toString() + (steps.isEmpty() ? QString() : " -> " + steps.join("; "));
}

} // namespace podwright::test
