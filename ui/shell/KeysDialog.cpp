#include "ui/shell/KeysDialog.h"

#include "ui/widgets/Label.h"
#include "ui/widgets/Table.h"
#include "ui/widgets/Theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace podwright::ui {

KeysDialog::KeysDialog(QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keyboard Shortcuts"));
    identify(this, "keysDialog", windowTitle());
    const QList<std::pair<QString, QString>> keys{
        {"Ctrl+L", tr("Go to the symptom")},
        {"F5; Shift+F5", tr("Run; stop")},
        {"Ctrl+K; Ctrl+N; Ctrl+I", tr("Go to the clusters, the namespaces or the incidents")},
        {"Ctrl+0; Ctrl+G", tr("See the workloads, or what has changed")},
        {"Ctrl+T", tr("Open an object by its name")},
        {"Alt+Left", tr("Go back")},
        {"Ctrl+1; Ctrl+2; Ctrl+3; Ctrl+4; Ctrl+5", tr("Go to a part of the page, or to a tab")},
        {"Ctrl+F", tr("Filter, search or find")},
        {"Ctrl+R; Ctrl+E; Ctrl+W", tr("In an incident: look again, report, close")},
        {"F4", tr("Go to Apply, which Space then presses")},
        {"F7; Shift+F7", tr("Go to the next or previous change")},
        {"F8", tr("Switch between the split and the unified diff")},
        {"Ctrl+6; F9; F11", tr("Go to the agents’ graph, fold it, enlarge it")},
        {"Down; Up; Right; Left", tr("In the graph and the timeline: select, expand, collapse")},
        {"+; -; 0", tr("In the graph: zoom in, zoom out, fit")},
        {"F6", tr("Check the connection")},
        {"Ctrl+H", tr("Search all incidents")},
        {"Ctrl+O", tr("Open a kubeconfig")},
        {"Ctrl+,", tr("Open the settings")},
        {"F10", tr("Open the menu")}};
    auto *table = new Table("keys", windowTitle(), {tr("Keys"), tr("Action")}, 1);
    for (const auto &[sequences, action] : keys)
        table->addRow({QKeySequence::listToString(QKeySequence::listFromString(sequences), QKeySequence::NativeText)
                           .replace("; ", ", "),
                       action});
    table->fitColumns();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto *column = new QVBoxLayout(this);
    column->addWidget(table, 1);
    column->addWidget(new Label(Label::Style::Body, tr("Tab moves between controls, and Alt with an underlined letter "
                                                       "presses a button. Enter never applies a plan.")));
    column->addWidget(buttons);
    resize(fontMetrics().height() * 54, fontMetrics().height() * 31);
}

} // namespace podwright::ui
