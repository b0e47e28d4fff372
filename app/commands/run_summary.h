// What `run` says of the world that it ends on, for people and for scripts.
#pragma once

#include "core/history/branch.h"

#include <QJsonObject>

#include <string>

namespace warren {

std::string summaryText(Simulation& simulation);
/// A line on why each species died out that is gone at the end.
std::string extinctionsText(const Simulation& simulation, const Branch& past);
QJsonObject summaryJson(Simulation& simulation);

} // namespace warren
