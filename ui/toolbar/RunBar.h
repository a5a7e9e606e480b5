#pragma once

#include "podwright/Engine.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QPushButton;

namespace podwright::ui {

class GrowingEdit;
class ModelBadge;
class PolicyBadges;

/// The toolbar: what to diagnose, with which guards and which model. Each cluster keeps what was typed for it.
class RunBar : public QWidget
{
    Q_OBJECT

public:
    RunBar(const QString &settingsFile, QMenu *menu);

    /// `suggestion` is the symptom for a cluster that has none yet.
    void setTarget(const Target &target, const QString &suggestion);
    /// Reads the context's settings again.
    void refreshPolicy();
    void askForSymptom();
    /// With that symptom beside it.
    void askForAddress(const QString &symptom);
    void run();

signals:
    /// The target has the addresses to try.
    void runRequested(const podwright::Target &target, const QString &symptom);
    void settingsRead(const podwright::UserSettings &settings);
    /// The settings could not be read.
    void readingFailed(const podwright::Error &error);
    void settingsClicked();

private:
    QWidget *createMenuButton(QMenu *menu);

    std::optional<Target> m_target;
    QHash<QString, std::pair<QString, QString>> m_typed; // The symptom and the addresses, by cluster.
    GrowingEdit *m_symptom;
    QLineEdit *m_addresses;
    PolicyBadges *m_policy;
    ModelBadge *m_model;
    QPushButton *m_run;
};

} // namespace podwright::ui
