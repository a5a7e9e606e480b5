#pragma once

#include "ui/review/ApprovalBar.h"

namespace podwright::ui {

class Banner;
class ChangeBar;
class Confirmation;
class EditPage;
class InputForm;
class StepList;

/// Where a plan, an interrupted plan or an undo is approved. It offers Apply only while the diffs on screen were made
/// from the values on screen. The owner answers each signal with showRun() or showRefusal().
class ReviewPanel : public QWidget
{
    Q_OBJECT

public:
    ReviewPanel();

    /// The values, the refusal and the buttons. They are below the steps, unless the owner puts them elsewhere.
    QWidget *controls() const { return m_controls; }
    bool isEditing() const { return m_editing; }
    void showRun(const ShownRun &shown);
    void showRefusal(const Error &error);
    /// For when the context's settings have changed under a preview.
    void previewAgain();
    /// While the engine does something else. An edit and the typed values stay.
    void setHeld(bool held);
    /// Whether diffs show in one column.
    void setUnified(bool unified);
    bool isUnified() const;

signals:
    /// The editor or a difference is to be seen.
    void sightWanted();
    void decided(const podwright::Decision &decision);
    void undoRequested();
    void undoCancelled();
    /// The stored run may no longer be the one on screen.
    void reloadRequested();

private:
    void connectControls();
    void decide(Decision decision);
    void request(void (ReviewPanel::*signal)());
    void approve();
    void previewValues();
    void previewEdit();
    void setEditing(bool editing);
    void setRejecting(bool rejecting);
    ApprovalBar::State state() const;
    void updateControls();

    ChangeBar *m_changeBar;
    StepList *m_steps;
    EditPage *m_editPage;
    InputForm *m_inputs;
    Banner *m_refusal;
    Confirmation *m_confirmation;
    ApprovalBar *m_bar;
    QWidget *m_controls;
    ShownRun m_shown;
    bool m_editing = false;
    bool m_busy = false;
    bool m_rejecting = false;
    std::optional<Decision> m_pending; // Sent, and not yet answered.
    Values m_previewedValues;
};

} // namespace podwright::ui
