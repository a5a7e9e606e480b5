#pragma once

#include "ui/ShownRun.h"

#include <QWidget>

namespace podwright::ui {

class StepCard;

/// The cards of a plan's steps, one below the other, with what has to be known about the plan as a whole.
class StepList : public QWidget
{
    Q_OBJECT

public:
    StepList();

    void showRun(const ShownRun &shown);
    void setBusy(bool busy);
    void setUnified(bool unified);

    /// Over all steps. A step without a diff, such as a restart, counts as one.
    qsizetype differenceCount() const { return m_differences.size(); }
    /// The next one, or with -1 the previous. After the last comes the first.
    void goToDifference(int by, bool takesFocus);

signals:
    void dropClicked(qsizetype index);
    /// `current` is -1 until a difference is gone to.
    void positionChanged(qsizetype current, qsizetype count);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Difference
    {
        StepCard *card = nullptr;
        qsizetype change = 0;
    };

    void addStep(StepCard *card);
    void limitHeights();

    QList<StepCard *> m_cards;
    QList<Difference> m_differences;
    qsizetype m_current = -1;
    bool m_unified = false;
};

} // namespace podwright::ui
