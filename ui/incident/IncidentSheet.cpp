#include "ui/incident/IncidentSheet.h"

#include "ui/conversation/ConversationPanel.h"
#include "ui/diagnosis/DiagnosisView.h"
#include "ui/incident/NotesPanel.h"
#include "ui/incident/TrendChart.h"
#include "ui/review/ReviewPanel.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/SingleClickButton.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace podwright::ui {

using TextPart = DiagnosisView::Part;

IncidentSheet::IncidentSheet(QLayout *tools)
    : m_chart(new TrendChart)
    , m_review(new ReviewPanel)
    , m_notes(new NotesPanel)
    , m_conversation(new ConversationPanel)
    , m_scroll(new QScrollArea)
    , m_planSummary(new Badge(Badge::Style::Bare))
    , m_showFix(new SingleClickButton(tr("Re&view the Fix ↓")))
{
    for (const TextPart part : {TextPart::Cause, TextPart::Evidence, TextPart::Proof, TextPart::Background})
        m_texts << new DiagnosisView(part);
    identify(m_scroll, "sheet", tr("The incident"));
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or the text would reflow as it appears.
    m_scroll->setBackgroundRole(QPalette::Base);
    m_scroll->setWidget(arrangeSheet());
    m_scroll->widget()->installEventFilter(this);
    m_scroll->viewport()->installEventFilter(this);
    setFocusProxy(m_scroll);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(arrangeLinks(tools));
    column->addWidget(m_scroll, 1);
    column->addWidget(arrangeInvitation());
    column->addWidget(m_review->controls());

    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    connect(&m_settling, &QTimer::timeout, this, &IncidentSheet::noteSight);
    const QScrollBar *bar = m_scroll->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(bar, &QScrollBar::actionTriggered, this, [this] { m_held.clear(); });
    connect(bar, &QScrollBar::rangeChanged, this, &IncidentSheet::holdPlace);
    connect(m_review, &ReviewPanel::sightWanted, this, [this] { turnTo(Section::Fix); });
    for (QWidget *part : std::initializer_list<QWidget *>{m_chart, m_fix, m_notes, m_conversation})
        part->hide();
    offerControls();
}

QWidget *IncidentSheet::arrangeSheet()
{
    m_fix = new QWidget;
    m_fixHeading = new Label(Label::Style::Strong);
    m_fixHeading->setContentsMargins(4, 0, 0, 0);
    auto *fix = new QVBoxLayout(m_fix);
    fix->setContentsMargins(10, 6, 10, 6);
    fix->setSpacing(0);
    fix->addWidget(m_fixHeading);
    fix->addWidget(m_review);
    m_fix->setFocusProxy(m_review);

    auto *sheet = new QWidget;
    sheet->setBackgroundRole(QPalette::Base);
    auto *column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget *part : std::initializer_list<QWidget *>{
             m_texts[int(TextPart::Cause)], m_chart, m_texts[int(TextPart::Evidence)], m_fix,
             m_texts[int(TextPart::Proof)], m_notes, m_conversation, m_texts[int(TextPart::Background)]})
        column->addWidget(part);
    column->addStretch(1);
    return sheet;
}

QLayout *IncidentSheet::arrangeLinks(QLayout *tools)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    const QStringList names{tr("Cause"), tr("Evidence"), tr("Fix"), tr("Proof"), tr("Notes")};
    for (int i = 0; i < names.size(); ++i) {
        QToolButton *link =
            flatButton(QString("section%1").arg(i + 1), names[i], {}, Qt::CTRL | Qt::Key(Qt::Key_1 + i));
        link->setFocusPolicy(Qt::NoFocus);
        link->setEnabled(false);
        connect(link, &QToolButton::clicked, this, [this, i] { turnTo(Section(i), true); });
        row->addWidget(m_links[Section(i)] = link);
    }
    row->addStretch(1);
    row->addLayout(tools);
    return row;
}

QWidget *IncidentSheet::arrangeInvitation()
{
    m_invitation = new QWidget;
    m_planSummary->setObjectName("planSummary");
    identify(m_showFix, "showFix", tr("Review the fix"));
    emphasise(m_showFix, QColor(0x0960C8));
    m_showFix->setMinimumSize(m_showFix->sizeHint() + QSize(24, 6));
    connect(m_showFix, &QPushButton::clicked, this, [this] { turnTo(Section::Fix, true); });
    auto *row = new QHBoxLayout(m_invitation);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(m_planSummary);
    row->addStretch();
    row->addWidget(m_showFix);
    return m_invitation;
}

