#include "ui/object/LogLinesModel.h"

#include "ui/widgets/Theme.h"
#include "ui/widgets/Times.h"

namespace podwright::ui {

namespace {

// Each replica has its own, and none is red.
QColor colorOfPod(const QString &pod)
{
    return QColor::fromHsv(70 + int(qHash(pod, 0) % 12 * 20), 170, surfaceColor().lightness() < 128 ? 235 : 140);
}

} // namespace

void LogLinesModel::Ring::add(const QList<LogRow> &more)
{
    for (const LogRow &line : more)
        characters += lines.emplace_back(line).text.size();
}

qsizetype LogLinesModel::Ring::excess() const
{
    qsizetype count = 0;
    for (qsizetype left = characters; std::ssize(lines) - count > mostLines || left > mostCharacters; ++count)
        left -= lines[size_t(count)].text.size();
    return count;
}

void LogLinesModel::Ring::drop(qsizetype count)
{
    for (; count > 0; --count) {
        characters -= lines.front().text.size();
        lines.pop_front();
    }
}

void LogLinesModel::clear()
{
    m_all = {};
    showAll();
}

bool LogLinesModel::matches(const LogRow &line) const
{
    return line.text.contains(m_search, Qt::CaseInsensitive) || line.pod.contains(m_search, Qt::CaseInsensitive);
}

void LogLinesModel::append(const QList<LogRow> &lines)
{
    m_all.add(lines);
    m_all.drop(m_all.excess());
    const QList<LogRow> found = filtered(lines, [this](const LogRow &line) { return matches(line); });
    if ((m_isHeld && rowCount() > 0) || found.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(found.size()) - 1);
    m_shown.add(found);
    endInsertRows();
    if (const qsizetype excess = m_shown.excess(); excess > 0) {
        beginRemoveRows({}, 0, int(excess) - 1);
        m_shown.drop(excess);
        endRemoveRows();
    }
}

void LogLinesModel::setSearch(const QString &text)
{
    m_search = text.trimmed();
    showAll();
}

void LogLinesModel::setHeld(bool held)
{
    if (std::exchange(m_isHeld, held) && !held)
        showAll();
}

void LogLinesModel::showAll()
{
    beginResetModel();
    m_shown = {};
    for (const LogRow &line : m_all.lines) {
        if (matches(line))
            m_shown.characters += m_shown.lines.emplace_back(line).text.size();
    }
    endResetModel();
}

// Other records may share its millisecond, and the replicas' lines do not arrive strictly in order.
int LogLinesModel::rowOf(const LogGroup &group) const
{
    const QStringList words = (group.summary + u' ' + group.example.section(u'\n', 0, 0)).split(u' ');
    const auto likeness = [&](const LogRow &line) {
        const auto isInLine = [&](const QString &word) { return line.text.contains(word); };
        return line.time == group.last ? std::ranges::count_if(words, isInLine) + 1 : (line.time > group.last ? 0 : -1);
    };
    const auto best = std::ranges::max_element(m_shown.lines, {}, likeness);
    return best == m_shown.lines.end() || likeness(*best) < 0 ? rowCount() - 1 : int(best - m_shown.lines.begin());
}

int LogLinesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_shown.lines.size());
}

int LogLinesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LogLinesModel::data(const QModelIndex &index, int role) const
{
    constexpr qsizetype longestCell = 300;
    if (!index.isValid())
        return {};
    const LogRow &row = line(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole && column == Source) // Replicas differ only in the last part of their names.
        return QString(row.pod.section(u'-', -1) + (m_namesContainers ? u' ' + row.container : QString()));
    if (role == Qt::DisplayRole)
        return column == Time ? timeOfDay(row.time) : row.text.left(longestCell).replace(u'\t', "    ");
    if (role == Qt::ToolTipRole && column != Text)
        return plainToolTip(column == Time ? exactTime(row.time) : row.pod + " · " + row.container);
    if (role == Qt::ForegroundRole && column == Text)
        return row.isError ? colorOf(Mark::Failed) : inkColor();
    if (role == Qt::ForegroundRole)
        return column == Time ? mutedColor() : colorOfPod(row.pod);
    return {};
}

QVariant LogLinesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("Pod"), tr("Line")}.value(section);
}

} // namespace podwright::ui
