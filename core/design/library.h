// The files that ship inside the program.
#pragma once

#include "core/language/design.h"

#include <string>
#include <vector>

namespace warren {

/// Every shipped file of one kind, sorted by name.
const std::vector<Source>& shippedSources(Source::Kind kind);

/// Null if there is none.
const Source* shippedSource(Source::Kind kind, std::string_view name);

/// The sentence under a file's `about` key.
std::string aboutOf(const Source& source);

} // namespace warren
