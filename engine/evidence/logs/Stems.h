#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace podwright::evidence {

/// Finds any of some words in a text, in either case, at a cost that hardly grows with their number.
class Stems
{
public:
    /// In lower case, with `|` between them. `<` before one ties it to the start of a word, and `>` after, to the end.
    explicit Stems(std::string_view list);

    bool occurIn(std::string_view text) const;

private:
    struct Stem
    {
        std::string_view letters;
        bool beginsWord = false;
        bool endsWord = false;
    };

    std::array<std::vector<Stem>, 1024> m_byBeginning;
};

/// The words with which programs report a failure.
const Stems &failureWords();

inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

inline char lowered(char c)
{
    return c >= 'A' && c <= 'Z' ? char(c + ('a' - 'A')) : c;
}

inline bool isLetter(char c)
{
    return (lowered(c) >= 'a' && lowered(c) <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}

} // namespace podwright::evidence
