// The key table's rows for farms: the words of orders, and a scenario's `farm` and `goal`.
#pragma once

#include "core/farm/plan.h"
#include "core/language/word.h"

namespace warren {

/// In the order of Gauge, and of Chore.
std::vector<Word> gaugeWords();
std::vector<Word> choreWords();

const Form& formOf(Chore chore);

const Form& farmForm();
const Form& goalForm();

} // namespace warren
