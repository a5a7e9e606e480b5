#include "ui/review/ChangeBar.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/Theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace podwright::ui {

namespace {

QToolButton *changeBarButton(const QString &objectName, const QString &text, const QString &name,
                             const QKeySequence &keys)
{
    auto *button = new QToolButton;
    identify(button, objectName, name);
    button->setText(text);
    button->setToolTip(QString("%1 (%2)").arg(name, keys.toString(QKeySequence::NativeText)));
    button->setAutoRaise(true);
    button->setFont(scaledFont(0.92));
    return button;
}

} // namespace

ChangeBar::ChangeBar()
    : m_position(new Label(Label::Style::Caption))
    , m_split(changeBarButton("splitDiff", tr("Split"), tr("Show diffs side by side"), Qt::Key_F8))
    , m_unified(changeBarButton("unifiedDiff", tr("Unified"), tr("Show diffs in one column"), Qt::Key_F8))
{
    identify(this, "changeBar", tr("Differences"));
    m_position->setObjectName("changePosition");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(createMover("previousChange", tr("Go to the previous difference"), Qt::SHIFT | Qt::Key_F7, -1));
    row->addWidget(createMover("nextChange", tr("Go to the next difference"), Qt::Key_F7, 1));
    row->addSpacing(6);
    row->addWidget(m_position);
    row->addStretch();
    const auto choose = [this](bool unified) {
        const bool changes = unified != m_isUnified;
        setUnified(unified);
        if (changes)
            emit unifiedClicked(unified);
    };
    for (QToolButton *mode : {m_split, m_unified}) {
        mode->setCheckable(true);
        row->addWidget(mode);
        connect(mode, &QToolButton::clicked, this, [this, choose, mode] { choose(mode == m_unified); });
    }
    addAction(m_unified->accessibleName(), Qt::Key_F8, this, [this, choose] { choose(!m_isUnified); });
    setUnified(false);
}

QToolButton *ChangeBar::createMover(const QString &objectName, const QString &name, const QKeySequence &keys, int by)
{
    QToolButton *button = changeBarButton(objectName, by > 0 ? "↓ " + tr("Next") : "↑ " + tr("Previous"), name, keys);
    connect(button, &QToolButton::clicked, this, [this, by] { emit moveRequested(by, false); });
    addAction(name, keys, this, [this, by] { emit moveRequested(by, true); });
    return button;
}

void ChangeBar::setPosition(qsizetype current, qsizetype count)
{
    if (current >= 0)
        m_position->setText(tr("%1 of %2").arg(current + 1).arg(count));
    else
        m_position->setText(count == 1 ? tr("1 difference") : tr("%n differences", nullptr, int(count)));
}

void ChangeBar::setUnified(bool unified)
{
    m_isUnified = unified;
    m_split->setChecked(!unified);
    m_unified->setChecked(unified);
}

} // namespace podwright::ui
