// The layers of cells that the engine itself knows. A word or a client declares any other.
#pragma once

#include "core/engine/numbers.h"
#include "core/language/terrain.h"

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
bool kindsAreSound(const World& world, const Design& design);
void carryKindsOver(World& world, const Design& design);
bool objectsAreSound(const World& world, const Design& design);

/// A world has it if its design hasKinds().
inline constexpr Layer<KindId> kKinds({.name = "kinds of terrain", .tag = 22, .isSound = kindsAreSound});

inline constexpr State<std::vector<Object>>
    kObjects({.name = "objects", .tag = 23, .isSound = objectsAreSound});

/// Those that stood on stairs at the end of the last tick, and so have had their chance to climb. Each is
/// mixed with its cell, and they are sorted.
inline constexpr State<std::vector<std::uint64_t>> kOnStairs({.name = "climbers", .tag = 24});

/// How many of a designer's changes have drawn random numbers. They go by this and not by the tick, so a
/// floor is furnished alike however long the others take to dig.
inline constexpr State<std::uint32_t> kFurnishings({.name = "furnishings", .tag = 25});

inline Surface surfaceAt(const World& world, Point cell)
{
    return {terrainAt(world.terrain, cell), world[kKinds].valueOr(cell, kPlain)};
}

/// Its class, and the bits of its kind.
Grounds groundsAt(const World& world, const Design& design, Point cell);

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

constexpr std::array<const Declaration*, 15> kEngineState{
    &kLocks,         &kPlants, &kPlantBornAt, &kPlantRipeAt, &kPlantPhases,
    &kMarks,         &kDugAt,  &kPlantStates, &kPlantValues, &kFields,
    &kSharedNumbers, &kKinds,  &kObjects,     &kOnStairs,    &kFurnishings};

} // namespace warren
