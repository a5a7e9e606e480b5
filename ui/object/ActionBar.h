#pragma once

#include "podwright/Plan.h"

#include <QWidget>

class QPushButton;
class QSpinBox;

namespace podwright::ui {

/// The actions that fit one object. Each leads to a plan, and none writes.
class ActionBar : public QWidget
{
    Q_OBJECT

public:
    ActionBar();

    /// Without a name, none is offered.
    void offerFor(const ListedObject &object);

signals:
    /// Without its subject. An edit has no text yet.
    void chosen(const podwright::UserAction &action);

private:
    ListedObject m_object;
    QSpinBox *m_replicas;
    QMap<UserAction::Kind, QPushButton *> m_buttons;
};

} // namespace podwright::ui
