#pragma once

#include "ui/incident/IncidentPage.h"

#include <QPointer>

class QStackedWidget;

namespace podwright::ui {

/// Makes the pages of incidents in a stack, and lets go of those that are overtaken or long unused.
class OpenIncidents : public QObject
{
    Q_OBJECT

public:
    OpenIncidents(EngineOptions options, KeyStore keys, QStackedWidget *stack);

    // Each is answered by ready(), or the last two by refused().
    void diagnose(IncidentPage::Request request);
    void plan(const Target &target, const QString &ns, const UserAction &action);
    void open(const QString &runId);

    /// Those that have been on show, the latest last.
    const QList<IncidentPage *> &pages() const { return m_pages; }
    bool isBusy() const;
    void noteShown(IncidentPage *page);
    /// With what the runs have made of a demo.
    Target asItStands(Target target) const;
    void resetDemo(const QString &scenario);
    /// Of that context, or with none, all.
    void stop(const QString &context = {});
    void dropRuns(const QStringList &runIds);
    void setSettings(const UserSettings &settings);
    /// For when the guards may have changed.
    void previewAgain();

signals:
    /// Before it does anything.
    void created(podwright::ui::IncidentPage *page);
    void ready(podwright::ui::IncidentPage *page);
    void refused(const podwright::Error &error);
    /// It is about to be deleted. `heir` may be null.
    void dropped(podwright::ui::IncidentPage *page, podwright::ui::IncidentPage *heir);
    /// A page has come or gone, or has begun or ended some work.
    void changed();
    /// A stored run or incident has changed.
    void settled(podwright::ui::IncidentPage *page);

private:
    IncidentPage *create();
    IncidentPage *createPending();
    void adopt(IncidentPage *page);
    void noteResult(IncidentPage *page);
    void drop(IncidentPage *page, IncidentPage *heir = nullptr);

    const EngineOptions m_options;
    const KeyStore m_keys;
    QStackedWidget *m_stack;
    QList<IncidentPage *> m_pages;
    QPointer<IncidentPage> m_pending; // Its plan or its stored run is on its way.
    UserSettings m_settings;
    QHash<QString, Json> m_demoStates; // By scenario: what the run last shown has made of it.
};

} // namespace podwright::ui
