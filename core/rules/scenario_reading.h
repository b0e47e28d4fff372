// Reads a scenario and its parts, and fits them to the size that the settings ask for.
#pragma once

#include "core/rules/vocabulary.h"

namespace warren {

Scenario readScenario(const Cast& cast, Shelf& shelf, Vocabulary& vocabulary, Warnings& warnings);

} // namespace warren
