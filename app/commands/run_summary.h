// What `run` says of the world that it ends on, for people and for scripts.
#pragma once

#include "core/sim/simulation.h"

#include <QJsonObject>

#include <string>

namespace warren {

std::string summaryText(Simulation& simulation);
QJsonObject summaryJson(Simulation& simulation);

} // namespace warren
