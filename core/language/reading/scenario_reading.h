// Reads a scenario and its parts, and fits them to the size that the settings ask for.
#pragma once

#include "core/language/reading/vocabulary.h"

namespace warren {

void readScenario(Design& design, const Cast& cast, Shelf& shelf, Vocabulary& vocabulary);

Size sizeOf(const Node& node);
std::uint64_t seedOf(const Node& node);

} // namespace warren
