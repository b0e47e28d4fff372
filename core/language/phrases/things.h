// Things, cells and what stands on them as one says them.
#pragma once

#include "core/language/expression.h"
#include "core/language/keys.h"

#include <string>
#include <vector>

namespace warren {

/// "a, b and c", with `last` for the "and".
std::string seriesOf(std::vector<std::string> parts, std::string_view last);

/// "cave grass" for cave_grass.
std::string spokenName(std::string name);

/// "a wolf or moss", or bare "wolf or moss".
std::string thingsPhrase(const Node& things, const Scope& scope, bool bare = false);

/// Whether all of them are plants or creatures, as far as the scope knows.
bool areAlive(const Node& things, const Scope& scope);

/// "to the left", or "3 ahead and 1 to the right".
std::string offsetPhrase(const Node& offset, const Scope& scope);

/// How a test is meant.
struct Stance {
    bool ofTarget = false;
    bool negated = false;
};

/// For a test of one cell, which may have an `at`: "the cell ahead is free".
std::string contentPhrase(const Node& test, const Key& key, const Scope& scope, Stance stance);

/// For a test with the keys of `count`: "there is no door within 5 cells".
std::string tallyPhrase(const Node& test, const Form& form, const Scope& scope, Stance stance);

} // namespace warren
