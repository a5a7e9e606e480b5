#include "base/BackTranslation.h"

#include <QRegularExpression>
#include <mutex>
#include <numeric>

namespace podwright::inline base {

namespace {

// Shorter wordings, such as “%1 of %2”, would be found in texts that they did not make.
constexpr qsizetype shortestReversible = 8;

const QRegularExpression &placeholderPattern()
{
    static const QRegularExpression pattern(R"(%L?(?:\d+|n))");
    return pattern;
}

struct TranslatedWording
{
    QString source;
    QStringList literals; // Around the placeholders, so one more than those.
    QStringList placeholders;
    qsizetype length = 0;
};

struct HandedOutWordings
{
    std::mutex mutex;
    QMap<QString, TranslatedWording> byTranslation;
};

HandedOutWordings &handedOutWordings()
{
    static HandedOutWordings wordings;
    return wordings;
}

TranslatedWording wordingOf(const QString &source, const QString &translation)
{
    TranslatedWording wording{source, translation.split(placeholderPattern())};
    for (const QRegularExpressionMatch &found : placeholderPattern().globalMatch(translation))
        wording.placeholders.append(found.captured());
    wording.length = wording.literals.join(QString()).size();
    return wording;
}

// What comes before, between and after the literals; empty unless the text holds them all, in order.
// A placeholder at either end of the wording is taken to be one word.
QStringList gapsAround(const QStringList &literals, const QString &text)
{
    QStringList gaps;
    qsizetype done = 0;
    for (const QString &literal : literals) {
        const bool isOpenEnd = literal.isEmpty() && gaps.size() == literals.size() - 1;
        const qsizetype at = isOpenEnd ? QString(text + u' ').indexOf(u' ', done) : text.indexOf(literal, done);
        if (at < 0)
            return {};
        gaps.append(text.mid(done, at - done));
        done = at + literal.size();
    }
    gaps.append(text.mid(done));
    if (literals.first().isEmpty()) {
        gaps[0] = gaps[1].left(gaps[1].lastIndexOf(u' ') + 1);
        gaps[1].remove(0, gaps[0].size());
    }
    return gaps;
}

QString translatedBack(const QString &text, const TranslatedWording &wording)
{
    const QStringList gaps = gapsAround(wording.literals, text);
    if (gaps.isEmpty())
        return text;
    const TranslatedWording english = wordingOf({}, wording.source);
    QString result = gaps.first() + english.literals.first();
    for (qsizetype i = 0; i < english.placeholders.size(); ++i) {
        const qsizetype place = wording.placeholders.indexOf(english.placeholders[i]);
        result += (place < 0 ? QString() : gaps[place + 1]) + english.literals[i + 1];
    }
    return result + gaps.last();
}

} // namespace

QString ReversibleTranslator::translate(const char *context, const char *source, const char *comment, int n) const
{
    QString translation = QTranslator::translate(context, source, comment, n);
    if (!translation.isEmpty() && qstrcmp(context, "Podwright") == 0) {
        HandedOutWordings &wordings = handedOutWordings();
        const std::scoped_lock lock(wordings.mutex);
        if (!wordings.byTranslation.contains(translation))
            wordings.byTranslation.insert(translation, wordingOf(QString::fromUtf8(source), translation));
    }
    return translation;
}

QString inEnglish(const QString &text)
{
    HandedOutWordings &wordings = handedOutWordings();
    std::unique_lock lock(wordings.mutex);
    QList<TranslatedWording> known = wordings.byTranslation.values();
    lock.unlock();
    known.removeIf([](const TranslatedWording &wording) { return wording.length < shortestReversible; });
    std::ranges::stable_sort(known, std::greater(), &TranslatedWording::length);
    return std::accumulate(known.cbegin(), known.cend(), text, translatedBack);
}

} // namespace podwright::inline base