QWidget *IncidentSheet::startOf(Section section) const
{
    return QList<QWidget *>{m_texts[int(TextPart::Cause)], m_texts[int(TextPart::Evidence)], m_fix,
                            m_texts[int(TextPart::Proof)], m_notes}[int(section)];
}

void IncidentSheet::showEarlyFindings(const Json &data)
{
    for (DiagnosisView *text : std::as_const(m_texts))
        text->showEarlyFindings(data);
}

void IncidentSheet::showRun(const ShownRun &shown)
{
    const Run &run = shown.run;
    const Plan plan = shown.review();
    const bool isFirst = std::exchange(m_runId, run.id) != run.id;
    const bool waits = shown.stage() != ShownRun::Stage::Outcome;
    m_planId = waits ? plan.id + u'.' : QString();
    if (isFirst)
        m_held.clear();
    m_fixHeading->setText(shown.undo ? tr("The undo") : tr("The fix"));
    for (DiagnosisView *text : std::as_const(m_texts))
        text->showRun(run);
    m_fix->setVisible(shown.undo || run.plan);
    m_notes->show();
    m_conversation->show();
    m_conversation->showRun(run);
    for (const auto &[section, link] : m_links.asKeyValueRange())
        link->setEnabled(!startOf(section)->isHidden());
    const Risk risk = plan.steps.isEmpty() ? Risk::Low : std::ranges::max(plan.steps, {}, &Step::risk).risk;
    m_planSummary->set(Mark::Waiting, tr("Steps: %1 · Risk: %2").arg(plan.steps.size()).arg(describeRisk(risk)));

    // The user has not seen a new run's reasons yet. Later, what they asked for is what they wait for.
    const bool isOwnWish = run.diagnosis.findings.value(0).isAction() || shown.stage() == ShownRun::Stage::Interrupted;
    if (waits && (!isFirst || isOwnWish))
        turnTo(Section::Fix);
    else if (!isFirst && !startOf(Section::Proof)->isHidden())
        turnTo(Section::Proof);
    offerControls();
    m_settling.start();
    m_review->showRun(shown);
}

void IncidentSheet::turnTo(Section section, bool focuses)
{
    m_held = startOf(section);
    holdPlace();
    offerControls();
    m_settling.start();
    if (focuses)
        m_held->setFocus(Qt::ShortcutFocusReason);
}

void IncidentSheet::holdPlace()
{
    if (m_held && !m_held->isHidden())
        m_scroll->verticalScrollBar()->setValue(m_held->y());
}

bool IncidentSheet::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::LayoutRequest) {
        holdPlace();
        m_settling.start();
    } else if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::MouseButtonPress) {
        m_held.clear();
    }
    return QWidget::eventFilter(watched, event);
}

// The steps are made last, which would put them last for Tab. The plan's controls follow them.
bool IncidentSheet::focusNextPrevChild(bool next)
{
    const auto takesTab = [](const QWidget *one) {
        return one->isVisible() && (one->focusPolicy() & Qt::TabFocus) != 0 && !one->focusProxy();
    };
    QList<QWidget *> stops{m_scroll};
    for (const QWidget *part : {m_scroll->widget(), m_invitation, m_review->controls()})
        stops += filtered(part->findChildren<QWidget *>(), takesTab);
    const int endOfFix = m_fix->mapTo(this, m_fix->rect().bottomLeft()).y();
    std::ranges::stable_sort(stops.begin() + 1, stops.end(), {}, [&](const QWidget *stop) {
        const QPoint at = stop->mapTo(this, stop->rect().center());
        return m_scroll->isAncestorOf(stop) ? std::tuple(at.y(), 0, at.x()) : std::tuple(endOfFix, at.y(), at.x());
    });
    for (qsizetype i = 1; i < stops.size(); ++i)
        setTabOrder(stops[i - 1], stops[i]);
    return QWidget::focusNextPrevChild(next);
}

void IncidentSheet::noteSight()
{
    const QRect sight(QPoint(0, m_scroll->verticalScrollBar()->value()), m_scroll->viewport()->size());
    const int shown = sight.intersected(m_fix->geometry()).height();
    if (m_fix->isVisible() && shown >= std::min(m_fix->height(), sight.height()) * 2 / 3)
        m_seenPlanId = m_planId;
    offerControls();
}

void IncidentSheet::offerControls()
{
    const bool isUnseen = !m_planId.isEmpty() && m_planId != m_seenPlanId && m_held != m_fix;
    m_showFix->offer(isUnseen);
    m_invitation->setVisible(isUnseen);
    m_review->controls()->setVisible(!isUnseen && !m_fix->isHidden());
}

} // namespace podwright::ui
