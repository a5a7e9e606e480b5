#include "ui/object/ObjectSummary.h"

#include "ui/home/WorkloadsModel.h"

namespace podwright::ui {

ObjectSummary::ObjectSummary()
{
    identify(this, "objectSummary", tr("Its figures, and related objects"));
    document()->setDocumentMargin(2);
}

void ObjectSummary::showDetails(const ObjectDetails &details)
{
    QStringList facts;
    if (const std::optional<WorkloadRow> &row = details.workload) {
        facts << tr("Ready: %1").arg(WorkloadsModel::readinessOf(*row)) << tr("Restarts: %1").arg(row->restarts)
              << row->images.join(", ");
    }
    if (!details.unread.isEmpty())
        facts << tr("Could not be read: %1").arg(details.unread.join(", "));
    if (facts == m_facts && details.related == m_related)
        return;
    m_facts = facts;
    m_related = details.related;
    setKnownObjects(m_related);
    rewrite();
}

void ObjectSummary::showProblem(const QString &summary)
{
    if (std::exchange(m_problem, summary) != summary)
        rewrite();
}

void ObjectSummary::compose()
{
    if (!m_problem.isEmpty()) {
        QTextCursor cursor = paragraph(0);
        writeNaming(cursor, tr("Problem: %1").arg(shortened(m_problem, 200)), styled(font(), colorOf(Mark::Failed)));
    }
    if (!m_facts.isEmpty()) {
        QTextCursor cursor = paragraph(0);
        write(cursor, shortened(m_facts.join(" · "), 400), styled(font(), inkColor()));
    }
    if (!m_related.isEmpty()) {
        QTextCursor cursor = paragraph(3);
        writeNaming(cursor, tr("Related: %1").arg(mapped(m_related, &ObjectRef::toString).join(", ")),
                    styled(font(), mutedColor()));
    }
}

} // namespace podwright::ui
