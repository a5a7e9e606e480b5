#pragma once

#include "podwright/Engine.h"
#include "ui/sidebar/Catalogue.h"

#include <QWidget>

class QComboBox;

namespace podwright::ui {

class ChoiceList;
class NamespacePicker;

/// The contexts, the demo's scenarios and the namespaces. Each cluster keeps the namespace that it last had.
class ScopePicker : public QWidget
{
    Q_OBJECT

public:
    ScopePicker();

    void setCatalogue(const Catalogue &catalogue);
    /// Keeps all choices, even that of a context which is gone, and connects to nothing.
    void updateContexts(const Catalogue &catalogue);
    /// Gives up a listing of namespaces that may be waiting for a sign-in.
    void stopListing();
    /// Moves to the cluster of a stored run, if that is offered and is another. Connects to nothing, and emits nothing.
    bool follow(const Run &run);

    /// Without a demo's state.
    Target target() const;
    std::optional<QString> ns() const;
    /// Of the chosen scenario; empty for a context.
    QString demoSymptom() const;
    /// As the settings name them.
    QStringList contextNames() const;

signals:
    /// The same cluster may have been chosen again.
    void targetChosen();
    void namespaceChosen();
    void resetClicked();
    void guardsWanted(const QString &context);
    void fileDropped(const QString &kubeconfig);

private:
    void fill();
    void choose(int row);
    void adoptTarget(const QString &ns);
    void offerMenu(const QPoint &point);

    Catalogue m_catalogue;
    ChoiceList *m_contexts;
    QWidget *m_demo;
    QComboBox *m_scenario;
    NamespacePicker *m_namespace;
    QString m_key;
    QHash<QString, std::optional<QString>> m_namespaces; // By cluster.
};

} // namespace podwright::ui
