#pragma once

#include "agents/Contracts.h"
#include "ui/widgets/TextView.h"

namespace podwright::ui {

class ChainPicture;

/// What was found and on what evidence, and what could not be read or explained.
class DiagnosisView : public TextView
{
    Q_OBJECT

public:
    DiagnosisView();

    void setDiagnosis(const agents::DiagnosisResult &result);
    /// With what the run's models have added.
    void showRun(const agents::RunState &state);
    /// From a Findings event, while a model is still at work.
    void showEarlyFindings(const Json &findings);

signals:
    /// A runbook or an incident. A web page opens by itself.
    void citationClicked(const podwright::diagnosis::Citation &citation);

protected:
    void rewrite() override;
    bool viewportEvent(QEvent *event) override;

private:
    void writeCause(const agents::Finding &finding);
    void writeSummary(const QString &summary);
    void writeChain(const agents::Finding &finding);
    void writeChanges(const QString &heading, const QList<diagnosis::RecentChange> &changes);
    void writeEvidence(const agents::Finding &finding);
    void writeAlternatives(const agents::Finding &finding);
    /// A link that lengthens the lists, if this one has been cut.
    void writeRest(qsizetype total, qsizetype shown);
    void writeText(const QString &heading, const QString &text);
    void writeOthers(const QList<agents::Finding> &findings);
    void writeCitations(const QList<diagnosis::Citation> &citations, diagnosis::Citation::Kind kind,
                        const QString &heading);
    void writeLink(QTextCursor &cursor, const diagnosis::Citation &citation);
    void follow(const QUrl &link);
    void lengthenLists();
    void writeRating(const agents::Finding &finding);
    void writeList(const QString &heading, const QStringList &items);
    void writeHeading(const QString &heading);
    QTextCursor paragraph(int spaceAbove, int indent = 0);

    agents::DiagnosisResult m_result;
    agents::ModelUse m_model;
    QStringList m_serviceNotes;
    QList<diagnosis::Citation> m_linked; // A link holds its index here.
    QString m_validationExplanation;
    QList<patch::SignalCheck> m_checks;
    bool m_early = false;
    int m_pages = 1; // Of each list that can be long.
    ChainPicture *m_picture;
};

} // namespace podwright::ui
