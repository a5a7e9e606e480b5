#pragma once

#include "repository/Checkout.h"
#include "repository/Program.h"

namespace podwright::repository {

/// The commit that a fix goes on top of.
struct Base
{
    QString ref; // `refs/remotes/origin/main`
    QString commit;
    QString branch; // `main`
    QString remote; // Empty when the clone has none.
    Messages notes;
};

/// The user's clone, through the user's own git. Its working tree, its index and its branches stay as they are.
class Clone
{
public:
    /// `folder` is the clone, or the folder or file within it to look in.
    static Result<Clone> open(const QString &folder, const std::stop_token &stop);

    /// Fetches first. `deployed` is the branch that a GitOps tool follows, `HEAD` for the remote's default, or empty
    /// for the branch that is checked out.
    Result<Base> base(const QString &deployed) const;
    Result<std::shared_ptr<Checkout>> checkOut(const Base &base) const;
    /// Those of these files that have changes in the user's working tree.
    QStringList uncommitted(const QStringList &files) const;

    /// Commits these files of the checkout on a new branch, and gives its name: `wanted`, or that with a number.
    /// A branch that has just this change already is taken as it is. Refuses when the base has moved.
    Result<QString> commit(const Checkout &checkout, const Base &base, const QStringList &files, const QString &wanted,
                           const QString &message) const;
    /// Never by force. Gives the address at which to open a pull request, if one is known.
    Result<QString> push(const Base &base, const QString &branch) const;
    QString commitOf(const QString &ref) const;

private:
    Clone(QString top, QString scope, std::stop_token stop)
        : m_top(std::move(top))
        , m_scope(std::move(scope))
        , m_stop(std::move(stop))
    {}

    Program git(const QStringList &arguments) const;
    Program gitOn(const Checkout &checkout, const QStringList &arguments) const;
    /// Empty when git fails.
    QString ask(const QStringList &arguments) const;

    QString m_top;
    QString m_scope;
    std::stop_token m_stop;
};

/// From what the remote said to a push, or else from its address.
QString pullRequestLink(const QString &remarks, const QString &remoteUrl, const QString &base, const QString &branch);

} // namespace podwright::repository
