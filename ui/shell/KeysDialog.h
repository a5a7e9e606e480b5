#pragma once

#include <QDialog>

namespace podwright::ui {

/// Lists the keys that no underlined letter gives away. Deletes itself when it is closed.
class KeysDialog : public QDialog
{
    Q_OBJECT

public:
    explicit KeysDialog(QWidget *parent);
};

} // namespace podwright::ui
