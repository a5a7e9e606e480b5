#pragma once

#include "podwright/Run.h"
#include "ui/diagnosis/NextStep.h"
#include "ui/object/ObjectTab.h"
#include "ui/widgets/PageText.h"

namespace podwright::ui {

class ChainPicture;

/// One part of what a run has found. The chart and the fix go between the parts.
class DiagnosisView : public PageText
{
    Q_OBJECT

public:
    enum class Part {
        Cause,      // With its certainty. Without one, what to try next.
        Evidence,   // The signals, the chain, the changes, the quotations and the alternatives.
        Proof,      // The signals, measured again.
        Background, // Sources to read, other findings and changes, and notes on the run.
    };

    explicit DiagnosisView(Part part);

    void showRun(const Run &run);
    /// From a Findings event, while a model is still at work.
    void showEarlyFindings(const Json &data);
    /// Those that the incident is about, whose logs are worth reading when it has no cause.
    void setWorkloads(const QList<ObjectRef> &workloads);

signals:
    /// A runbook or an incident. A web page opens by itself.
    void citationClicked(const podwright::Citation &citation);
    void objectChosen(const podwright::ObjectRef &object, podwright::ui::ObjectTab tab);
    void stepChosen(podwright::ui::NextStep step);

protected:
    void compose() override;
    bool viewportEvent(QEvent *event) override;

private:
    /// Null when no finding answers the symptom.
    const Finding *leader() const;
    bool lacksCause() const;
    std::optional<ChainCard> cardAt(const QPoint &point) const;

    // In CauseText.cpp.
    void composeCause();
    void writeSummary(const QString &summary);
    void writeRating(const Finding &finding);
    void writeNextSteps();

    // In EvidenceText.cpp.
    void composeEvidence();
    void writeChain(const Finding &finding);
    void writeChanges(const QString &heading, bool ofLeader);
    void writeQuotations(const Finding &finding);
    void writeBlindSpots();
    /// A link that lengthens the lists, if this one has been cut.
    void writeRest(qsizetype total, qsizetype shown);

    void composeProof();
    void composeBackground();
    void writeOthers();
    void writeCitations(const QList<Citation> &citations, Citation::Kind kind, const QString &heading);
    void writeCitation(QTextCursor &cursor, const Citation &citation);

    // A finding can have thousands of victims, and a cluster hundreds of findings.
    static constexpr qsizetype entriesOnPage = 20;

    const Part m_part;
    Run m_run;
    QList<ObjectRef> m_workloads;
    bool m_early = false;
    int m_pages = 1; // Of each list that can be long.
    ChainPicture *m_picture;
};

} // namespace podwright::ui
