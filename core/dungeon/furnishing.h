// What the changes that furnish a floor have in common.
#pragma once

#include "core/analysis/cell_groups.h"
#include "core/engine/engine.h"
#include "core/world/random.h"

namespace warren {

/// For one change.
Random nextDraws(Engine& engine);

template <class T>
const T& anyOf(const std::vector<T>& items, Random& random)
{
    return items[random.below(static_cast<int>(items.size()))];
}

/// Whether it has objects or stairs, and a change has chosen cells on it.
bool isFurnished(const Engine& engine);

/// The boxes of all vaults, or of those with a name.
CellSet vaultCellsOf(const World& world, std::string_view name = {});
/// Floor that holds no stairs and no object.
bool isVacant(const Engine& engine, Point cell);
inline bool isLocked(const World& world, Point cell)
{
    return world[kLocks].valueOr(cell, Lock::None) != Lock::None;
}

/// Warns, and adds none, if the floor would have too many.
bool addObjects(Engine& engine, std::vector<Object> objects, const Place& place);
/// Makes an object of a start or an exit that has only been worked out, so that it stays where it is.
void pinEnd(Engine& engine, std::string_view type, const Place& place);

} // namespace warren
