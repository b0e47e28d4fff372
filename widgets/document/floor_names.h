// What the window calls the floors of a dungeon, which it counts from 0 and the user from 1.
#pragma once

#include "core/language/design.h"
#include "core/world/creature.h"

#include <QString>

namespace warren {

/// Such as "ant-nest". Empty for a floor that has only its number.
QString floorName(const Design& design, int floor);

/// "Floor 2: ant-nest".
QString floorTitle(const Design& design, int floor);

/// "7", or in a dungeon "7 from floor 2", since each floor numbers those that start life on it.
QString creatureNumber(CreatureId id, const Design& design);

} // namespace warren
