#include "knowledge/Terms.h"

#include "base/Text.h"

#include <QFile>
#include <QHash>
#include <QSet>

namespace podwright::knowledge {

namespace {

constexpr qsizetype longestTerm = 48;

QSet<QString> wordSet(const QString &words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

bool isFiller(const QString &word)
{
    static const QSet<QString> fillers = wordSet(
        "about also am an and any anyone are as at be because been being but by can could did do does doing each even "
        "for from get gets getting got had has have having he help her here his how however if im in into is it its "
        "itself ive just keep keeps kept like ll may me might much must my of on one or our ours please re really said "
        "say saying says seem seems she should show showing shows so some something still such than that the their "
        "them then there these they thing this those though to us ve very was we were what whats when where whether "
        "which while who why will with would yet you your k8s kubernetes");
    return word.size() < 2 || fillers.contains(word);
}

bool isNegation(const QString &word)
{
    static const QSet<QString> negations = wordSet("arent cannot cant couldnt didnt doesnt dont hasnt havent isnt "
                                                   "never no none nothing unable wasnt wont wouldnt");
    return negations.contains(word);
}

// Lighter than Porter's, which FTS5 has but does not lend to the scoring.
QString stemOf(QString word)
{
    const auto cut = [&](QStringView suffix, qsizetype keep, QStringView replacement = {}) {
        if (word.size() - suffix.size() < keep || !word.endsWith(suffix))
            return false;
        word.chop(suffix.size());
        word += replacement;
        return true;
    };
    if (!cut(u"ies", 2, u"y") && !cut(u"ied", 2, u"y") && !word.endsWith(u"ss") && !word.endsWith(u"us"))
        cut(u"s", 3);
    if (cut(u"ing", 3) || (!word.endsWith(u"eed") && cut(u"ed", 3))) {
        if (word.size() > 3 && word.back() == word[word.size() - 2] && !QStringView(u"lsfz").contains(word.back()))
            word.chop(1);
    } else if (!cut(u"tion", 4, u"t") && !cut(u"ment", 6) && !cut(u"iness", 4, u"y")) {
        cut(u"ly", 5);
    }
    cut(u"e", 3);
    return word;
}

void appendTerm(QStringList &terms, QStringView written)
{
    const QString word = written.left(longestTerm).toString().toCaseFolded();
    if (!isFiller(word))
        terms.append(isNegation(word) ? QStringLiteral("not") : stemOf(word));
}

void appendWithParts(QStringList &terms, QStringView word)
{
    appendTerm(terms, word);
    qsizetype start = 0;
    for (qsizetype i = 1; i < word.size(); ++i) {
        const bool endsAcronym = word[i - 1].isUpper() && i + 2 < word.size() && word[i + 1].isLower();
        if (word[i].isUpper() && (word[i - 1].isLower() || endsAcronym)) {
            appendTerm(terms, word.sliced(start, i - start));
            start = i;
        }
    }
    if (start > 0)
        appendTerm(terms, word.sliced(start));
}

// Chinese and Japanese put no spaces between words, so each pair of characters stands for one.
bool isUnspaced(QChar character)
{
    return character.unicode() >= 0x3040 && character.unicode() <= 0x9fff && character.isLetter();
}

} // namespace

QStringList termsOf(const QString &text)
{
    // kubectl's counts, such as 0/1, are words.
    const QString plain =
        text.normalized(QString::NormalizationForm_KD).replace(Pattern(R"(\b(\d)/(?=\d\b))").compiled(), "\\1of");
    QStringList terms;
    QString word;
    QChar previous;
    for (const QChar character : QString(plain + u' ')) {
        const bool isApostrophe = character == u'\'' || character == u'’';
        if (character.isMark() || (isApostrophe && previous == u'n'))
            continue;
        if (character.isLetterOrNumber() && !isUnspaced(character)) {
            word += character;
        } else if (!word.isEmpty()) {
            appendWithParts(terms, word);
            word.resize(0);
        }
        if (isUnspaced(character) && isUnspaced(previous))
            terms.append(QString(previous) + character);
        previous = character;
    }
    return terms;
}

QStringList synonymsOf(const QString &term)
{
    static const QHash<QString, QStringList> synonyms = [] {
        QHash<QString, QStringList> all;
        QFile file(":/search/synonyms.txt");
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        for (const QString &line : text.split(u'\n')) {
            const QStringList group = termsOf(line.section(u'#', 0, 0));
            for (const QString &member : group) {
                QStringList &others = all[member];
                others += group;
                others.removeAll(member);
                others.removeDuplicates();
            }
        }
        return all;
    }();
    return synonyms.value(term);
}

} // namespace podwright::knowledge
