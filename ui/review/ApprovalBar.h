#pragma once

#include "ui/ShownRun.h"

#include <QWidget>

class QLineEdit;

namespace podwright::ui {

class Badge;
class SingleClickButton;

/// What can be done with the plan on screen, under a line that says why. No button answers to Enter.
class ApprovalBar : public QWidget
{
    Q_OBJECT

public:
    enum class State {
        Ready,
        NeedsValues,
        NeedsPreview,
        NeedsName,
        ReadOnly,
        NotPermitted,
        NothingToApprove,
        Editing,
        Rejecting
    };

    /// `confirmation` goes directly above the buttons.
    explicit ApprovalBar(QWidget *confirmation);

    void setRun(const ShownRun &shown);
    void setState(State state, bool busy);
    /// Why the plan is rejected; may be empty. It stays until another plan is shown.
    QString reason() const;

signals:
    void exportClicked();
    void undoClicked();
    void cancelUndoClicked();
    void leaveClicked();
    /// Asks for the state Rejecting, which the next two end.
    void rejectClicked();
    void rejectConfirmed();
    void rejectCancelled();
    void editClicked();
    /// Apply, Finish, or the approval of an undo.
    void approveClicked();
    void discardClicked();
    void previewClicked();

private:
    SingleClickButton *createButton(const QString &objectName, const QString &text, void (ApprovalBar::*clicked)());
    void arrange(QWidget *confirmation);
    void wordRejection();
    std::pair<Mark, QString> verdictOf(State state) const;

    Badge *m_verdict;
    Badge *m_author;
    Badge *m_automaticUndo;
    Badge *m_certainty;
    QLineEdit *m_reason;
    SingleClickButton *m_export;
    SingleClickButton *m_undo;
    SingleClickButton *m_cancelUndo;
    SingleClickButton *m_leave;
    SingleClickButton *m_reject;
    SingleClickButton *m_edit;
    SingleClickButton *m_approve;
    SingleClickButton *m_discard;
    SingleClickButton *m_preview;
    SingleClickButton *m_cancelReject;
    SingleClickButton *m_confirmReject;
    ShownRun m_shown;
};

} // namespace podwright::ui
