#pragma once

#include "podwright/Incident.h"

#include <QWidget>

namespace podwright::ui {

class Banner;
class GrowingEdit;

/// An incident's runs and notes in the order of time, and a field for the next note.
class NotesPanel : public QWidget
{
    Q_OBJECT

public:
    NotesPanel();

    /// A note that has arrived leaves the field.
    void showIncident(const Incident &incident, const QString &shownRunId);
    /// The note stays in the field.
    void showRefusal(const Error &error);
    QString draft() const;
    void setDraft(const QString &text);

signals:
    void noteWritten(const QString &text);
    void runChosen(const QString &runId);

private:
    class Diary;
    void submit();

    Diary *m_diary;
    Banner *m_refusal;
    GrowingEdit *m_field;
    qsizetype m_noteCount = 0;
};

} // namespace podwright::ui
