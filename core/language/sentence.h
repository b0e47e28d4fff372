// Says in plain words what a rule, test, action or event does, from the key table's sentences.
#pragma once

#include "core/language/keys.h"

#include <string>

namespace warren {

/// A part of a sentence, in lower case.
std::string phraseOf(const Node& node, const Form& form);

/// With a capital and a full stop.
std::string sentenceOf(const Node& node, const Form& form);

} // namespace warren
