#pragma once

#include "podwright/Run.h"
#include "ui/object/ObjectTab.h"

#include <QDialog>

namespace podwright::ui {

class ExcerptView;
class Label;

/// Shows one piece of evidence in its place, and steps through the others. It needs no cluster, and deletes itself.
class EvidenceDialog : public QDialog
{
    Q_OBJECT

public:
    /// `shown` is the index of the first one's evidence. `excerpts` is not empty.
    EvidenceDialog(const QList<Quotation> &evidence, const QList<Excerpt> &excerpts, int shown, QWidget *parent);

signals:
    void objectChosen(const podwright::ObjectRef &object, podwright::ui::ObjectTab tab);

private:
    void turnTo(qsizetype index);

    const QList<Quotation> m_evidence;
    QList<Excerpt> m_excerpts;
    qsizetype m_index = 0;
    Label *m_source;
    Label *m_note;
    Label *m_position;
    ExcerptView *m_view;
    QPushButton *m_open;
};

} // namespace podwright::ui
