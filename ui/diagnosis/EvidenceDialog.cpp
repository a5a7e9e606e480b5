#include "ui/diagnosis/EvidenceDialog.h"

#include "podwright/Text.h"
#include "ui/diagnosis/ExcerptView.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace podwright::ui {

EvidenceDialog::EvidenceDialog(const QList<Quotation> &evidence, const QList<Excerpt> &excerpts, int shown,
                               QWidget *parent)
    : QDialog(parent)
    , m_evidence(evidence)
    , m_excerpts(excerpts)
    , m_source(new Label(Label::Style::Strong))
    , m_note(new Label(Label::Style::Muted))
    , m_position(new Label(Label::Style::Muted))
    , m_view(new ExcerptView)
    , m_open(plainButton("openEvidence", tr("&Open as It Is Now")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Evidence"));
    identify(this, "evidenceDialog", windowTitle());
    m_view->setObjectName("excerpt");
    std::ranges::sort(m_excerpts, {}, &Excerpt::evidence);

    auto *foot = new QHBoxLayout;
    const auto addStep = [&](const QString &name, const QString &text, const QString &purpose, qsizetype step) {
        auto *button = new QPushButton(text);
        identify(button, name, purpose);
        button->setAutoDefault(false);
        button->setEnabled(m_excerpts.size() > 1);
        foot->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, step] { turnTo(m_index + step); });
    };
    addStep("previousEvidence", tr("&Previous"), tr("Previous evidence"), -1);
    addStep("nextEvidence", tr("&Next"), tr("Next evidence"), 1);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    foot->addWidget(m_position, 1);
    foot->addWidget(m_open);
    foot->addWidget(buttons);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_source);
    column->addWidget(m_note);
    column->addWidget(m_view, 1);
    column->addLayout(foot);
    resize(fontMetrics().height() * QSize(50, 32));
    m_view->setFocus();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_open, &QPushButton::clicked, this, [this] {
        const Excerpt excerpt = m_excerpts[m_index];
        accept();
        emit objectChosen(*excerpt.object, excerpt.kind == Excerpt::Kind::Log     ? ObjectTab::Logs
                                           : excerpt.kind == Excerpt::Kind::Event ? ObjectTab::Events
                                                                                  : ObjectTab::Yaml);
    });
    turnTo(std::ranges::find(m_excerpts, shown, &Excerpt::evidence) - m_excerpts.begin());
}

void EvidenceDialog::turnTo(qsizetype index)
{
    m_index = (index + m_excerpts.size()) % m_excerpts.size();
    const Excerpt &excerpt = m_excerpts[m_index];
    const QString source = shortened(printable(m_evidence.value(excerpt.evidence).source));
    m_source->setText(source);
    m_note->setText(excerpt.absent ? tr("This field was not set. The mark is on the part that would hold it.")
                                   : tr("As it was read during the diagnosis, with secrets masked."));
    m_position->setText(tr("%1 of %2").arg(m_index + 1).arg(m_excerpts.size()));
    m_open->setEnabled(excerpt.object.has_value());
    m_view->setAccessibleName(source);
    m_view->setExcerpt(excerpt);
}

} // namespace podwright::ui
