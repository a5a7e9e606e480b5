#include "diagnosis/model/Slips.h"

#include "base/Lists.h"
#include "base/Resemblance.h"
#include "base/Text.h"

namespace podwright::diagnosis {

std::optional<QString> slipFor(const QString &wanted, const QStringList &candidates)
{
    const std::optional<QString> meant = candidates.contains(wanted) ? std::nullopt : nearMiss(wanted, candidates);
    if (!meant || editDistance(meant->toLower(), wanted.toLower()) > 2)
        return {};
    // Short terms of the trade, and single letters, lie a slip apart from each other.
    const QStringList terms =
        captureAll(wanted.toLower(), R"((?<![a-z])(ssd|hdd|rw[ox]|rox|[lzg]rs|[xzne]fs|ebs|[cgt]pu|[a-z])(?![a-z]))");
    const QStringList words = captureAll(meant->toLower(), "[a-z]+");
    const bool keepsTerms = allOf(terms, [&](const QString &term) {
        return term.size() == 1 ? words.contains(term) : meant->contains(term, Qt::CaseInsensitive);
    });
    return keepsTerms ? meant : std::nullopt;
}

} // namespace podwright::diagnosis
