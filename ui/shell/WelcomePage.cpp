#include "ui/shell/WelcomePage.h"

#include "ui/widgets/Card.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Note.h"
#include "ui/widgets/Table.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPushButton>

namespace podwright::ui {

namespace {

QVBoxLayout *beginWelcomeCard(Card *card, const QString &title)
{
    auto *heading = new Label(Label::Style::Strong, title);
    heading->setFont(scaledFont(1.3, QFont::DemiBold));
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(20, 16, 20, 18);
    column->setSpacing(10);
    column->addWidget(heading);
    return column;
}

QPushButton *welcomeButton(const QString &objectName, const QString &text)
{
    auto *button = new QPushButton(text);
    identify(button, objectName, QString(text).remove(u'&'));
    button->setMinimumHeight(button->fontMetrics().height() + 18);
    button->setAutoDefault(true); // Enter presses it while it has the focus.
    return button;
}

} // namespace

WelcomePage::WelcomePage()
    : m_contexts(new Table("welcomeContexts", tr("Contexts"), {tr("Context"), tr("Server"), tr("User")}, 1))
    , m_remark(new Label(Label::Style::Body, tr("Looking for your kubeconfig…")))
{
    identify(this, "welcome", tr("Welcome"));
    auto *logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(QSize(64, 64), devicePixelRatio()));
    auto *title = new Label(Label::Style::Strong, tr("Welcome to Podwright"));
    title->setFont(scaledFont(2, QFont::DemiBold));
    auto *words = new QVBoxLayout;
    words->addWidget(title);
    words->addWidget(new Label(Label::Style::Body,
                               tr("It finds why something in a Kubernetes cluster is broken, and shows the smallest "
                                  "fix. Nothing is changed until you approve. No model, key or account is needed.")));
    auto *heading = new QHBoxLayout;
    heading->setSpacing(16);
    heading->addWidget(logo);
    heading->addLayout(words, 1);
    auto *cards = new QHBoxLayout;
    cards->setSpacing(16);
    cards->addWidget(makeDemoCard(), 2);
    cards->addWidget(makeClusterCard(), 3);

    auto *sheet = new QWidget;
    sheet->setMaximumWidth(fontMetrics().height() * 68);
    auto *column = new QVBoxLayout(sheet);
    column->setSpacing(24);
    column->addStretch(2);
    column->addLayout(heading);
    column->addLayout(cards);
    column->addStretch(3);
    (new QHBoxLayout(this))->addWidget(sheet);
}

Card *WelcomePage::makeDemoCard()
{
    auto *card = new Card;
    QVBoxLayout *column = beginWelcomeCard(card, tr("Try it"));
    column->addWidget(
        new Label(Label::Style::Body,
                  tr("A simulated shop has a payment service that keeps crashing. Nothing real is touched.")));
    for (const QString &step : {tr("Watch the agents find the cause."), tr("Review the fix as a diff, and apply it."),
                                tr("See it recover, and undo it if you like.")})
        column->addWidget(new Note(Mark::Done, step));
    column->addStretch();
    m_demo = welcomeButton("tryDemo", tr("Try the &Demo"));
    m_demo->setEnabled(false);
    emphasise(m_demo, QColor(0x0960C8));
    connect(m_demo, &QPushButton::clicked, this, &WelcomePage::demoChosen);
    column->addWidget(m_demo);
    setFocusProxy(m_demo);
    return card;
}

Card *WelcomePage::makeClusterCard()
{
    auto *card = new Card;
    QVBoxLayout *column = beginWelcomeCard(card, tr("Look at your cluster"));
    column->addWidget(m_remark);
    m_contexts->setMinimumHeight(fontMetrics().height() * 11);
    m_contexts->viewport()->setCursor(Qt::PointingHandCursor);
    column->addWidget(m_contexts, 100);
    column->addStretch(1);
    const auto choose = [this](QTreeWidgetItem *row) {
        if (isVisible()) // A double click is a click and an activation.
            emit contextChosen(m_contexts->indexOfTopLevelItem(row));
    };
    connect(m_contexts, &QTreeWidget::itemClicked, this, choose);
    connect(m_contexts, &QTreeWidget::itemActivated, this, choose);
    QPushButton *open = welcomeButton("openKubeconfig", tr("Open a &Kubeconfig…"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::kubeconfigWanted);
    column->addWidget(open);
    return card;
}

void WelcomePage::setCatalogue(const Catalogue &catalogue)
{
    m_demo->setEnabled(true);
    m_contexts->clear();
    for (const ListedContext &context : catalogue.contexts) {
        const bool current = !context.isOpened && context.name == catalogue.chosen.context;
        QTreeWidgetItem *row =
            m_contexts->addRow({current ? tr("%1 (current)").arg(context.name) : catalogue.titleOf(context),
                                context.server, context.user});
        row->setSizeHint(0,
                         {m_contexts->fontMetrics().horizontalAdvance(row->text(0)) + 8, fontMetrics().height() + 12});
        if (current)
            m_contexts->setCurrentItem(row, 0, QItemSelectionModel::NoUpdate);
    }
    m_contexts->fitColumns();
    m_contexts->setVisible(!catalogue.contexts.isEmpty());
    if (catalogue.problem && !catalogue.problemIsExpected)
        m_remark->setText(catalogue.problem->message);
    else if (catalogue.contexts.isEmpty())
        m_remark->setText(tr("No cluster was found in %1. Ask whoever runs your cluster for a kubeconfig, the file "
                             "that kubectl uses. Save it there, or open it here.")
                              .arg(catalogue.kubeconfig.join(", ")));
    else
        m_remark->setText(tr("Click a context to list its workloads and problems. That only reads."));
}

} // namespace podwright::ui
