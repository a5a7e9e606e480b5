#include "ui/incident/NotesPanel.h"

#include "ui/ShownRun.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/GrowingEdit.h"
#include "ui/widgets/PageText.h"
#include "ui/widgets/Times.h"

#include <QBoxLayout>
#include <QPushButton>

namespace podwright::ui {

class NotesPanel::Diary : public PageText
{
public:
    struct Line
    {
        QDateTime time;
        QString text;
        QString runId; // Of a run to open.
        QString standing;

        bool operator==(const Line &) const = default;
    };

    explicit Diary(NotesPanel *panel)
        : m_panel(panel)
    {
        identify(this, "diary", NotesPanel::tr("Runs and notes"));
        document()->setDocumentMargin(4);
        keepTimesCurrent(this, [this] { refreshTimes(); });
    }

    void setLines(const QList<Line> &lines)
    {
        if (std::exchange(m_lines, lines) != lines)
            rewrite();
    }

protected:
    void compose() override
    {
        writeHeading(NotesPanel::tr("Runs and notes"));
        for (const Line &line : std::as_const(m_lines)) {
            QTextCursor cursor = paragraph(4);
            writeTime(cursor, line.time);
            if (!line.runId.isEmpty()) {
                writeLink(cursor, line.standing, font(), NotesPanel::tr("Show this run"),
                          [this, id = line.runId] { emit m_panel->runChosen(id); });
            } else {
                write(cursor, line.standing, styled(scaledFont(1, QFont::DemiBold), inkColor()));
            }
            write(cursor, line.text.isEmpty() ? QString() : " · " + line.text, styled(font(), inkColor()));
        }
    }

private:
    NotesPanel *m_panel;
    QList<Line> m_lines;
};

NotesPanel::NotesPanel()
    : m_diary(new Diary(this))
    , m_refusal(new Banner)
    , m_field(new GrowingEdit)
{
    identify(this, "notes", tr("Notes"));
    identify(m_field, "note", tr("A note on this incident"));
    m_field->setPlaceholderText(tr("A note for the report, or for the next shift"));
    setFocusProxy(m_field);
    QPushButton *add = plainButton("addNote", tr("Add Note"));
    auto *row = new QHBoxLayout;
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(m_field, 1);
    row->addWidget(add, 0, Qt::AlignTop);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(10, 4, 10, 4);
    column->addWidget(m_diary);
    column->addWidget(m_refusal);
    column->addLayout(row);
    connect(m_field, &GrowingEdit::submitted, this, &NotesPanel::submit);
    connect(add, &QPushButton::clicked, this, &NotesPanel::submit);
}

void NotesPanel::submit()
{
    if (draft().isEmpty() || m_field->isReadOnly())
        return;
    m_field->setReadOnly(true);
    m_refusal->hide();
    emit noteWritten(draft());
}

void NotesPanel::showIncident(const Incident &incident, const QString &shownRunId)
{
    if (std::exchange(m_noteCount, incident.record.notes.size()) < m_noteCount && m_field->isReadOnly()) {
        m_field->setReadOnly(false);
        m_field->clear();
    }
    QList<Diary::Line> lines;
    for (const Run &run : incident.runs) {
        const QString what =
            run.diagnosis.firstAnswers ? QString(run.diagnosis.findings.value(0).summary) : run.symptom;
        const QString standing = incident.hasRetired(run) ? tr("Plan retired") : standingOf(run).second;
        const bool isShown = run.id == shownRunId;
        lines.append({run.created, isShown ? QString() : shortened(what, 160), isShown ? QString() : run.id,
                      isShown ? tr("%1 (this run)").arg(standing) : standing});
        for (const QString &reason : run.rejections)
            lines.append({run.lastActive, reason, {}, tr("Reason for a rejection")});
    }
    for (const IncidentNote &note : incident.record.notes)
        lines.append({note.time, note.text, {}, tr("Note")});
    std::ranges::stable_sort(lines, {}, &Diary::Line::time);
    m_diary->setLines(lines);
}

void NotesPanel::showRefusal(const Error &error)
{
    m_field->setReadOnly(false);
    m_refusal->report(error);
}

QString NotesPanel::draft() const
{
    return m_field->toPlainText().trimmed();
}

void NotesPanel::setDraft(const QString &text)
{
    m_field->setPlainText(text);
}

} // namespace podwright::ui
