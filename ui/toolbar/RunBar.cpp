#include "ui/toolbar/RunBar.h"

#include "ui/ClusterKey.h"
#include "ui/toolbar/ModelBadge.h"
#include "ui/toolbar/PolicyBadges.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/GrowingEdit.h"
#include "ui/widgets/Label.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace podwright::ui {

RunBar::RunBar(const QString &settingsFile, QMenu *menu)
    : m_symptom(new GrowingEdit)
    , m_addresses(new QLineEdit)
    , m_policy(new PolicyBadges(settingsFile))
    , m_model(new ModelBadge)
    , m_run(plainButton("run", tr("&Run"), tr("Diagnose, without changing anything"), Qt::Key_F5))
{
    identify(m_symptom, "symptom", tr("Symptom"));
    m_symptom->setPlaceholderText(
        tr("Describe it, or paste an alert or a traceback. Leave this empty to check everything."));
    identify(m_addresses, "addresses", tr("Address to try"));
    m_addresses->setPlaceholderText("http://api:8000/orders");
    m_addresses->setToolTip(
        tr("A Service, as a pod would call it. It gets a GET now, and after a repair. Put spaces between several"));
    m_addresses->setFixedWidth(fontMetrics().averageCharWidth() * 24);
    emphasise(m_run, QColor(0x0960C8));
    QPushButton *settings =
        plainButton("settings", tr("Sett&ings"), tr("Set the guards, the model, knowledge and other services"),
                    Qt::CTRL | Qt::Key_Comma);

    auto *captions = new QHBoxLayout;
    captions->addWidget(new Label(Label::Style::Caption, tr("What is wrong?")), 1);
    captions->addWidget(m_policy);
    captions->addWidget(m_model);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    grid->addLayout(captions, 0, 0);
    grid->addWidget(new Label(Label::Style::Caption, tr("Address to try (optional)")), 0, 1, 1, 2);
    grid->addWidget(m_symptom, 1, 0);
    int column = 0;
    for (QWidget *control : std::initializer_list<QWidget *>{m_addresses, m_run, settings, createMenuButton(menu)}) {
        control->setFixedHeight(m_symptom->maximumHeight());
        grid->addWidget(control, 1, ++column, Qt::AlignTop);
    }

    onKeys(this, Qt::CTRL | Qt::Key_L, [this] { askForSymptom(); });
    connect(m_run, &QPushButton::clicked, this, &RunBar::run);
    connect(m_symptom, &GrowingEdit::submitted, this, &RunBar::run);
    connect(m_addresses, &QLineEdit::returnPressed, this, &RunBar::run);
    connect(settings, &QPushButton::clicked, this, &RunBar::settingsClicked);
    connect(m_policy, &PolicyBadges::settingsRead, this, [this](const UserSettings &read) {
        m_model->showSetup(modelSetupFor(read, *m_target));
        emit settingsRead(read);
    });
    connect(m_policy, &PolicyBadges::readingFailed, this, [this](const Error &error) {
        m_model->showSetup(fail(error));
        emit readingFailed(error);
    });
    setEnabled(false);
}

QWidget *RunBar::createMenuButton(QMenu *menu)
{
    QToolButton *button = flatButton("menu", "≡", tr("Kubeconfigs, appearance, language and keys"), Qt::Key_F10);
    button->setAccessibleName(tr("Menu"));
    button->setAutoRaise(false);
    button->setFont(scaledFont(1.5));
    button->setFixedWidth(m_symptom->maximumHeight() + 4);
    // Not QToolButton's own menu, which would add an arrow and run an event loop.
    connect(button, &QToolButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(QPoint(button->width() - menu->sizeHint().width(), button->height())));
    });
    return button;
}

void RunBar::setTarget(const Target &target, const QString &suggestion)
{
    if (m_target)
        m_typed[keyOfCluster(*m_target)] = {m_symptom->toPlainText(), m_addresses->text()};
    m_target = target;
    const auto [symptom, addresses] = m_typed.value(keyOfCluster(target), {suggestion, {}});
    m_symptom->setPlainText(symptom);
    m_symptom->fold();
    m_addresses->setText(addresses);
    setEnabled(true);
    refreshPolicy();
}

void RunBar::refreshPolicy()
{
    if (m_target)
        m_policy->showContext(m_target->title());
}

void RunBar::askForSymptom()
{
    m_symptom->setFocus();
    m_symptom->selectAll();
}

void RunBar::askForAddress(const QString &symptom)
{
    m_symptom->setPlainText(symptom);
    m_symptom->fold();
    m_addresses->setFocus();
    m_addresses->selectAll();
}

void RunBar::run()
{
    Target target = *m_target;
    target.checks = m_addresses->text().simplified().split(u' ', Qt::SkipEmptyParts);
    m_symptom->fold();
    emit runRequested(target, m_symptom->toPlainText().trimmed());
}

} // namespace podwright::ui
