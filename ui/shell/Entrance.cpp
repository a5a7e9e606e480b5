#include "ui/shell/Entrance.h"

#include "ui/shell/WelcomePage.h"

#include <QFileDialog>

namespace podwright::ui {

Entrance::Entrance(QWidget *panels, const StartOptions &start, const WindowMemory &memory)
    : m_welcome(new WelcomePage)
    , m_watcher(start, memory.kubeconfigs)
{
    addWidget(panels);
    addWidget(m_welcome);
    if (start.mayWelcome)
        m_asking = memory.hasChosenCluster ? Asking::WithoutContext : Asking::Always;
    if (m_asking == Asking::Always)
        setCurrentWidget(m_welcome);

    connect(&m_watcher, &CatalogueWatcher::loaded, this, &Entrance::adopt);
    connect(&m_watcher, &CatalogueWatcher::reloaded, this, [this](const Catalogue &catalogue) {
        if (m_hasEntered)
            emit reloaded(catalogue, false);
        else
            offer(catalogue);
    });
    connect(m_welcome, &WelcomePage::kubeconfigWanted, this, &Entrance::openKubeconfig);
    connect(m_welcome, &WelcomePage::contextChosen, this,
            [this](int row) { enterOn(m_offered.contexts.value(row).target()); });
    connect(m_welcome, &WelcomePage::demoChosen, this, [this] {
        enterOn({});
        emit demoWanted();
    });
}

void Entrance::adopt(const Catalogue &catalogue)
{
    emit filesChanged(catalogue.openedFiles);
    const bool asks =
        currentWidget() == m_welcome || (m_asking == Asking::WithoutContext && catalogue.chosen.context.isEmpty());
    if (m_hasEntered) {
        emit reloaded(catalogue, true);
    } else if (asks) {
        offer(catalogue);
        setCurrentWidget(m_welcome);
        m_welcome->setFocus();
    } else {
        m_hasEntered = true;
        emit entered(catalogue);
    }
}

void Entrance::offer(const Catalogue &catalogue)
{
    m_offered = catalogue;
    m_welcome->setCatalogue(catalogue);
}

void Entrance::enterOn(const Target &target)
{
    m_offered.chosen = target;
    m_offered.problem.reset();
    m_hasEntered = true;
    setCurrentIndex(0);
    emit entered(m_offered);
}

void Entrance::openKubeconfig()
{
    auto *dialog = new QFileDialog(this, tr("Open a Kubeconfig"));
    dialog->setObjectName("kubeconfigDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setFilter(dialog->filter() | QDir::Hidden); // Most are in ~/.kube.
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &file) {
        QStringList files = m_watcher.openedFiles();
        appendNew(files, file);
        m_watcher.setOpenedFiles(files);
    });
    dialog->open();
}

void Entrance::dropKubeconfig(const QString &file)
{
    m_watcher.setOpenedFiles(filtered(m_watcher.openedFiles(), [&](const QString &one) { return one != file; }));
}

} // namespace podwright::ui
