#pragma once

#include "kube/Object.h"

namespace podwright::diagnosis {

/// What the user typed, read for names and for the kind of complaint.
class Symptom
{
public:
    explicit Symptom(const QString &text);

    const QString &text() const { return m_text; }
    /// How surely the text means an object of this name: 0 not at all, up to 100 for the exact name or one of its pods.
    int mentions(const QString &name) const;
    bool names(const QString &name) const { return mentions(name) >= 60; }
    /// Says that something is wrong now, as opposed to asking whether all is well.
    bool complains() const { return m_complains; }
    /// Complains that requests fail.
    bool reportsConnectionFailure() const;
    /// Complains of something that healthy pods do not disprove, such as slowness or wrong answers.
    bool reportsUnseenFailure() const;

private:
    QString m_text;
    QStringList m_names; // Tokens with their hyphens.
    QStringList m_words;
    bool m_complains = false;
};

} // namespace podwright::diagnosis
