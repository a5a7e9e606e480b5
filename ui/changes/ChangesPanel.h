#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"
#include "ui/widgets/RowsModel.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace podwright::ui {

class Label;
class RowsView;
class Table;

/// What has changed in a scope, with old and new values. Each change leads to the plan that reverts it.
class ChangesPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ChangesPanel(QString dataFolder);

    /// It reads whenever it comes into sight. With `objects`, it lists only the changes to those.
    void open(const Target &target, const std::optional<QString> &ns, const QList<ObjectRef> &objects = {});
    void setObjects(const QList<ObjectRef> &objects);
    void stop() { m_reader.abandon(); }

signals:
    void actionChosen(const QString &ns, const podwright::UserAction &action);
    void objectChosen(const podwright::ObjectRef &object);

protected:
    void showEvent(QShowEvent *event) override;

private:
    static RowsModel<RecentChange> *createModel();
    void load();
    void showList();
    void showChosen();
    RecentChange chosen() const;

    const QString m_dataFolder;
    std::optional<Target> m_target;
    std::optional<QString> m_ns;
    QList<ObjectRef> m_objects;
    ChangeList m_list;
    QComboBox *m_span;
    RowsModel<RecentChange> *m_model;
    RowsView *m_table;
    Label *m_what;
    Table *m_fields;
    Label *m_remark;
    QPushButton *m_revert;
    Worker m_reader;
};

} // namespace podwright::ui
