#include "ui/review/PlanCards.h"

#include "podwright/Run.h"
#include "ui/widgets/Note.h"

#include <QFormLayout>

namespace podwright::ui {

namespace {

/// A card of sentences and named values.
class FactCard : public Card
{
    Q_DECLARE_TR_FUNCTIONS(FactCard)

public:
    FactCard(const QString &objectName, const QString &accessibleName, Mark tint)
        : m_form(new QFormLayout(this))
    {
        identify(this, objectName, accessibleName);
        setTint(tint);
        m_form->setContentsMargins(10, 6, 8, 7);
        m_form->setVerticalSpacing(2);
        m_form->setHorizontalSpacing(10);
        m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    }

    void add(QWidget *row) { m_form->addRow(row); }

    /// Leaves an empty value out.
    void add(const QString &name, const QString &value, const QFont &font = {})
    {
        if (value.isEmpty())
            return;
        auto *text = new Label(Label::Style::Body, value);
        text->setFont(font);
        m_form->addRow(new Label(Label::Style::Caption, name), text);
    }

private:
    QFormLayout *m_form;
};

Card *interruptionCard(const Interruption &interruption)
{
    auto *card = new FactCard("interruption", FactCard::tr("Where the run was interrupted"), Mark::Warning);
    const auto listed = [](const QStringList &steps) {
        return steps.isEmpty() ? FactCard::tr("Nothing") : mapped(steps, titleInWords).join(u'\n');
    };
    card->add(interruption.undoing ? FactCard::tr("Undone") : FactCard::tr("Applied"), listed(interruption.applied));
    card->add(interruption.undoing ? FactCard::tr("Still in place") : FactCard::tr("Remains"),
              listed(interruption.remaining));
    if (!interruption.uncertain.isEmpty()) {
        card->add(FactCard::tr("Uncertain"), listed(interruption.uncertain));
        card->add(new Note(Mark::Warning, FactCard::tr("An uncertain step could not be read back, or its object has "
                                                       "changed since. It is neither sent again nor undone.")));
    }
    return card;
}

QString sourceFieldLine(const SourceChange::Field &field)
{
    if (field.value.isNull())
        return FactCard::tr("%1 (remove it)").arg(field.path);
    return field.path + ": " + (field.value.isString() ? field.value.text() : QString::fromUtf8(field.value.dump()));
}

Card *sourceCard(const SourceChange &change)
{
    const Mark mark = change.reverts == SourceChange::Reverts::ByItself ? Mark::Warning : Mark::Info;
    auto *card = new FactCard("sourceChange", FactCard::tr("The change to make at the source"), mark);
    card->add(new Note(mark, change.summary));
    card->add(FactCard::tr("Repository"), change.repository, codeFont());
    card->add(FactCard::tr("Path"), change.path, codeFont());
    card->add(FactCard::tr("Release"), change.release, codeFont());
    const bool isRight = change.reverts == SourceChange::Reverts::Never;
    for (const SourceChange::Field &field : isRight ? QList<SourceChange::Field>() : change.changes)
        card->add(FactCard::tr("Field"), sourceFieldLine(field), codeFont());
    card->add(FactCard::tr("Without a repository"), change.commands.join(u'\n'), codeFont());
    return card;
}

Card *leftOutCard(const QStringList &sentences, bool ofUndo)
{
    const Mark mark = ofUndo ? Mark::Warning : Mark::Info;
    auto *card = new FactCard("leftOut", FactCard::tr("What is left out"), mark);
    if (ofUndo)
        card->add(new Label(Label::Style::Strong, FactCard::tr("Not everything can be undone")));
    for (const QString &sentence : sentences)
        card->add(new Note(mark, sentence));
    return card;
}

} // namespace

QList<Card *> createSourceCards(const ShownRun &shown)
{
    return mapped(shown.review().sourceChanges, sourceCard);
}

QList<Card *> createLeadingCards(const ShownRun &shown)
{
    const Plan review = shown.review();
    QList<Card *> cards;
    if (shown.stage() == ShownRun::Stage::Interrupted)
        cards.append(interruptionCard(*shown.run.interruption));
    if (!review.leftOut.isEmpty())
        cards.append(leftOutCard(review.leftOut, shown.undo.has_value()));
    // Elsewhere they go without saying. Here, approving is what allows them.
    if (const QStringList requests = shown.run.requests;
        !requests.isEmpty() && review.policy.isProtected && !shown.undo) {
        auto *card = new FactCard("requests", FactCard::tr("The requests that validation sends"), Mark::Info);
        card->add(FactCard::tr("Validation sends"), requests.join(u'\n'));
        cards.append(card);
    }
    return cards;
}

} // namespace podwright::ui
