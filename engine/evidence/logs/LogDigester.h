#pragma once

#include "evidence/logs/LogDigest.h"
#include "evidence/logs/LogRecords.h"

#include <map>
#include <unordered_map>

namespace podwright::evidence {

/// Groups a log's records into templates as it arrives, after the Drain algorithm: words with digits are left out, and
/// records of one level and length that share most of the rest are one template.
class LogDigester
{
public:
    /// Lines from before `since` are dropped.
    explicit LogDigester(const QDateTime &since = {});
    ~LogDigester() = default;
    Q_DISABLE_COPY_MOVE(LogDigester)

    void feed(QByteArrayView bytes);
    LogDigest finish();

    // For a log that goes on.
    /// No more lines belong to the last record.
    void endRecord() { m_records.finish(); }
    /// Of the records that have ended.
    LogDigest soFar() const;

private:
    struct Sums
    {
        std::string name;
        bool isDuration = false;
        QList<double> stretches;
        int stretchSize = 1;
        int inLast = 0;

        void add(double value);
    };
    struct Group
    {
        LogTemplate facts;
        std::vector<size_t> words; // Their hashes; zero where the records differ.
        LogRecord latest;
        qint64 order = 0;
        std::vector<Sums> sums;
    };
    struct Route
    {
        LoggedRoute facts;
        std::string serverLine;
        std::string clientLine;
    };

    void keepLine(qint64 time, std::string_view line);
    void take(const LogRecord &record, std::string_view next);
    void countRequest(const LogEntry &entry, const LogRecord &record);
    void splitIntoWords(std::string_view text);
    Group &groupFor(const LogTemplate &kind, std::string_view telling);
    void makeRoom();

    const qint64 m_since;
    LogRecords m_records;
    LogDigest m_digest;
    std::vector<std::pair<qint64, std::string>> m_tail; // A ring.
    std::vector<Group> m_groups;
    std::unordered_map<size_t, size_t> m_groupOfWords;
    std::map<std::string, Route, std::less<>> m_routes;
    std::vector<size_t> m_words;
    std::string m_route;
    qint64 m_order = 0;
    std::optional<qint64> m_ownRequestAt; // If the last record was one.
};

LogDigest digestOf(const QString &log, const QDateTime &since = {});

} // namespace podwright::evidence
