#include "base/Moments.h"
#include "knowledge/Embeddings.h"
#include "knowledge/Sharing.h"
#include "knowledge/TeamFiles.h"
#include "podwright/Text.h"

#include <QDir>

namespace podwright::knowledge {

namespace {

using store::Database;
using ProgressSink = std::function<void(const Progress &)>;

// A search waits while a transaction is written, and a stop keeps those before it.
constexpr qsizetype filesPerTransaction = 100;

// Also of a path that exists no more.
QString canonicalPathOf(const QString &path)
{
    const QFileInfo entry(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (entry.exists() || entry.isRoot())
        return entry.canonicalFilePath();
    return QDir(canonicalPathOf(entry.path())).filePath(entry.fileName());
}

QStringList firstColumn(const Database::Rows &rows)
{
    return mapped(rows, [](const QVariantList &row) { return row[0].toString(); });
}

// One change to the documents at or below a path.
class Change
{
public:
    static Result<Change> begin(Index &index, const QString &root)
    {
        Change change(index, root);
        const auto note = [&](const QVariantList &row) {
            if (isWithin(row[0].toString(), root))
                change.m_stored[row[0].toString()] = row[1].toString();
        };
        return index.database()
            .forEach("SELECT path, digest FROM documents", {}, note)
            .and_then([&] { return index.database().query("SELECT path FROM sources"); })
            .and_then([&](const Database::Rows &sources) {
                change.m_sources = firstColumn(sources);
                return index.passagesByDigest();
            })
            .map([&](const QMultiHash<QString, qint64> &chunks) {
                change.m_digestsBefore = chunks.uniqueKeys();
                return change;
            });
    }

    Ingested &outcome() { return m_outcome; }
    const QList<Document> &documents() const { return m_documents; }
    bool isKnown() const { return !m_stored.isEmpty() || m_sources.contains(m_root); }

    // A folder takes in the sources below it, and a part of a source stays a part.
    Result<void> noteSource()
    {
        const QStringList above = filtered(m_sources, [&](const QString &source) { return isWithin(m_root, source); });
        appendNew(m_sources, m_root);
        return dropSources().and_then([&] {
            return m_index->database().run("INSERT OR REPLACE INTO sources VALUES (?, ?)",
                                           {above.value(0, m_root), QDateTime::currentSecsSinceEpoch()});
        });
    }

    Result<void> dropSourcesIfEmpty()
    {
        return m_documents.isEmpty() && !m_keepsUnread ? dropSources() : Result<void>();
    }

    Result<void> dropSources()
    {
        Result<void> done;
        for (const QString &source : m_sources) {
            if (done && isWithin(source, m_root))
                done = m_index->database().run("DELETE FROM sources WHERE path = ?", {source});
        }
        return done;
    }

    Result<void> read(const Listing &listing, const ProgressSink &onProgress, const std::stop_token &stop)
    {
        m_outcome.skipped = listing.skipped;
        for (const QString &folder : listing.closed)
            keepUnread(folder);
        const QStringList &files = listing.files;
        Result<void> done;
        for (qsizetype next = 0; done && next < files.size();) {
            const qsizetype end = std::min(files.size(), next + filesPerTransaction);
            done = m_index->database().transaction([&] {
                Result<void> stored;
                for (; stored && next < end && !stop.stop_requested(); ++next) {
                    onProgress({int(next), int(files.size()), files[next]});
                    stored = readFile(files[next]);
                }
                return stored;
            });
            if (stop.stop_requested())
                return cancelled();
        }
        return done;
    }

    // Of all that `read` did not come across.
    Result<void> dropRest(const QString &folder, const std::stop_token &stop)
    {
        const auto drop = [&] {
            Result<void> done;
            for (const QString &path : m_stored.keys())
                done =
                    done.and_then([&] { return stop.stop_requested() ? cancelled() : m_index->drop(teamIdOf(path)); });
            return done;
        };
        m_outcome.removed = int(m_stored.size());
        return m_index->database()
            .transaction(drop)
            .and_then([&] { return m_index->passagesByDigest(); })
            .map([&](const QMultiHash<QString, qint64> &chunks) {
                m_digestsBefore.removeIf([&](const QString &digest) { return chunks.contains(digest); });
                if (const Result<void> forgotten = Embeddings::forget(folder, m_digestsBefore); !forgotten)
                    m_outcome.notes << forgotten.error().message;
            });
    }

    int withdrawShared(const Remote *remote, const std::stop_token &stop)
    {
        const Result<int> withdrawn = withdraw(*m_index, remote, stop);
        const auto left = m_index->database().query(
            "SELECT DISTINCT store FROM shared WHERE document NOT IN (SELECT id FROM documents)");
        if (!withdrawn || (left && !left->isEmpty() && m_outcome.removed > 0)) {
            m_outcome.notes
                << Tr::tr("Removed documents are still in Pinecone, until the next add or remove reaches "
                          "it. %1")
                       .arg(withdrawn ? Tr::tr("The settings no longer name %1.").arg(firstColumn(*left).join(", "))
                                      : withdrawn.error().message);
        }
        return withdrawn.value_or(0);
    }

private:
    Change(Index &index, QString root)
        : m_index(&index)
        , m_root(std::move(root))
    {}

    // It may be readable again tomorrow.
    void keepUnread(const QString &path)
    {
        m_keepsUnread |= m_stored.removeIf([&](const auto &stored) { return isWithin(stored.key(), path); }) > 0;
    }

    Result<void> readFile(const QString &path)
    {
        const Result<Document> document = readTeamFile(path);
        if (!document) {
            m_outcome.skipped.append({path, document.error().message});
            if (document.error().kind == Error::Kind::Forbidden)
                keepUnread(path);
            return {};
        }
        m_documents.append({.id = document->id, .path = path});
        const QString before = m_stored.take(path);
        if (before == digestOf(document->title + document->text)) {
            ++m_outcome.unchanged;
            return {};
        }
        ++(before.isEmpty() ? m_outcome.added : m_outcome.updated);
        return m_index->put(*document);
    }

    Index *m_index;
    QString m_root;
    QStringList m_sources;
    QHash<QString, QString> m_stored; // The digest for each path that has not been come across.
    QStringList m_digestsBefore;
    QList<Document> m_documents; // Without their texts.
    bool m_keepsUnread = false;
    Ingested m_outcome;
};

} // namespace

Result<Ingested> Library::add(const QString &path, const ProgressSink &onProgress, const std::stop_token &stop) const
{
    if (path.isEmpty() || !QFileInfo::exists(path))
        return fail(Error::Kind::NotFound, Tr::tr("There is no file or folder “%1”.").arg(path));
    const ProgressSink report = onProgress ? onProgress : [](const Progress &) {};
    const QString root = canonicalPathOf(path);
    const Result<Listing> listing = listTeamFiles(root, stop);
    const auto index = listing.and_then([&](const Listing &) { return Index::createTeam(m_folder); });
    Result<Change> change = index.and_then([&](const Index::Handle &team) { return Change::begin(*team, root); });
    const Result<void> done = change.and_then([](Change &begun) { return begun.noteSource(); })
                                  .and_then([&] { return change->read(*listing, report, stop); })
                                  .and_then([&] { return change->dropRest(m_folder, stop); })
                                  .and_then([&] { return change->dropSourcesIfEmpty(); });
    if (!done)
        return fail(Index::explained(done.error(), m_folder));
    if (m_remote) {
        if (const auto sent = publish(**index, change->documents(), *m_remote, m_folder, report, stop); !sent)
            change->outcome().notes << Tr::tr("The documents can be found by their words on this machine. For the "
                                              "rest, mend this and add them again: %1")
                                           .arg(sent.error().message);
    }
    change->withdrawShared(m_remote.get(), stop);
    if (stop.stop_requested())
        return cancelled();
    report({int(listing->files.size()), int(listing->files.size()), root});
    return change->outcome();
}

Result<Ingested> Library::remove(const QString &path, const std::stop_token &stop) const
{
    const auto unknown = fail(Error::Kind::NotFound, Tr::tr("“%1” is not among the team's documents.").arg(path));
    const Result<Index::Handle> index = Index::openTeam(m_folder);
    if (path.isEmpty() || (index && !*index))
        return unknown;
    Result<Change> change =
        index.and_then([&](const auto &team) { return Change::begin(*team, canonicalPathOf(path)); });
    const Result<void> done =
        change.and_then([&](Change &begun) { return begun.dropRest(m_folder, stop); }).and_then([&] {
            return change->dropSources();
        });
    if (!done)
        return fail(Index::explained(done.error(), m_folder));
    const int withdrawn = change->withdrawShared(m_remote.get(), stop);
    if (stop.stop_requested())
        return cancelled();
    if (!change->isKnown() && withdrawn == 0 && change->outcome().notes.isEmpty())
        return unknown;
    return change->outcome();
}

Result<QList<Source>> Library::sources() const
{
    const auto list = [](const Index::Handle &index) -> Result<QList<Source>> {
        if (!index)
            return QList<Source>();
        const auto paths = index->database().query("SELECT path FROM documents").map(firstColumn);
        const auto sourceOf = [&](const QVariantList &row) {
            const QString root = row[0].toString();
            const auto count = std::ranges::count_if(*paths, [&](const QString &path) { return isWithin(path, root); });
            return Source{root, int(count), utcAt(std::chrono::seconds(row[1].toLongLong()))};
        };
        return paths
            .and_then([&](const auto &) { return index->database().query("SELECT * FROM sources ORDER BY path"); })
            .map([&](const Database::Rows &rows) { return mapped(rows, sourceOf); });
    };
    return Index::openTeam(m_folder).and_then(list).map_error(
        [&](const Error &error) { return Index::explained(error, m_folder); });
}

} // namespace podwright::knowledge
