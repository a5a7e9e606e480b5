#pragma once

#include "ui/knowledge/RunbookDialog.h"
#include "ui/widgets/Theme.h"

class QLineEdit;
class QProgressBar;

namespace podwright::ui {

class Label;
class Table;

/// The team's own documents, and a search to try. What it does to the library takes effect at once.
class KnowledgePage : public QWidget
{
    Q_OBJECT

public:
    explicit KnowledgePage(QString dataFolder);

    /// `destination` names the services that the library sends text to; it is empty for none.
    void setLibrary(const LibraryOpener &openLibrary, const QString &destination);
    /// Whether documents are being added or removed. Destroying the page stops that.
    bool isBusy() const { return m_busy; }

signals:
    void reported(const podwright::Error &message, podwright::ui::Mark mark);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void arrange();
    void readSources();
    QString chosenSource() const;
    void choose(bool folder);
    void add(const QString &path);
    void remove(const QString &path);
    void begin(const QString &activity);
    void showProgress(const knowledge::Progress &progress);
    void conclude(const Result<knowledge::Ingested> &result, const QString &summary);
    void offerActions();
    void search();
    void showHits(const Result<knowledge::Found> &found);

    const QString m_dataFolder;
    LibraryOpener m_openLibrary;
    Label *m_destination;
    Table *m_sources;
    QPushButton *m_addFile;
    QPushButton *m_addFolder;
    QPushButton *m_update;
    QPushButton *m_remove;
    QWidget *m_progressRow;
    QProgressBar *m_progress;
    Label *m_progressText;
    QPushButton *m_stop;
    Table *m_skipped;
    QLineEdit *m_query;
    QPushButton *m_search;
    Table *m_hitList;
    QList<knowledge::Hit> m_hits;
    bool m_busy = false;
    Worker m_reader;
    Worker m_changer;
    Worker m_searcher;
};

} // namespace podwright::ui
