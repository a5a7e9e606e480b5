#pragma once

#include "podwright/Watching.h"

#include <QAbstractTableModel>

#include <deque>

namespace podwright::ui {

/// The latest lines of a log that hold a text, in bounded memory. While it is held, its rows stay as they are.
class LogLinesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Time, Source, Text, ColumnCount };
    static constexpr qsizetype mostLines = 20'000;
    static constexpr qsizetype mostCharacters = 6'000'000;

    void clear();
    void append(const QList<LogRow> &lines);
    void setSearch(const QString &text);
    void setHeld(bool held);
    /// Whether a line says which container it is from, besides which pod.
    void setNamesContainers(bool names) { m_namesContainers = names; }

    const LogRow &line(int row) const { return m_shown.lines[size_t(row)]; }
    /// That of the group's last record. If it is not shown, the first row after it, or else the last.
    int rowOf(const LogGroup &group) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Ring
    {
        std::deque<LogRow> lines;
        qsizetype characters = 0;

        void add(const QList<LogRow> &more);
        /// How many of the oldest are beyond the limits.
        qsizetype excess() const;
        void drop(qsizetype count);
    };

    bool matches(const LogRow &line) const;
    void showAll();

    Ring m_all;
    Ring m_shown; // With a search, it reaches further back.
    QString m_search;
    bool m_isHeld = false;
    bool m_namesContainers = false;
};

} // namespace podwright::ui
