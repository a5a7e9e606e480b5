#include "ui/problems/ProblemsNotice.h"

#include "podwright/Text.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace podwright::ui {

ProblemsNotice::ProblemsNotice(const QString &objectName)
    : m_mark(new Badge(Badge::Style::Bare))
    , m_title(new Label(Label::Style::Strong))
    , m_text(new Label(Label::Style::Body))
    , m_detail(new Label(Label::Style::Muted))
    , m_restart(new QPushButton)
    , m_check(new QPushButton(tr("Check the Connection")))
    , m_clear(new QPushButton(tr("Clear the Filter")))
{
    setObjectName(objectName);
    m_restart->setObjectName(objectName + "Restart");
    identify(m_check, objectName + "Check", m_check->text());
    identify(m_clear, objectName + "Clear", m_clear->text());
    connect(m_restart, &QPushButton::clicked, this, &ProblemsNotice::restartClicked);
    connect(m_check, &QPushButton::clicked, this, &ProblemsNotice::checkClicked);
    connect(m_clear, &QPushButton::clicked, this, &ProblemsNotice::clearClicked);

    auto *texts = new QVBoxLayout;
    texts->setSpacing(2);
    for (Label *label : {m_title, m_text, m_detail})
        texts->addWidget(label);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 8, 6);
    row->setSpacing(8);
    row->addWidget(m_mark, 0, Qt::AlignTop);
    row->addLayout(texts, 1);
    for (QPushButton *button : {m_restart, m_check, m_clear})
        row->addWidget(button);
}

void ProblemsNotice::say(const ProblemsState &state)
{
    setTint(state.mark);
    m_mark->set(state.mark, {});
    m_title->setText(state.title);
    m_text->showText(shortened(printable(state.text), 800));
    m_detail->showText(shortened(printable(state.detail), 300));
    m_restart->setText(state.restart);
    m_restart->setAccessibleName(state.restart);
    m_restart->setVisible(!state.restart.isEmpty());
    m_check->setVisible(state.offersCheck);
    m_clear->setVisible(state.offersClearing);
    setAccessibleName(state.title);
    setAccessibleDescription(state.text);
    setHidden(state.title.isEmpty());
}

} // namespace podwright::ui
