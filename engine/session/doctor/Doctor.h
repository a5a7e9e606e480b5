#pragma once

#include "session/Runner.h"

namespace podwright::session {

/// One link between this machine and a diagnosis.
struct Check
{
    enum class Outcome { Ok, Warning, Failed, Skipped };
    QString link; // file, credentials, tls, version, permissions or model.
    QString title;
    Outcome outcome = Outcome::Skipped;
    QString text;   // What was found. Redacted.
    QString advice; // What to do, unless all is well.

    static void fields(auto &self, auto &&field)
    {
        field("link", self.link);
        field("title", self.title);
        field("outcome", self.outcome);
        field("text", self.text);
        field("advice", self.advice);
    }
};

inline QStringList enumNames(Check::Outcome /*tag*/)
{
    return {"ok", "warning", "failed", "skipped"};
}

/// Checks each link in turn, and skips those that rest on one that failed. Changes nothing. Blocks; `ns` is as for
/// Runner::diagnose(). `onCheck` gets each as it ends.
QList<Check> checkLinks(Target target, const std::optional<QString> &ns, const RunnerOptions &options,
                        const std::function<void(const Check &)> &onCheck, const std::stop_token &stop);

} // namespace podwright::session
