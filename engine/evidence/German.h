#pragma once

#include <QString>

namespace podwright::evidence {

/// Puts the English words that the rules listen for in the place of German ones. This is no translation: all else
/// stays, and so does an English text.
QString withEnglishComplaints(QString symptom);

} // namespace podwright::evidence
