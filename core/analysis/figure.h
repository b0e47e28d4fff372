// One number of a survey, by the name that conditions, tables and sweeps know it by.
#pragma once

#include "core/analysis/survey.h"

#include <set>

namespace warren {

/// What a design's levels can hold.
struct Inventory {
    Inventory() = default;
    explicit Inventory(const Design& design) { add(design); }

    std::set<std::string> objects; // Their types.
    std::set<std::string> kinds;
    int floors = 1;
    bool isFurnished = false; // It has several floors, or objects other than markers.

    void add(const Design& design);
    /// For what was put there by hand.
    void add(const World& world);
};

struct LevelFigure {
    enum class Of { Layout, Solvable, Steps, Unreachable, WaysRound, Gaps, Count, Nearest, Cells };

    Of of = Of::Layout;
    std::string name;
    std::string label;
    std::string help;
    std::string subject; // For the last three: a type of object, or a kind of terrain.
    const LevelMetric* metric = nullptr;

    /// `floor` counts from 1. With 0 it is of the whole, or if it is about the layout, of the first floor.
    /// Not a number for the steps to what cannot be reached, or for a floor that is not there.
    double valueIn(const Survey& survey, int floor = 0) const;
    /// For people to read.
    std::string textOf(double value) const;
};

/// Those that any level has beside its metrics.
std::vector<LevelFigure> playFigures();
/// A type's count, the steps to the nearest of it, and a kind's cells.
LevelFigure countFigure(const std::string& type);
LevelFigure nearestFigure(const std::string& type);
LevelFigure cellsFigure(const std::string& kind);

/// The metrics, and then whatever else is worth offering for such a design.
std::vector<LevelFigure> figuresOf(const Inventory& inventory);

/// Also takes a singular for a plural, or the reverse, in any case and with `-` or a space for `_`.
std::optional<LevelFigure> findFigure(std::string_view name, const Inventory& inventory);
/// Throws an InputError that suggests the nearest name.
LevelFigure figureNamed(std::string_view name, const Inventory& inventory);

/// A name in the singular and the plural, in lower case and with a space for each `_` or `-`.
std::vector<std::string> spellingsOf(std::string_view name);
/// The first of those.
std::string plainlySpelt(std::string_view name);

/// Throws InputError if there is no floor of this number. 0 passes.
void checkFloor(int floor, int floors);

} // namespace warren
