#include "ui/shell/AppMenu.h"

#include "translations/Language.h"
#include "ui/shell/KeysDialog.h"

#include <QActionGroup>
#include <QApplication>
#include <QMessageBox>

namespace podwright::ui {

namespace {

QAction *addChoice(QMenu *menu, QActionGroup *group, const QString &objectName, const QString &text, bool chosen)
{
    QAction *action = group->addAction(menu->addAction(text));
    action->setObjectName(objectName);
    action->setCheckable(true);
    action->setChecked(chosen);
    return action;
}

} // namespace

AppMenu::AppMenu(const WindowMemory &memory, QWidget *window)
    : QMenu(window)
    , m_object(addCommand("objectAction", tr("Open an &Object…"), Qt::CTRL | Qt::Key_T))
    , m_check(addCommand("checkAction", tr("&Check the Connection…"), Qt::Key_F6))
{
    setAccessibleName(tr("Menu"));
    m_object->setEnabled(false);
    m_check->setEnabled(false);
    connect(m_object, &QAction::triggered, this, &AppMenu::objectWanted);
    connect(m_check, &QAction::triggered, this, &AppMenu::checkWanted);
    connect(addCommand("kubeconfigAction", tr("Open a &Kubeconfig…"), Qt::CTRL | Qt::Key_O), &QAction::triggered, this,
            &AppMenu::kubeconfigWanted);
    addSeparator();
    addAppearances(memory.appearance);
    addLanguages(memory.language);
    QAction *notify = addCommand("notificationsAction", tr("Desktop &Notifications"));
    notify->setCheckable(true);
    notify->setChecked(memory.notifications);
    connect(notify, &QAction::toggled, this, &AppMenu::notificationsToggled);
    addSeparator();
    connect(addCommand("keysAction", tr("Keyboard &Shortcuts"), Qt::Key_F1), &QAction::triggered, this,
            [window] { (new KeysDialog(window))->open(); });
    connect(addCommand("aboutAction", tr("A&bout Podwright")), &QAction::triggered, this, &AppMenu::showAbout);
    connect(addCommand("quitAction", tr("&Quit"), Qt::CTRL | Qt::Key_Q), &QAction::triggered, window, &QWidget::close);
}

void AppMenu::setCluster(const Target &target)
{
    m_object->setEnabled(true);
    m_check->setEnabled(!target.isDemo());
}

QAction *AppMenu::addCommand(const QString &objectName, const QString &text, const QKeySequence &keys)
{
    QAction *action = addAction(text);
    action->setObjectName(objectName);
    action->setShortcut(keys);
    parentWidget()->addAction(action);
    return action;
}

void AppMenu::addAppearances(Appearance chosen)
{
    QMenu *menu = addMenu(tr("&Appearance"));
    auto *group = new QActionGroup(menu);
    const auto add = [&](const QString &objectName, const QString &text, Appearance appearance) {
        connect(addChoice(menu, group, objectName, text, appearance == chosen), &QAction::triggered, this,
                [this, appearance] { emit appearanceChosen(appearance); });
    };
    add("appearanceSystem", tr("Like the De&sktop"), Appearance::System);
    add("appearanceLight", tr("&Light"), Appearance::Light);
    add("appearanceDark", tr("&Dark"), Appearance::Dark);
}

void AppMenu::addLanguages(const QString &chosen)
{
    QMenu *menu = addMenu(tr("&Language"));
    auto *group = new QActionGroup(menu);
    for (const QString &code : QStringList{QString()} + shippedLanguages()) {
        QString name = tr("Like the Desktop");
        if (code == "en") // Qt calls it American English.
            name = "English";
        else if (!code.isEmpty())
            name = tr("%1 (model-translated)").arg(QLocale(code).nativeLanguageName());
        connect(addChoice(menu, group, "language-" + code, name, code == chosen), &QAction::triggered, this,
                [this, code] { emit languageChosen(code); });
    }
}

void AppMenu::showAbout()
{
    auto *box = new QMessageBox(parentWidget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setObjectName("aboutDialog");
    box->setWindowTitle(tr("About Podwright"));
    box->setIconPixmap(QApplication::windowIcon().pixmap(QSize(64, 64), devicePixelRatio()));
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Podwright %1 finds and repairs faults in Kubernetes clusters.\n\n"
                    "It is free software under the Apache License 2.0, and uses Qt %2.")
                     .arg(QString(PODWRIGHT_VERSION), QString::fromLatin1(qVersion())));
    box->open();
}

} // namespace podwright::ui
