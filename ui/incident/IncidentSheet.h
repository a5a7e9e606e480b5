#pragma once

#include "ui/ShownRun.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QScrollArea;
class QToolButton;

namespace podwright::ui {

class Badge;
class ConversationPanel;
class DiagnosisView;
class Label;
class NotesPanel;
class ReviewPanel;
class SingleClickButton;
class TrendChart;

/// An incident in reading order, on one sheet that scrolls above the controls of its plan. Those appear only once the
/// plan has been in sight.
class IncidentSheet : public QWidget
{
    Q_OBJECT

public:
    enum class Section { Cause, Evidence, Fix, Proof, Notes };

    /// `tools` go beside the links to the sections.
    explicit IncidentSheet(QLayout *tools);

    const QList<DiagnosisView *> &texts() const { return m_texts; }
    TrendChart *chart() const { return m_chart; }
    ReviewPanel *review() const { return m_review; }
    NotesPanel *notes() const { return m_notes; }
    ConversationPanel *conversation() const { return m_conversation; }

    void showEarlyFindings(const Json &data);
    /// It may make the review send its next request.
    void showRun(const ShownRun &shown);
    /// With `focuses`, the keyboard goes there too.
    void turnTo(Section section, bool focuses = false);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QWidget *arrangeSheet();
    QLayout *arrangeLinks(QLayout *tools);
    QWidget *arrangeInvitation();
    QWidget *startOf(Section section) const;
    void holdPlace();
    void noteSight();
    void offerControls();

    QList<DiagnosisView *> m_texts; // By their parts.
    TrendChart *m_chart;
    QWidget *m_fix = nullptr;
    Label *m_fixHeading = nullptr;
    ReviewPanel *m_review;
    NotesPanel *m_notes;
    ConversationPanel *m_conversation;
    QScrollArea *m_scroll;
    QMap<Section, QToolButton *> m_links;
    QWidget *m_invitation = nullptr;
    Badge *m_planSummary;
    SingleClickButton *m_showFix;
    QPointer<QWidget> m_held; // Stays at the top as the text above it reflows, until the user scrolls.
    QString m_runId;
    QString m_planId; // That waits for a decision.
    QString m_seenPlanId;
    QTimer m_settling;
};

} // namespace podwright::ui
