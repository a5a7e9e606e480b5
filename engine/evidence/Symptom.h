#pragma once

#include "kube/Object.h"
#include <QHash>

namespace podwright::evidence {

/// What the user typed, read for names and for the kind of complaint.
class Symptom
{
public:
    /// `isName` knows what the objects in scope are called, so that “check web” differs from “check failed”.
    explicit Symptom(const QString &text, const std::function<bool(const QString &)> &isName = {});

    const QString &text() const { return m_text; }
    /// How surely the text means an object of this name: 0 not at all, up to 100 for the exact name or one of its pods.
    int mentions(const QString &name) const;
    bool names(const QString &name) const { return mentions(name) >= 60; }
    /// Asserts that something is wrong with the object of this name.
    bool complainsOf(const QString &name) const { return complains() && names(name); }
    /// Any text is, unless the whole of it asks for a check. A run with a complaint never ends healthy.
    bool isComplaint() const { return m_isComplaint; }
    /// A complaint that asserts something, and does not merely wonder. Only then is what looks odd taken for a fault.
    bool complains() const { return m_reportsFailure || (m_isComplaint && !m_wonders); }
    /// Says in so many words that something fails or is absent.
    bool reportsFailure() const { return m_reportsFailure; }
    /// A complaint that does not go on to ask whether it is a problem at all. Then a faint sign is worth following.
    bool insists() const { return m_isComplaint && !m_doubts; }
    bool reportsSlowness() const;
    bool reportsUnevenLoad() const;
    /// Whether a text has one of its longer words.
    bool echoes(const QString &text) const;
    /// Complains that requests fail.
    bool reportsConnectionFailure() const;

private:
    int rate(const QString &name) const;

    QString m_text;
    QStringList m_names; // Tokens with their hyphens.
    QStringList m_words;
    mutable QHash<QString, int> m_mentions;
    bool m_isComplaint = false;
    bool m_wonders = false;
    bool m_doubts = false;
    bool m_reportsFailure = false;
};

} // namespace podwright::evidence
