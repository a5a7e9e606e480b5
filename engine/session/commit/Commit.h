#pragma once

#include "session/Runner.h"

namespace podwright::session {

/// A run's repair as a change to a repository, for a person to approve. All that it shows is redacted.
struct CommitDraft
{
    struct File
    {
        QString path;
        QString before;
        QString after;
    };
    struct Prepared;

    QString runId;
    QString base; // The branch that it goes on top of.
    QString message;
    QList<File> files; // None when the source has the repair already.
    Message summary;   // How it was proved, or why there is nothing to commit.
    QStringList derived;
    Messages notes;
    bool canResume = false; // The run has paused a GitOps tool.
    std::shared_ptr<const Prepared> prepared;
};

struct Committed
{
    QString branch;
    QString commit;
    bool isPushed = false;
    QString pullRequest;              // An address, if the remote's is known.
    std::optional<Error> pushFailure; // The commit is there all the same.
};

/// Reads the cluster, fetches, and renders in a private copy. `folder` is the clone, or the part of it to look in.
/// An error says why there can be no commit, and which fields to change by hand.
Result<CommitDraft> draftCommit(const Runner &runner, const QString &runId, const QString &folder,
                                const std::stop_token &stop);

/// Makes the commit on a new branch. It may be called again, to push.
Result<Committed> makeCommit(const CommitDraft &draft, bool pushes, const std::stop_token &stop);

} // namespace podwright::session
