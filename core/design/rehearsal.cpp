#include "core/design/rehearsal.h"

#include "core/dungeon/vaults.h"
#include "core/engine/layers.h"

#include <algorithm>
#include <ranges>

namespace warren {
namespace {

constexpr int kMostPinnedVaults = 20;
constexpr Tick kRoundTicks = 100;
constexpr Tick kLeastGain = 1000;

using Edits = std::span<const LoggedEditPtr>;

bool isChange(const LoggedEditPtr& logged)
{
    return std::holds_alternative<Change>(logged->edit);
}

bool isLateFurnishing(const LoggedEditPtr& logged)
{
    const auto* change = std::get_if<Change>(&logged->edit);
    return change && logged->tick > 0 && needsItsTick(*change);
}

bool changesLife(const LoggedEditPtr& logged)
{
    const auto* change = std::get_if<Change>(&logged->edit);
    return change && !needsItsTick(*change) && !std::holds_alternative<Paint>(*change) &&
           !std::holds_alternative<ObjectPlacement>(*change);
}

template <class Look>
void lookAtTick(const History& history, Tick tick, Look look)
{
    history.replay(tick, tick, [&](Simulation& simulation) {
        look(simulation);
        return false;
    });
}

/// With the same events behind it, so that none comes on the other side of the furnishing.
bool isSameLevel(const World& one, const World& other)
{
    const auto isDone = [](Tick state) { return state == kEventDone; };
    return one.terrain == other.terrain && one[kKinds] == other[kKinds] && one[kLocks] == other[kLocks] &&
           one[kObjects] == other[kObjects] &&
           std::ranges::equal(one.events, other.events, {}, isDone, isDone);
}

bool givesLevel(const History& history, Tick tick, Edits edits, const Dungeon& level)
{
    bool isSame = false;
    lookAtTick(history, tick, [&](Simulation& trial) {
        for (const LoggedEditPtr& logged : edits)
            if (isChange(logged) || std::holds_alternative<DesignPtr>(logged->edit))
                applyEdit(trial, logged->edit);
        isSame = std::ranges::equal(trial.floors(), level, isSameLevel);
    });
    return isSame;
}

/// Creatures can be in a vault's way, and events may be yet to come, so it tries ever later ticks.
std::optional<Tick> earlierTickFor(const History& history, Edits edits, Tick notBefore)
{
    const Tick latest = edits.front()->tick - kLeastGain;
    if (notBefore > latest)
        return std::nullopt;
    Tick first = notBefore;
    lookAtTick(history, edits.front()->tick - 1, [&](const Simulation& before) {
        first = std::max(first, before.terrainChangedAt() + kStillTicks);
    });
    first = (first + kRoundTicks - 1) / kRoundTicks * kRoundTicks;
    if (first > latest)
        return std::nullopt;
    Dungeon level;
    lookAtTick(history, edits.back()->tick, [&](Simulation& after) { level = after.floors().copy(); });
    for (Tick wait = 0; wait <= latest - first; wait += std::max(wait, kRoundTicks))
        if (givesLevel(history, first + wait, edits, level))
            return first + wait;
    return std::nullopt;
}

} // namespace

std::vector<Change> pinned(const Change& change, Simulation& simulation, const DesignPtr& revision)
{
    const auto* wanted = std::get_if<VaultPlacement>(&change);
    if (!wanted || wanted->at || wanted->count > kMostPinnedVaults)
        return {change};
    Simulation trial(simulation.design(), simulation.floors(), 1);
    trial.lookAt(simulation.floorInView());
    if (revision)
        trial.adopt(revision);
    const std::size_t known = trial.world()[kObjects].size();
    // A file cannot say which way a vault is turned.
    trial.apply(VaultPlacement{
        .names = wanted->names, .count = wanted->count, .asDrawn = true, .floor = trial.floorInView() + 1});
    std::vector<Change> changes;
    Removal clearing; // It finds nobody now, but at another tick or on another seed they would be in the way.
    for (const Object& object : trial.world()[kObjects] | std::views::drop(known)) {
        if (object.type != kVaultType)
            continue;
        changes.emplace_back(
            VaultPlacement{.names = {std::string(object["name"])}, .at = object.cell, .asDrawn = true});
        clearing.areas.push_back(withMargin(areaOf(object)));
    }
    if (std::ssize(changes) != wanted->count)
        return {change};
    for (const SpeciesId id : trial.design()->listed)
        clearing.species[id] = trial.design()->species[id].kind != Kind::Plant;
    if (clearing.species.any())
        changes.emplace(changes.begin(), std::move(clearing));
    return changes;
}

Hastening hasteningOf(const History& history)
{
    const Edits all = history.edits();
    Edits edits = all.subspan(history.absorbedEdits());
    while (!edits.empty() && !isChange(edits.back()))
        edits = edits.first(edits.size() - 1);
    const auto furnishing = std::ranges::find_if(edits, isLateFurnishing);
    if (furnishing == edits.end())
        return {};

    // What was done to the living before then keeps its tick.
    std::size_t index = 0;
    for (std::size_t one = 0; edits[one]->tick < (*furnishing)->tick; ++one)
        index = changesLife(edits[one]) ? one + 1 : index;
    for (const Tick exact = std::max(history.firstTick(), history.firstExactTick()); index < edits.size();
         ++index) {
        const std::size_t earlier = history.absorbedEdits() + index;
        const Tick notBefore = std::max(exact, earlier == 0 ? 0 : all[earlier - 1]->tick) + 1;
        if (const std::optional<Tick> tick = earlierTickFor(history, edits.subspan(index), notBefore))
            return {edits[index]->tick, *tick};
    }
    return {};
}

} // namespace warren
