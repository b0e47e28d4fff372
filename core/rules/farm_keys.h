// The key table's rows for farms: the words of orders, and a scenario's `farm` and `goal`.
#pragma once

#include "core/rules/farm_plan.h"
#include "core/rules/keys.h"

namespace warren {

/// The words, followed by those of farms in the order of Gauge.
std::vector<Form> withGauges(std::vector<Form> tests);
/// The same, in the order of Chore.
std::vector<Form> withChores(std::vector<Form> actions);

const Form& formOf(Gauge gauge);
const Form& formOf(Chore chore);

const Form& farmForm();
const Form& goalForm();

} // namespace warren
