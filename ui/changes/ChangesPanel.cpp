#include "ui/changes/ChangesPanel.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"
#include "ui/widgets/RowsView.h"
#include "ui/widgets/Table.h"
#include "ui/widgets/Times.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>

namespace podwright::ui {

namespace {

constexpr int changeNamespaceColumn = 1;

QString cellOf(const Json &value)
{
    return value.isString() || !value ? value.text() : QString::fromUtf8(value.dump());
}

} // namespace

ChangesPanel::ChangesPanel(QString dataFolder)
    : m_dataFolder(std::move(dataFolder))
    , m_span(new QComboBox)
    , m_model(createModel())
    , m_table(new RowsView("changes", tr("Changes, newest first"), m_model))
    , m_what(new Label(Label::Style::Body))
    , m_fields(new Table("changedFields", tr("Fields of the chosen change"), {tr("Field"), tr("From"), tr("To")}, 0))
    , m_remark(new Label(Label::Style::Muted))
    , m_revert(plainButton("revert", tr("Re&vert…"),
                           tr("Show the diff that takes this change back. Nothing is written until you approve it")))
{
    identify(this, "changesPanel", tr("Changes"));
    identify(m_span, "changeSpan", tr("How far back"));
    m_span->addItem(tr("Last 2 hours"), 2);
    m_span->addItem(tr("Last day"), 24);
    m_span->addItem(tr("Last week"), 24 * 7);
    m_span->addItem(tr("Last 30 days"), 24 * 30);
    m_span->setCurrentIndex(1);
    setFocusProxy(m_table);
    QPushButton *refresh = plainButton("refreshChanges", tr("Refresh"));
    auto *controls = new QHBoxLayout;
    controls->addWidget(m_span);
    controls->addWidget(refresh);
    controls->addWidget(m_remark, 1);
    controls->addWidget(m_revert);
    auto *column = new QVBoxLayout(this);
    column->addLayout(controls);
    column->addWidget(m_table, 3);
    column->addWidget(m_what);
    column->addWidget(m_fields, 2);

    connect(m_span, &QComboBox::currentIndexChanged, this, &ChangesPanel::load);
    connect(refresh, &QPushButton::clicked, this, &ChangesPanel::load);
    connect(m_table, &RowsView::selectedChanged, this, &ChangesPanel::showChosen);
    connect(m_table, &RowsView::chosen, this, [this] {
        if (const ObjectRef object = chosen().object; object.kind != "Release") // A Helm release is no object.
            emit objectChosen(object);
    });
    connect(m_revert, &QPushButton::clicked, this,
            [this] { emit actionChosen(chosen().object.ns, {UserAction::Kind::Revert, chosen().id}); });
    showChosen();
}

RowsModel<RecentChange> *ChangesPanel::createModel()
{
    using Row = const RecentChange &;
    return new RowsModel<RecentChange>({{{tr("When"), 16},
                                         [](Row change) { return ago(change.time); },
                                         {},
                                         [](Row change) { return exactTime(change.time); }},
                                        {{tr("Namespace"), 22}, [](Row change) { return change.object.ns; }},
                                        {{tr("Object"), 40}, [](Row change) { return change.object.toString(); }},
                                        {{tr("By"), 24}, &RecentChange::by},
                                        {{tr("What")}, &RecentChange::what}},
                                       [](Row change) {
                                           return change.id.isEmpty()
                                                      ? change.object.name + change.what + exactTime(change.time)
                                                      : change.id;
                                       });
}

void ChangesPanel::open(const Target &target, const std::optional<QString> &ns, const QList<ObjectRef> &objects)
{
    m_target = target;
    m_ns = ns;
    m_objects = objects;
    m_list = {};
    m_table->setColumnHidden(changeNamespaceColumn, ns != QString());
    stop();
    showList();
    m_table->returnTo({});
    if (isVisible())
        load();
}

void ChangesPanel::setObjects(const QList<ObjectRef> &objects)
{
    if (std::exchange(m_objects, objects) != objects)
        showList();
}

void ChangesPanel::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (m_target && !event->spontaneous())
        load();
}

void ChangesPanel::load()
{
    m_table->setPlaceholder(tr("Reading the cluster…"));
    m_reader.start(
        [folder = m_dataFolder, target = *m_target, ns = m_ns,
         span = std::chrono::hours(m_span->currentData().toInt())](const std::stop_token &stop) {
            return Engine({.dataFolder = folder}).changes(target, ns, span, stop);
        },
        [this](const Result<ChangeList> &list) {
            m_table->setPlaceholder(list ? tr("Nothing is known to have changed in that time.")
                                         : QString(list.error().message));
            m_list = list.value_or(ChangeList());
            showList();
        });
}

void ChangesPanel::showList()
{
    m_model->setRows(filtered(m_list.changes, [this](const RecentChange &change) {
        return m_objects.isEmpty() || anyOf(m_objects, [&](const ObjectRef &ref) { return change.concerns(ref); });
    }));
    const QStringList unread = mapped(m_list.unread, &Unread::what);
    m_remark->setText(unread.isEmpty() ? QString() : tr("Could not be read: %1").arg(unread.mid(0, 6).join(", ")));
}

RecentChange ChangesPanel::chosen() const
{
    return m_model->at(m_table->selectedRow()).value_or(RecentChange());
}

void ChangesPanel::showChosen()
{
    const RecentChange change = chosen();
    m_what->showText(shortened(printable(change.what), 600));
    m_fields->clear();
    m_fields->setPlaceholder(change.id.isEmpty() ? QString() : tr("Nothing tells which fields it set."));
    for (const RecentChange::Field &field : change.changed) {
        const QString place = field.object == change.object ? QString() : field.object.toString() + u' ';
        m_fields->addRow({field.isDrift ? tr("%1 (drift)").arg(place + field.path) : place + field.path,
                          cellOf(field.from), cellOf(field.to)});
    }
    m_fields->fitColumns();
    m_revert->setEnabled(change.isRevertible);
}

} // namespace podwright::ui
