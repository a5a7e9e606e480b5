#include "evidence/logs/Stems.h"

#include <algorithm>

namespace podwright::evidence {

namespace {

// The low five bits of a letter are the same in both cases.
size_t slotOf(std::string_view text, size_t at)
{
    return (static_cast<unsigned char>(text[at]) % 32U * 32U) + (static_cast<unsigned char>(text[at + 1]) % 32U);
}

} // namespace

Stems::Stems(std::string_view list)
{
    while (!list.empty()) {
        const std::string_view entry = list.substr(0, list.find('|'));
        list.remove_prefix(std::min(list.size(), entry.size() + 1));
        Stem stem{entry, entry.starts_with('<'), entry.ends_with('>')};
        stem.letters.remove_prefix(stem.beginsWord ? 1 : 0);
        stem.letters.remove_suffix(stem.endsWord ? 1 : 0);
        m_byBeginning.at(slotOf(stem.letters, 0)).push_back(stem);
    }
}

bool Stems::occurIn(std::string_view text) const
{
    for (size_t at = 0; at + 1 < text.size(); ++at) {
        for (const Stem &stem : m_byBeginning.at(slotOf(text, at))) {
            const size_t end = at + stem.letters.size();
            if (std::ranges::equal(text.substr(at, stem.letters.size()), stem.letters, {}, lowered)
                && !(stem.beginsWord && at > 0 && isLetter(text[at - 1]))
                && !(stem.endsWord && end < text.size() && isLetter(text[end])))
                return true;
        }
    }
    return false;
}

const Stems &failureWords()
{
    static const Stems words(
        "error|<err>|fatal|panic|exception|emerg|<crit|fail|refus|denied|forbidden|unauthori|cannot|can't|could not"
        "|couldn't|unable|timed out|time out|timeout|timedout|deadline exceeded|no such|not found|not known|not set"
        "|not permitted|unreachable|bad address|invalid|missing|nxdomain|enotfound|eai_again|<econn|eacces|noauth"
        "|wrongpass|<oom>|expired|no space|read-only|name resolution|exhausted|too many|out of memory|deadlock"
        "|unrecogni");
    return words;
}

} // namespace podwright::evidence
