#pragma once

#include <QByteArray>
#include <QList>

namespace podwright::repository {

/// Where a value stands in a YAML text, in bytes.
struct YamlNode
{
    enum class Kind { Null, Scalar, Alias, Map, List };

    Kind kind = Kind::Null;
    qsizetype start = 0; // After its anchor and tag.
    qsizetype end = 0;
    qsizetype entry = 0; // Of its key, or of the dash before it.
    qsizetype lead = 0;  // After that key's colon, or that dash.
    bool isFlow = false; // It is written in brackets,
    bool inFlow = false; // or stands within some.
    QByteArray text;     // Of a scalar.
    QByteArray key;
    QList<YamlNode> children;

    bool isBlock() const { return kind >= Kind::Map && !isFlow; }
};

/// One for each document of a text without a byte order mark. None when it is no YAML.
QList<YamlNode> layOutYaml(const QByteArray &text);

qsizetype startOfLine(const QByteArray &text, qsizetype at);
/// Before its CR or LF.
qsizetype endOfLine(const QByteArray &text, qsizetype at);

} // namespace podwright::repository
