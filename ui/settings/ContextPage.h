#pragma once

#include "podwright/Settings.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace podwright::ui {

class Label;

/// The guards of each context, and the consent to send its data to a model and to other services.
class ContextPage : public QWidget
{
    Q_OBJECT

public:
    /// It begins on `context`.
    ContextPage(QString context, QStringList others);

    void load(const UserSettings &settings);
    /// Says what the consent would cover.
    void showModels(const ModelSetup &setup);
    /// The same for another service. `destination` is empty while none is set up.
    void showDestination(UserSettings::Reach reach, const QString &destination);
    void applyTo(UserSettings &settings) const;

private:
    struct Switch
    {
        QCheckBox *option = nullptr;
        Label *effect = nullptr;
    };
    struct Choices
    {
        Policy policy;
        bool sendsRequests = false;
        bool usesModel = false;
        QMap<UserSettings::Reach, bool> reaches;

        void applyTo(UserSettings &settings) const;
    };

    Choices choices() const;
    void turnTo(const QString &context);
    void showContext();
    static QCheckBox *addOption(QBoxLayout *column, const QString &objectName, const QString &text, Label *effect);

    QString m_context;
    UserSettings m_settings; // With the choices for the contexts that were left.
    QMap<QString, Choices> m_left;
    Label *m_whatIsSent;
    Label *m_heldByPatterns;
    QCheckBox *m_readOnly = nullptr;
    QCheckBox *m_protected = nullptr;
    QCheckBox *m_automaticUndo = nullptr;
    QCheckBox *m_sendRequests = nullptr;
    QCheckBox *m_useModel = nullptr;
    QMap<UserSettings::Reach, Switch> m_reaches;
};

} // namespace podwright::ui
