// The key table in words, for tooltips and for the reference page.
#pragma once

#include "core/language/keys.h"

#include <string>

namespace warren {

/// What a key takes, with its limits, such as "a chance from 0 to 1".
std::string takesOf(const Key& key);

/// Every form and word, in Markdown.
std::string referencePage();

} // namespace warren
