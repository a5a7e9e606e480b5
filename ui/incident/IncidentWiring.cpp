#include "ui/incident/IncidentPage.h"

#include "ui/activity/AgentsFrame.h"
#include "ui/conversation/ConversationPanel.h"
#include "ui/conversation/QuestionCard.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/incident/IncidentSheet.h"
#include "ui/incident/NotesPanel.h"
#include "ui/incident/StatusCard.h"
#include "ui/review/ReviewPanel.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QToolButton>

// The part of IncidentPage that lays its panels out and connects them.

namespace podwright::ui {

QLayout *IncidentPage::arrangeTools()
{
    m_lookAgain =
        flatButton("lookAgain", tr("Look Again"), tr("Diagnose anew, as part of this incident"), Qt::CTRL | Qt::Key_R);
    m_report = flatButton("report", tr("Report…"), tr("One report on all its runs and notes"), Qt::CTRL | Qt::Key_E);
    m_close = flatButton("closeIncident", tr("Close Incident"),
                         tr("Mark it as dealt with, which retires a plan that waits, or open it again"),
                         Qt::CTRL | Qt::Key_W);
    auto *tools = new QHBoxLayout;
    for (QToolButton *tool : {m_lookAgain, m_report, m_close})
        tools->addWidget(tool);
    return tools;
}

void IncidentPage::arrangePanels()
{
    m_sheet = new IncidentSheet(arrangeTools());
    auto *story = new QWidget;
    auto *column = new QVBoxLayout(story);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_status);
    column->addWidget(m_question);
    column->addWidget(m_sheet, 1);
    m_agents = new AgentsFrame(story);
    (new QVBoxLayout(this))->addWidget(m_agents);
    layout()->setContentsMargins({});
    setFocusProxy(m_sheet);
}

void IncidentPage::connectRun()
{
    connect(&m_controller, &RunController::eventsArrived, this, &IncidentPage::showEvents);
    connect(&m_controller, &RunController::finished, this, &IncidentPage::showResult);
    connect(&m_controller, &RunController::refused, this, &IncidentPage::showRefusal);
    connect(m_status, &StatusCard::stopClicked, this, &IncidentPage::stop);
    connect(m_status, &StatusCard::skipModelClicked, &m_controller, &RunController::skipModel);
    connect(m_status, &StatusCard::sendRequestsClicked, this, [this] { lookAgain(true); });
    connect(m_status, &StatusCard::commitClicked, this, &IncidentPage::commitWanted);
    connect(m_status, &StatusCard::resumeClicked, this,
            [this] { emit actionChosen({}, {UserAction::Kind::Resume, m_shown->run.id}); });
    connect(m_status, &StatusCard::stepChosen, this, &IncidentPage::stepChosen);
    connect(m_question, &QuestionCard::decided, this, &IncidentPage::decide);
    connect(m_sheet->conversation(), &ConversationPanel::asked, this, &IncidentPage::ask);
    connect(m_sheet->conversation(), &ConversationPanel::actionChosen, this, &IncidentPage::actionChosen);

    const ReviewPanel *review = m_sheet->review();
    connect(review, &ReviewPanel::decided, this, &IncidentPage::decide);
    connect(review, &ReviewPanel::undoRequested, this, [this] {
        m_controller.previewUndo(m_shown->run.id);
        showWorking(tr("Previewing the undo"));
    });
    connect(review, &ReviewPanel::undoCancelled, this, [this] {
        showRun({.run = m_shown->run, .planDiffs = m_shown->planDiffs, .canCommit = m_shown->canCommit});
    });
    connect(review, &ReviewPanel::reloadRequested, this, [this] { open(m_shown->run.id); });
}

void IncidentPage::connectIncident()
{
    connect(&m_watch, &IncidentWatch::changed, this, &IncidentPage::showIncident);
    connect(&m_watch, &IncidentWatch::stored, this, &IncidentPage::settled);
    connect(&m_watch, &IncidentWatch::relapsed, this, &IncidentPage::settled);
    connect(&m_watch, &IncidentWatch::relapsed, this, &IncidentPage::wantsUser);
    connect(&m_watch, &IncidentWatch::refused, this, [this](const Error &error) {
        m_sheet->notes()->showRefusal(error);
        m_sheet->turnTo(IncidentSheet::Section::Notes);
    });
    connect(m_sheet->notes(), &NotesPanel::noteWritten, &m_watch, &IncidentWatch::addNote);
    connect(m_sheet->notes(), &NotesPanel::runChosen, this, &IncidentPage::runChosen);
    connect(m_lookAgain, &QToolButton::clicked, this, [this] { lookAgain(false); });
    connect(m_report, &QToolButton::clicked, this, &IncidentPage::reportWanted);
    connect(m_close, &QToolButton::clicked, this, [this] { m_watch.setClosed(!incident().record.closed.isValid()); });
    for (const DiagnosisView *text : m_sheet->texts()) {
        connect(text, &PageText::objectClicked, this,
                [this](const ObjectRef &object) { emit objectChosen(object, ObjectTab::Usual); });
        connect(text, &DiagnosisView::objectChosen, this, &IncidentPage::objectChosen);
        connect(text, &DiagnosisView::stepChosen, this, &IncidentPage::stepChosen);
        connect(text, &DiagnosisView::citationClicked, this, [this](const Citation &citation) {
            if (citation.kind == Citation::Kind::Incident)
                emit runChosen(citation.target);
            else
                emit runbookChosen(citation);
        });
    }
}

} // namespace podwright::ui
