#include "base/redaction/Randomness.h"

#include "base/Text.h"
#include "base/redaction/Names.h"

#include <array>
#include <string_view>

namespace podwright::redaction {

namespace {

constexpr qsizetype shortestRandom = 16;
// Ids in one case of letters, such as ULIDs, are shorter than this.
constexpr qsizetype shortestInOneCase = 28;

// The letters that commonly follow each of a to z, in English and in code.
constexpr std::array<std::string_view, 26> usualFollowers{"bcdfgiklmnprstuvwxyz",
                                                          "aeijlorsuy",
                                                          "acehiklorstuy",
                                                          "abdegilorsuy",
                                                          "abcdefgilmnopqrstuvwxy",
                                                          "aefilortuy",
                                                          "aeghilmnorsu",
                                                          "aeiortuy",
                                                          "abcdefglmnoprstvxz",
                                                          "aeosu",
                                                          "aeinsu",
                                                          "adefilopstuvy",
                                                          "abeilmopsuy",
                                                          "acdefgiklnostuvy",
                                                          "abcdfgiklmnoprstuvwx",
                                                          "aehiloprstu",
                                                          "lu",
                                                          "acdefgiklmnoprstuvy",
                                                          "acehiklmnopqstuwy",
                                                          "acehiloprstuwy",
                                                          "abcdefgilmnprst",
                                                          "aeio",
                                                          "aehinors",
                                                          "aceipt",
                                                          "elmnopst",
                                                          "aeio"};

bool isSayable(QStringView piece)
{
    if (piece.size() < 3)
        return false;
    bool hasVowel = false;
    int oddPairs = 0;
    char previous = 0;
    for (const QChar character : piece) {
        const char letter = character.toLower().toLatin1();
        hasVowel = hasVowel || std::string_view("aeiouy").find(letter) != std::string_view::npos;
        if (previous != 0 && usualFollowers[previous - 'a'].find(letter) == std::string_view::npos)
            ++oddPairs;
        previous = letter;
    }
    // Words that are run together meet in an odd pair.
    return hasVowel && oddPairs <= (piece.size() < 6 ? 0 : piece.size() / 4);
}

bool isSmall(QChar c)
{
    return c >= u'a' && c <= u'z';
}

bool isCapital(QChar c)
{
    return c >= u'A' && c <= u'Z';
}

// Of a run of letters and digits.
bool mixesCases(QStringView segment)
{
    return std::ranges::any_of(segment, isSmall) && std::ranges::any_of(segment, isCapital)
           && !segment.startsWith(u"0x");
}

bool isRandomInOneCase(const QString &segment)
{
    return segment.size() >= shortestInOneCase && !matches(segment, R"(\A[a-zA-Z]{0,8}[\da-fA-F]+\z|\A\D*\d*\D*\z)")
           && isScrambled(segment);
}

// The random parts of a run, which may be a path or have a prefix. Base64 has separators of its own, so only a word
// ends a part.
Spans randomPartsOf(const QString &run)
{
    Spans parts;
    Span part{-1, -1};
    qsizetype evidence = 0;
    const auto close = [&] {
        if (evidence >= shortestRandom && isScrambled(QStringView(run).mid(part.start, part.size())))
            parts.append(part);
        part = {-1, -1};
        evidence = 0;
    };
    for (const auto &found : Pattern(R"(%[\dA-F]{2}(*SKIP)(*F)|[A-Za-z\d]+)").compiled().globalMatch(run)) {
        const QString segment = found.captured();
        const bool mixed = mixesCases(segment);
        const bool scrambled = isScrambled(segment);
        if (!scrambled && (!mixed || evidence == 0 || segment.size() > 12)) {
            close();
            continue;
        }
        if ((mixed && scrambled && segment.size() > 3) || isRandomInOneCase(segment))
            evidence += segment.size() + 1;
        // A longer word belongs to the token only if more of that follows.
        if (scrambled || segment.size() <= 6)
            part = {part.start < 0 ? found.capturedStart() : part.start, found.capturedEnd()};
    }
    close();
    return parts;
}

// `Xk9#mP2$vL7q`
bool isRandomWithSigns(const QString &token)
{
    return token.size() >= 10 && token.size() <= 64 && matches(token, R"([a-zA-Z\d][!#$^&*]+[a-zA-Z\d])")
           && matches(token, R"(\d)") && mixesCases(token) && !matches(token, R"(\$\$|[A-Z]?[a-z]{5}|\A\$)")
           && isScrambled(token);
}

bool isCalledPublic(const QString &text, qsizetype position)
{
    const QString lead = leadOf(text, position);
    if (matches(lead,
                R"((ssh-(rsa|ed25519|dss)|nistp\d+) \z|\b(pk|cus|ch|pi|sub|acct|order|job|evt|msg)_(live_|test_)?\z)"
                R"(|;base64,\z|[?&](state|code_challenge)=\z)"))
        return true;
    const QString name =
        capture(lead, R"(([A-Za-z][\w.-]*+)\\?["']?(?: ?[:=] *| )?(?:W/)?\\?["'\[(]?(?:[a-z]+[-_])?\z)");
    return namesIdentifier(name);
}

} // namespace

bool isScrambled(QStringView text)
{
    qsizetype all = 0;
    qsizetype said = 0;
    for (qsizetype start = 0, end = 1; start < text.size(); start = end++) {
        if (isCapital(text[start]) || isSmall(text[start])) {
            const bool capitals = isCapital(text[start]) && end < text.size() && isCapital(text[end]);
            const auto goesOn = [&](qsizetype i) {
                return capitals ? isCapital(text[i]) && (i + 1 == text.size() || !isSmall(text[i + 1]))
                                : isSmall(text[i]);
            };
            while (end < text.size() && goesOn(end))
                ++end;
            // Three letters are often sayable by chance.
            if (isSayable(text.mid(start, end - start)))
                said += end - start == 3 && text.size() > 8 ? 2 : end - start;
        }
        all += text[start].isLetterOrNumber() ? end - start : 0;
    }
    return said * 100 < all * 42;
}

bool looksRandom(const QString &text)
{
    return !findRandomTokens(text).isEmpty();
}

bool isOpaque(const QString &value)
{
    const QString head = partOf(value, 0, 200);
    if (head.size() < 12 || !matches(head, R"(\A[\w+/=.:%~!#$^&*@|-]+\z)") || matches(head, R"(/.*\.[a-z]{2,8}\z)"))
        return false;
    if (matches(head, R"(\A(?i)[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\z)") || looksRandom(head))
        return true;
    const QString longest = capture(head, R"([A-Za-z\d]{12,})");
    return matches(longest, R"([A-Za-z]\d+[A-Za-z])") && isScrambled(longest) && !head.contains("sha256:");
}

Spans findRandomTokens(const QString &text)
{
    Spans spans;
    // The first two branches pass over what is public: certificates, also in base64, and mangled symbols.
    constexpr Pattern runs(
        R"(-----BEGIN (?:CERTIFICATE|PUBLIC KEY)-----(?:[A-Za-z\d+/=\s]|\\n)*+(*SKIP)(*F))"
        R"(|\b(?:LS0tLS1CRUdJTiBDRVJU|_Z[NLSTKZ\d])[\w+/]*+(*SKIP)(*F))"
        R"(|(?:\\[nrt])?+\K(?:[\w+/%!#$^*@-]|&(?!\w{2,4};|\w{1,30}=)){10,}+(=*+)(?=(\.[a-z\d-]{2,63}\.[a-z]{2})?))");
    for (const QRegularExpressionMatch &found : runs.compiled().globalMatch(text)) {
        const QString run = found.captured();
        const bool isHost = found.capturedLength(2) > 0;
        if (isHost || (run.size() < shortestInOneCase && !mixesCases(run))
            || isCalledPublic(text, found.capturedStart()))
            continue;
        for (Span part : isRandomWithSigns(run) ? Spans{{0, run.size()}} : randomPartsOf(run)) {
            if (part.end >= run.size() - found.capturedLength(1) - 1)
                part.end = run.size();
            if (!isCalledPublic(text, found.capturedStart() + part.start))
                spans.append({found.capturedStart() + part.start, found.capturedStart() + part.end});
        }
    }
    return spans;
}

} // namespace podwright::redaction
