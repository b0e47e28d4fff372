// Reads what the key table's rows for farms describe.
#pragma once

#include "core/rules/vocabulary.h"

#include <functional>

namespace warren {

/// Says which Gauge or Chore a clause is, once its keys are read.
void finishFarmClause(Clause& clause, const Node& node, const Design& design);

/// Reads the `farm` and `goal` of a scenario, whose parts fill in the farm's keys that it leaves out. Null if
/// there is no farm. `areas` reads a value of Type::Areas.
std::shared_ptr<const FarmPlan> readFarm(const Cast& cast, Vocabulary& vocabulary,
                                         const std::function<std::vector<Rect>(const Node&)>& areas);

} // namespace warren
