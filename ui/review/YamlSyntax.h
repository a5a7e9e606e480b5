#pragma once

#include <QColor>
#include <QList>

namespace podwright::ui {

/// A stretch of a line that has a colour. What lies between such stretches is punctuation.
struct YamlToken
{
    enum class Kind { Key, String, Constant, Comment, BlockText }; // A constant is a number, a boolean or null.
    Kind kind = Kind::String;
    qsizetype start = 0;
    qsizetype length = 0;
};

/// Reads any text, valid or not, and leaves out the tokens that begin at or after the column `upTo`.
QList<YamlToken> yamlTokens(QStringView line, bool inBlock, qsizetype upTo = std::numeric_limits<qsizetype>::max());
QColor colorOfToken(YamlToken::Kind kind);

/// The column after the indentation and the dashes of list items.
qsizetype yamlContentColumn(QStringView line);

/// Follows a document from its first line, to know which lines are the text of a block scalar.
class YamlBlockTracker
{
public:
    /// Takes the next line, and says whether it is such text.
    bool read(QStringView line);

private:
    qsizetype m_ownerColumn = -1; // Of the key or dash whose block is open.
};

} // namespace podwright::ui
