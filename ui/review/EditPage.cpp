#include "ui/review/EditPage.h"

#include "ui/review/StepCard.h"
#include "ui/review/YamlEditor.h"
#include "ui/widgets/Controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace podwright::ui {

EditPage::EditPage()
    : m_steps(new QComboBox)
    , m_editor(new YamlEditor)
{
    identify(m_steps, "editedStep", tr("Step to edit"));
    m_steps->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_steps, &QComboBox::currentIndexChanged, this, &EditPage::loadStep);
    connect(m_editor, &QPlainTextEdit::modificationChanged, this,
            [this](bool modified) { m_steps->setDisabled(modified && !m_editor->isLoading()); });
    connect(m_editor, &LongTextEdit::loaded, this, &EditPage::goToFirstChange);

    auto *heading = new QHBoxLayout;
    heading->addWidget(m_steps, 2);
    heading->addWidget(findField(m_editor), 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_editor, 1);
}

void EditPage::open(const Plan &review, const QList<QList<DiffRow>> &diffs)
{
    m_diffs = diffs;
    m_shownSteps = review.steps;
    m_steps->clear();
    for (qsizetype i = 0; i < m_shownSteps.size(); ++i) {
        if (!m_shownSteps[i].proposed.isEmpty())
            m_steps->addItem(StepCard::titleOf(i, m_shownSteps[i]), i);
    }
    m_editor->setFocus();
}

qsizetype EditPage::step() const
{
    return m_steps->currentData().toLongLong();
}

void EditPage::loadStep()
{
    m_editor->load(m_shownSteps.value(step()).proposed);
    m_steps->setEnabled(true);
}

void EditPage::goToFirstChange()
{
    const auto isProposed = [](const DiffRow &row) { return row.changed && row.right.number > 0; };
    m_editor->markProposed(
        mapped(filtered(m_diffs.value(step()), isProposed), [](const DiffRow &row) { return row.right.number; }));
    const Step preview = m_shownSteps.value(step());
    const QChar *proposed = preview.proposed.constData();
    const qsizetype shorter = std::min(preview.proposed.size(), preview.live.size());
    QTextCursor cursor = m_editor->textCursor();
    cursor.setPosition(int(std::mismatch(proposed, proposed + shorter, preview.live.constData()).first - proposed));
    m_editor->setTextCursor(cursor);
    m_editor->centerCursor();
}

QMap<qsizetype, QString> EditPage::changes() const
{
    const QString text = m_editor->text();
    if (text == m_shownSteps.value(step()).proposed)
        return {};
    return {{step(), text}};
}

void EditPage::markLine(int line)
{
    m_editor->markLine(line);
    m_editor->setFocus();
}

void EditPage::setReadOnly(bool readOnly)
{
    m_editor->setLocked(readOnly);
}

} // namespace podwright::ui
