// Numbers, expressions and limits as one says them.
#pragma once

#include "core/language/expression.h"
#include "core/language/keys.h"

#include <string>

namespace warren {

/// What it comes to, if that is the same for everyone and at every tick.
std::optional<double> fixedValueOf(const Node& number, const Scope& scope);

/// Such as "20 ticks (chewing)". A unit that has a plural ends in "(s)".
std::string numberPhrase(const Node& number, const Key& key, std::string_view unit, const Scope& scope);

/// Such as "at least 5" or "between 2 and 5". One of the limits may be empty.
std::string limitsPhrase(const Node& min, const Node& max, const Key& key, std::string_view unit,
                         const Scope& scope, bool negated = false);

} // namespace warren
