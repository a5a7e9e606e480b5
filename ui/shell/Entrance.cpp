#include "ui/shell/Entrance.h"

#include "ui/shell/WelcomePage.h"

#include <QFileDialog>

namespace podwright::ui {

Entrance::Entrance(QWidget *panels, const StartOptions &start, bool hasChosenCluster)
    : m_welcome(new WelcomePage)
    , m_watcher(start)
{
    addWidget(panels);
    addWidget(m_welcome);
    if (start.mayWelcome)
        m_asking = hasChosenCluster ? Asking::WithoutContext : Asking::Always;
    if (m_asking == Asking::Always)
        setCurrentWidget(m_welcome);

    connect(&m_watcher, &CatalogueWatcher::loaded, this, &Entrance::adopt);
    connect(&m_watcher, &CatalogueWatcher::reloaded, this, [this](const Catalogue &catalogue) {
        if (currentWidget() == m_welcome)
            offer(catalogue);
        else
            emit reloaded(catalogue);
    });
    connect(m_welcome, &WelcomePage::kubeconfigWanted, this, &Entrance::openKubeconfig);
    connect(m_welcome, &WelcomePage::contextChosen, this, &Entrance::enterOn);
    connect(m_welcome, &WelcomePage::demoChosen, this, [this] {
        enterOn({});
        emit demoWanted();
    });
}

void Entrance::adopt(const Catalogue &catalogue)
{
    if (m_asking == Asking::Never || (m_asking == Asking::WithoutContext && !catalogue.context.isEmpty())) {
        emit entered(catalogue);
        return;
    }
    offer(catalogue);
    setCurrentWidget(m_welcome);
    m_welcome->setFocus();
}

void Entrance::offer(const Catalogue &catalogue)
{
    m_offered = catalogue;
    m_welcome->setCatalogue(catalogue);
}

void Entrance::enterOn(const QString &context)
{
    m_offered.context = context;
    m_offered.problem.reset();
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
        m_asking = Asking::Always;
        emit left();
        m_watcher.use(file);
    });
    dialog->open();
}

} // namespace podwright::ui
