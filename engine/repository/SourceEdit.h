#pragma once

#include "base/Redactor.h"
#include "repository/Proof.h"

namespace podwright::repository {

/// The edits to a checkout that make its render have a repair.
struct SourceEdit
{
    Files originals;    // What the edited files held before. Empty when the source has the repair already.
    QStringList proofs; // How it was rendered.
    QList<Difference> derived;
    Messages cautions;
};

/// Finds where each change belongs, makes it in the checkout, and proves it by rendering. An error says why one cannot
/// be placed or proved. The redactor learns the secrets that are rendered.
Result<SourceEdit> editSource(Checkout &checkout, const QList<Repair> &repairs, Redactor &redactor,
                              const std::stop_token &stop);

} // namespace podwright::repository
