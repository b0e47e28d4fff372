// The layers of cells that the engine itself knows. A word or a client declares any other.
#pragma once

#include "core/engine/numbers.h"

namespace warren {

/// A shut door is as good as rock. Snapshots store these numbers.
enum class Lock : std::uint8_t { None, AgainstDiggers, Shut };

struct Mark {
    Tick until = 0;          // The first tick at which it is gone.
    std::uint32_t owner = 0; // The low half of the id of whoever laid it.
    std::uint32_t kind = 0;  // An index into the roster's marks.

    bool operator==(const Mark&) const = default;
};

template <>
inline constexpr bool kStoredInColumns<Mark> = true;

template <class Io>
void describe(Io& io, Mark& mark)
{
    io(1, mark.until);
    io(2, mark.owner);
    io(3, mark.kind);
}

bool plantsAreSound(const World& world, const Design& design);
void carryPlantsOver(World& world, const Design& design);
bool marksAreSound(const World& world, const Design& design);

inline constexpr Layer<Lock> kLocks({.name = "locks", .tag = 5});

/// A world has these three if its design has a plant. A plant is ripe from the end of the tick in the last.
inline constexpr Layer<SpeciesId>
    kPlants({.name = "plants", .tag = 6, .isSound = plantsAreSound, .carryOver = carryPlantsOver},
            kNoSpecies);
inline constexpr Layer<Tick> kPlantBornAt({.name = "plants' births", .tag = 7});
inline constexpr Layer<Tick> kPlantRipeAt({.name = "plants' ripening", .tag = 8});

/// Where in its pace a plant that has moved takes its turn, in 65536ths. For the others, which have 0, it
/// follows from the seed, the cell and the birth.
inline constexpr Layer<std::uint16_t> kPlantPhases({.name = "plants' phases", .tag = 17});

inline constexpr Layer<Mark> kMarks({.name = "marks", .tag = 9, .isSound = marksAreSound});

/// When each cell's terrain last changed.
inline constexpr Layer<Tick> kDugAt({.name = "times of digging", .tag = 14, .isRecord = true});

constexpr std::array<const Declaration*, 11> kEngineState{
    &kLocks, &kPlants,      &kPlantBornAt, &kPlantRipeAt, &kPlantPhases,  &kMarks,
    &kDugAt, &kPlantStates, &kPlantValues, &kFields,      &kSharedNumbers};

} // namespace warren
