#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"

#include <QDialog>

namespace podwright::ui {

/// Finds a workload, a setting or a route of the scope by its name. Deletes itself when it is closed.
class ObjectPicker : public QDialog
{
    Q_OBJECT

public:
    ObjectPicker(const Target &target, const std::optional<QString> &ns, QWidget *parent);

signals:
    void chosen(const podwright::ObjectRef &object);

private:
    Worker m_lister;
};

} // namespace podwright::ui
