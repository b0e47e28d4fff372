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

struct alignas(64) Turn {
    Creature* self = nullptr;
    std::uint64_t key = 0;
    RuleSet possible = 0; // By its gates, where it now stands.
    PackedPoint target;
    Quarry quarry;
    Handle handle = Handle::None;
    Tick waits = 0;
    Orientation mirror = 0; // kMirrored while a mirrored variant is at work.
    Facing facingBefore = 0;
    SpeciesId becomes = kNoSpecies;

    /// `who` is a creature's id or a plant's cell.
    void begin(Creature& creature, Handle place, std::uint64_t phaseKey, std::uint64_t who)
    {
        self = &creature;
        key = (phaseKey ^ who) * 0x9e3779b97f4a7c15ULL;
        key ^= key >> 32;
        handle = place;
        waits = 0;
        becomes = kNoSpecies;
    }

    Point cell() const { return self->cell; }
    Orientation orientation() const { return self->facing | mirror; }
    /// One draw. Each step has an odd salt of its own, and the product's high half is the random part.
    std::uint64_t draw(std::uint64_t salt) const { return key * salt; }
    Random random(const Step& step) const { return Random(key + step.salt); }
};

} // namespace warren
