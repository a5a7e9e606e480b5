#include "ui/object/ObjectPicker.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/RowsView.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace podwright::ui {

ObjectPicker::ObjectPicker(const Target &target, const std::optional<QString> &ns, QWidget *parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Open an Object on %1").arg(target.title()));
    identify(this, "objectPicker", windowTitle());
    const auto path = [](const ObjectRef &ref) -> QString { return ref.ns + u'/' + ref.toString(); };
    auto *model = new RowsModel<ObjectRef>(
        {{{.title = tr("Object"), .opens = true}, &ObjectRef::toString}, {{tr("Namespace"), 30}, &ObjectRef::ns}}, path,
        path);
    auto *list = new RowsView("objects", tr("Objects"), model);
    QLineEdit *filter = searchField("objectFilter", tr("Filter"));
    list->steerFrom(filter);
    list->setPlaceholder(tr("Reading the cluster…"));
    auto *column = new QVBoxLayout(this);
    column->addWidget(filter);
    column->addWidget(list, 1);
    resize(620, 460);

    connect(filter, &QLineEdit::textChanged, list, [model](const QString &text) { model->setFilter(text); });
    connect(list, &RowsView::chosen, this, [this, model, list] {
        accept();
        emit chosen(*model->at(list->selectedRow()));
    });
    m_lister.start([target, ns](const std::stop_token &stop) { return Engine().objects(target, ns, stop); },
                   [model, list](const Result<QList<ListedObject>> &objects) {
                       list->setPlaceholder(objects ? tr("No object fits.") : QString(objects.error().message));
                       model->setRows(mapped(objects.value_or(QList<ListedObject>()), &ListedObject::ref));
                   });
}

} // namespace podwright::ui
