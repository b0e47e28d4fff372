// What is known of one creature's or plant's turn while it is being taken.
#pragma once

#include "core/sim/occupancy.h"
#include "core/sim/program.h"
#include "core/world/random.h"

namespace warren {

struct Quarry {
    SpeciesId species = kNoSpecies;
    Handle handle = Handle::None;

    explicit operator bool() const { return species != kNoSpecies; }
};

struct Turn {
    Creature* self = nullptr;
    std::uint64_t key = 0;
    Point target;
    Quarry quarry;
    Handle handle = Handle::None;
    Tick takes = 0;
    Tick waits = 0;
    std::uint8_t activity = 0;
    Orientation mirror = 0; // kMirrored while a mirrored variant is at work.
    Facing facingBefore = 0;
    SpeciesId becomes = kNoSpecies;

    Point cell() const { return self->cell; }
    Orientation orientation() const { return self->facing | mirror; }
    Random random(const Step& step) const { return Random(key + step.salt); }
};

} // namespace warren
