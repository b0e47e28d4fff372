// The key table's rows for farms: the words of orders, and a scenario's `farm`, `goal` and `milestones`.
#pragma once

#include "core/farm/plan.h"
#include "core/language/word.h"

namespace warren {

/// In the order of Gauge, and of Chore.
std::vector<Word> gaugeWords();
std::vector<Word> choreWords();

const Word& wordOf(Chore chore);
std::optional<Chore> choreNamed(std::string_view name);

const Form& farmForm();
const Form& goalForm();
const Form& milestoneForm();

} // namespace warren
