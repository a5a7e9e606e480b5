#pragma once

#include "base/Text.h"

#include <QDir>
#include <QHash>
#include <QRandomGenerator>

namespace podwright::knowledge {

/// Writes documents whose words follow Zipf's law. The commonest are those of the built-in runbooks, in their order of
/// frequency, so that queries meet long lists of matches; made-up words form the tail. The same on every run.
class Corpus
{
public:
    Corpus()
    {
        QHash<QString, int> counts;
        for (const QFileInfo &entry : QDir(":/runbooks").entryInfoList()) {
            QFile file(entry.filePath());
            const QString text = QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
            for (const QString &word : text.toLower().split(Pattern("[^a-z0-9]+").compiled(), Qt::SkipEmptyParts))
                ++counts[word];
        }
        m_words = counts.keys();
        m_words.sort();
        std::ranges::stable_sort(m_words, std::greater(), [&](const QString &word) { return counts.value(word); });
        while (m_words.size() < 50'000)
            m_words << madeUpWord();
        for (qsizetype rank = 1; rank <= m_words.size(); ++rank)
            m_shares << m_shares.value(rank - 2) + (1.0 / double(rank));
    }

    /// Most have some 300 words, and one in twenty some 1,500. Gives the number of bytes.
    qint64 write(const QString &folder, int documents)
    {
        qint64 bytes = 0;
        for (int i = 0; i < documents; ++i) {
            QString text = "# " + words(m_random.bounded(3, 8)) + u'\n';
            for (int sections = i % 20 == 0 ? 20 : m_random.bounded(2, 7); sections > 0; --sections)
                text += "\n## " + words(3) + u'\n' + words(m_random.bounded(30, 120)) + ".\n";
            QFile file(QString("%1/%2.md").arg(folder).arg(i));
            bytes += file.open(QIODevice::WriteOnly) ? file.write(text.toUtf8()) : 0;
        }
        return bytes;
    }

private:
    QString madeUpWord()
    {
        QString word;
        for (int syllables = m_random.bounded(3, 5); syllables > 0; --syllables) {
            word += QStringView(u"bcdfgklmnprstv")[m_random.bounded(14)];
            word += QStringView(u"aeiou")[m_random.bounded(5)];
        }
        return word;
    }

    QString words(int count)
    {
        QStringList drawn;
        while (drawn.size() < count)
            drawn << m_words[std::ranges::lower_bound(m_shares, m_random.bounded(m_shares.last())) - m_shares.begin()];
        return drawn.join(u' ');
    }

    QRandomGenerator m_random{1};
    QStringList m_words;
    QList<double> m_shares; // Running sums.
};

} // namespace podwright::knowledge
