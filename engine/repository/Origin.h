#pragma once

#include "repository/Recipe.h"

namespace podwright::repository {

/// The one recipe by which the repaired object was made. An error says that there is none, or more than one.
Result<std::shared_ptr<Recipe>> originOf(Checkout &checkout, const Repair &repair, const std::stop_token &stop);

} // namespace podwright::repository
