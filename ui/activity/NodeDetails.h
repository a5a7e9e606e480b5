#pragma once

#include "ui/activity/AgentTree.h"
#include "ui/widgets/TextView.h"

namespace podwright::ui {

/// One visit of a node: its state, quality assessment, input, output and tool calls.
class NodeDetails : public TextView
{
    Q_OBJECT

public:
    NodeDetails();

    /// `visit` is ignored for a node that has had none.
    void present(const AgentTree &tree, qsizetype node, qsizetype visit);

protected:
    void rewrite() override;

private:
    struct Line
    {
        enum class Style { Title, Section, Field, Item, Call, Remark };
        Style style = Style::Field;
        QString lead;
        QString text;
        bool operator==(const Line &) const = default;
    };

    static QList<Line> linesOfVisit(const AgentTree &tree, qsizetype node, qsizetype visit);
    static QList<Line> qualityLines(const Json &quality);
    static QList<Line> section(const QString &title, const Json &digest, const QString &ifAbsent);
    static QList<Line> callLines(const QList<const AgentTree::Call *> &calls);
    static QString wordsFor(const QString &key, const Json &value);

    QList<Line> m_lines;
    std::pair<qsizetype, qsizetype> m_shown;
};

} // namespace podwright::ui
