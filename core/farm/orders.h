// A chore as an action of a rule: find the work, walk there, and ask for it to be done.
#pragma once

#include "core/engine/choices.h"
#include "core/engine/turn.h"
#include "core/farm/refusal.h"
#include "core/farm/work.h"

namespace warren {

bool canFollowOrder(const Turn& turn, const Step& step);
bool followOrder(Turn& turn, const Step& step);

/// After the turns: does what was asked for, if it can still be done.
void finishErrand(Engine& engine, const Errand& errand, CreatureRef who, Point cell);

inline Take takeOf(const Errand& errand)
{
    return errand.task.chore == Chore::Harvest ? static_cast<Take>(errand.clause.amount) : Take::Any;
}

/// An errand takes the lowest first.
inline std::int32_t rankOf(const Errand& errand, std::int32_t harvest)
{
    return takeOf(errand) == Take::Smallest ? harvest : -harvest;
}

/// For a cell of the floor that has its zone.
bool isWorkAt(const Engine& engine, const Errand& errand, Point cell, SpeciesId cargo, std::int32_t cutoff);

/// The errand itself, or its delivery if the worker has something to deliver.
const Errand& legOf(const Engine& engine, const Errand& errand, const Labourer& worker);

/// The first step towards an errand's work, or the work itself if that is in reach.
struct Heading {
    Refusal refusal = Refusal::None;
    Point step;
    std::optional<Point> work;
    int inReach = kNoErrand; // What it can do now: the errand, or taking the stairs towards it.
};

/// For an errand that has a map, whether or not it may be done now. Of equally good ways it takes the first
/// of `sides`.
Heading wayTo(const Engine& engine, const Errand& errand, const Labourer& worker, Sides sides = {0, 1, 2, 3});

Heading headingOf(const Engine& engine, const Errand& errand, const Labourer& worker,
                  Sides sides = {0, 1, 2, 3});

} // namespace warren
