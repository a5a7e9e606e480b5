#include "ui/object/YamlPanel.h"

#include "ui/ClusterKey.h"
#include "ui/review/YamlEditor.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Label.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>

namespace podwright::ui {

YamlPanel::YamlPanel()
    : m_editor(new YamlEditor)
    , m_hint(new Label(Label::Style::Muted))
    , m_discard(plainButton("discardObjectEdit", tr("&Discard Edit")))
    , m_preview(plainButton("previewObjectEdit", tr("&Preview Edit…")))
{
    identify(this, "yaml", tr("YAML"));
    identify(m_editor, "objectYaml", tr("The object’s YAML"));
    emphasise(m_preview, QColor(0x0960C8));
    setFocusProxy(m_editor);
    auto *controls = new QHBoxLayout;
    controls->addWidget(m_hint, 2);
    controls->addWidget(findField(m_editor), 1);
    controls->addWidget(m_discard);
    controls->addWidget(m_preview);
    auto *column = new QVBoxLayout(this);
    column->addLayout(controls);
    column->addWidget(m_editor, 1);
    connect(m_discard, &QPushButton::clicked, this, &YamlPanel::endEdit);
    connect(m_preview, &QPushButton::clicked, this, [this] { emit previewClicked(m_editor->text()); });
    showMode();
}

void YamlPanel::open(const Target &target, const ObjectRef &object)
{
    m_reader.abandon();
    if (m_isEditing)
        m_leftEdits[key()] = m_editor->text();
    m_target = target;
    m_object = object;
    m_live.clear();
    m_isEditing = m_leftEdits.contains(key());
    m_editor->load(m_leftEdits.take(key()));
    showMode();
}

QString YamlPanel::key() const
{
    return QStringList{keyOfCluster(m_target), m_object.ns, m_object.type(), m_object.name}.join(u'/');
}

void YamlPanel::showLive(const QString &yaml)
{
    if (std::exchange(m_live, yaml) == yaml || m_isEditing)
        return;
    const int top = m_editor->verticalScrollBar()->value();
    m_editor->load(yaml);
    m_editor->verticalScrollBar()->setValue(top);
}

void YamlPanel::beginEdit()
{
    if (m_isEditing)
        return;
    m_reader.start([target = m_target,
                    object = m_object](const std::stop_token &stop) { return Engine().manifest(target, object, stop); },
                   [this](const Result<QString> &yaml) {
                       if (!yaml) {
                           emit failed(yaml.error());
                           return;
                       }
                       m_isEditing = true;
                       m_editor->load(*yaml);
                       showMode();
                       m_editor->setFocus();
                   });
}

void YamlPanel::endEdit()
{
    m_isEditing = false;
    m_editor->load(m_live);
    showMode();
}

void YamlPanel::markLine(int line)
{
    m_editor->markLine(line);
    m_editor->setFocus();
}

void YamlPanel::showMode()
{
    m_editor->setLocked(!m_isEditing);
    m_hint->setText(m_isEditing ? tr("You see the diff before anything is written.")
                                : tr("As it is now, with secrets masked."));
    m_discard->setVisible(m_isEditing);
    m_preview->setVisible(m_isEditing);
}

} // namespace podwright::ui
