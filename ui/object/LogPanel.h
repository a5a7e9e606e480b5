#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"
#include "ui/widgets/RowsModel.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QStackedWidget;
class QToolButton;

namespace podwright::ui {

class Badge;
class DenseTable;
class LogLinesModel;
class RowsView;

/// The logs of an object's pods as one: grouped by kind of record, or line by line.
class LogPanel : public QWidget
{
    Q_OBJECT

public:
    LogPanel();

    /// It reads once it is in sight, and from then on until stop().
    void open(const Target &target, const ObjectRef &object);
    void stop();
    void offerContainers(const QStringList &containers);
    void take(const LogNews &news);

protected:
    void showEvent(QShowEvent *event) override;

private:
    static RowsModel<LogGroup> *createGroups();
    void layOut();
    void setUpLines();
    void read();
    void setRaw(bool raw);
    void showSelected();
    void copyLines() const;

    std::optional<Target> m_target;
    ObjectRef m_object;
    bool m_isReading = false;
    qint64 m_skipped = 0;
    QToolButton *m_grouped;
    QToolButton *m_raw;
    QComboBox *m_container;
    QCheckBox *m_previous;
    QCheckBox *m_follow;
    QLineEdit *m_search;
    Badge *m_status;
    QStackedWidget *m_views;
    RowsModel<LogGroup> *m_groups;
    RowsView *m_groupView;
    LogLinesModel *m_lines;
    DenseTable *m_lineView;
    QPlainTextEdit *m_record;
    Worker m_reader;
};

} // namespace podwright::ui
