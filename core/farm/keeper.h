// The keeper's moves, which happen between ticks. Any floor's engine will do.
#pragma once

#include "core/farm/refusal.h"
#include "core/farm/work.h"

namespace warren {

/// False if there is none.
struct Keeper {
    const Engine* floor = nullptr;
    CreatureRef who;

    explicit operator bool() const { return floor != nullptr; }
    const Creature* operator->() const { return &floor->creatureAt(who); }
    Labourer worker() const { return {floor->creatureAt(who)}; }
    SpeciesId cargoFor(Chore chore) const { return chore == Chore::Drop ? (*this)->carried : kNoSpecies; }
};

/// The engine need not have a farm.
Keeper keeperOf(const Engine& engine);

Task taskOf(const Engine& engine, const KeeperMove& move);
/// On the keeper's floor. Something that is put down may also be pushed through a door, barred or not.
bool inKeepersReach(const Engine& floor, Point from, const KeeperMove& move);
Refusal refusalOf(const Engine& engine, const KeeperMove& move);

void applyKeeperMove(Engine& engine, const KeeperMove& move);

} // namespace warren
