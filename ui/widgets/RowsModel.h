#pragma once

#include "podwright/Text.h"
#include "ui/widgets/Theme.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace podwright::ui {

/// A table whose rows keep their keys as they come, go and move.
class KeyedModel : public QAbstractTableModel
{
public:
    struct Heading
    {
        QString title;
        int widest = 0; // In characters. The columns without a limit share the spare room.
        QString purpose;
        bool opens = false; // Its cells look like links, and one click on them chooses the row.
        bool isCode = false;
    };

    virtual Heading heading(int column) const = 0;
    /// Empty for a row that does not exist.
    QString keyOf(int row) const { return m_keys.value(row); }
    /// -1 when there is none.
    int rowOf(const QString &key) const { return int(m_keys.indexOf(key)); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_keys.size()); }

protected:
    QStringList m_keys; // Of the rows that pass the filter.
};

/// The records that pass a filter, a row for each. A cell is worded only when it is shown, and is never read as HTML.
template<typename Row>
class RowsModel : public KeyedModel
{
public:
    using Text = std::function<QString(const Row &)>;
    struct Column
    {
        Heading heading;
        Text text;
        std::function<std::optional<Mark>(const Row &)> mark;
        Text tip; // Its text, unless this is set.
    };

    /// The filter looks in what `searched` gives.
    RowsModel(QList<Column> columns, Text key, Text searched = {})
        : m_columns(std::move(columns))
        , m_key(std::move(key))
        , m_searched(std::move(searched))
    {}

    /// The model is reset only if rows come, go or move.
    void setRows(const QList<Row> &all)
    {
        QList<qsizetype> passing;
        QStringList keys;
        for (qsizetype i = 0; i < all.size(); ++i) {
            const QString text = m_words.isEmpty() ? QString() : m_searched(all[i]);
            if (allOf(m_words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); })) {
                passing << i;
                keys << m_key(all[i]);
            }
        }
        const bool moves = keys != m_keys;
        if (moves)
            beginResetModel();
        m_all = all;
        m_passing = passing;
        m_keys = keys;
        if (moves)
            endResetModel();
        else if (!keys.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }

    /// Each of its words must be in the row.
    void setFilter(const QString &text)
    {
        m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
        setRows(m_all);
    }

    std::optional<Row> at(int row) const
    {
        return row >= 0 && row < rowCount() ? std::optional(m_all[m_passing[row]]) : std::nullopt;
    }
    qsizetype total() const { return m_all.size(); }

    Heading heading(int column) const override { return m_columns[column].heading; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const Row &row = m_all[m_passing[index.row()]];
        const Column &column = m_columns[index.column()];
        if (role == Qt::DisplayRole)
            return shortened(printable(column.text(row)), 600);
        if (role == Qt::ToolTipRole)
            return plainToolTip(shortened(printable((column.tip ? column.tip : column.text)(row)), 1000));
        if (const auto mark = role == Qt::DecorationRole && column.mark ? column.mark(row) : std::nullopt)
            return iconOf(*mark);
        if (role == Qt::FontRole && column.heading.isCode)
            return codeFont();
        return role == Qt::ForegroundRole && column.heading.opens ? colorOf(Mark::Info) : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        return role == Qt::DisplayRole ? heading(section).title : heading(section).purpose;
    }

private:
    const QList<Column> m_columns;
    const Text m_key;
    const Text m_searched;
    QList<Row> m_all;
    QList<qsizetype> m_passing;
    QStringList m_words;
};

} // namespace podwright::ui
