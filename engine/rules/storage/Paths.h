#pragma once

#include "rules/Rules.h"

namespace podwright::rules {

/// The path that a complaint is about: the last one that is not a source file in a stack frame.
QString pathInComplaint(const Patient &p, const QString &line);
bool liesIn(const QString &path, const QString &folder);
/// The position of the deepest mount that covers the path; -1 when none does.
qsizetype mountCovering(const Container &container, const QString &path);
/// Whether images keep their own files there, which a volume would hide.
bool isSystemFolder(const QString &folder);

} // namespace podwright::rules
