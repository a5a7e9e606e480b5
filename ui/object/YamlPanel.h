#pragma once

#include "podwright/Engine.h"
#include "ui/Worker.h"

#include <QWidget>

class QPushButton;

namespace podwright::ui {

class Label;
class YamlEditor;

/// An object's YAML as it is, and an edit of it on its way to the gate.
class YamlPanel : public QWidget
{
    Q_OBJECT

public:
    YamlPanel();

    /// An edit that was left on this object comes back.
    void open(const Target &target, const ObjectRef &object);
    /// An edit in hand stays as it is.
    void showLive(const QString &yaml);
    void beginEdit();
    void endEdit();
    bool isEditing() const { return m_isEditing; }
    void markLine(int line);

signals:
    void previewClicked(const QString &yaml);
    void failed(const podwright::Error &error);

private:
    QString key() const;
    void showMode();

    Target m_target;
    ObjectRef m_object;
    QString m_live;
    bool m_isEditing = false;
    QHash<QString, QString> m_leftEdits; // By cluster and object.
    YamlEditor *m_editor;
    Label *m_hint;
    QPushButton *m_discard;
    QPushButton *m_preview;
    Worker m_reader;
};

} // namespace podwright::ui
