#pragma once

#include "ui/ShownRun.h"
#include "ui/diagnosis/NextStep.h"
#include "ui/widgets/Card.h"

#include <QElapsedTimer>
#include <QTimer>

namespace podwright::ui {

class Badge;
class Label;
class SingleClickButton;

/// Answers at a glance: where the run stands, who is affected, and whether the repair worked.
class StatusCard : public Card
{
    Q_OBJECT

public:
    StatusCard();

    void showScope(const Target &target, const std::optional<QString> &ns);
    void showWorking(const QString &activity);
    /// Shows the latest sentence of the agents' reasoning while the run works, and the countdown to an undo.
    void follow(const QList<StatusEvent> &events);
    /// Until the work in hand ends.
    void offerToSkipModel();
    void showRun(const ShownRun &shown);
    /// After showRun(): how the watch after a repair goes. `failure` is why it has ended early.
    void showAftermath(const ShownRun &shown, bool isWatching, const QString &failure);
    /// The problems that are listed in the run's scope right now. With any, the card is not green.
    void showLiveProblems(int count);

    /// Where the run stands and on which cluster, and the sentence under that.
    QString heading() const;
    QString sentence() const;
    Mark mark() const { return m_mark; }

signals:
    /// It also cancels the automatic undo.
    void stopClicked();
    void skipModelClicked();
    void sendRequestsClicked();
    void commitClicked();
    void resumeClicked();
    void stepChosen(podwright::ui::NextStep step);

private:
    void arrange();
    SingleClickButton *createButton(const QString &objectName, const QString &text, const QString &purpose);
    void present(Mark mark, const QString &title, const QString &text, const QString &notice = {});
    void note(const StatusEvent &event);
    void showElapsed();
    void showMark();
    void showCountdown(int seconds);
    void showReminders(const QStringList &reminders);

    Badge *m_title;
    Label *m_elapsed;
    Badge *m_target;
    Label *m_proposer;
    Label *m_impact;
    Label *m_text;
    Label *m_notice;
    Label *m_explanation;
    Badge *m_modelNote;
    Badge *m_serviceNote;
    Badge *m_settingsNote;
    Badge *m_unread;
    Badge *m_aftermath;
    QWidget *m_reminders;
    SingleClickButton *m_stop;
    SingleClickButton *m_check;
    SingleClickButton *m_live;
    SingleClickButton *m_keep;
    SingleClickButton *m_skipModel;
    SingleClickButton *m_sendRequests;
    SingleClickButton *m_commit;
    SingleClickButton *m_resume;
    Mark m_mark = Mark::Idle;
    int m_liveProblems = 0;
    QString m_cause; // The page shows it, and a notification has no page.
    QDateTime m_time;
    QTimer m_clock;
    QElapsedTimer m_working;
    QString m_thought;
    QString m_latest; // The last line of it that says anything.
    QString m_thinker;
    QString m_handOver; // The last sentence of the agent before it. Ahead of a countdown, that names the harm.
};

} // namespace podwright::ui
