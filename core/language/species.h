// A species as its file gives it, checked, with rule groups spliced in and traits replaced by their values.
#pragma once

#include "core/language/clause.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace warren {

enum class Kind { Creature, Plant };

constexpr int kSpriteSide = 8;

/// One pixel of a sprite. Colour, Light and Dark are shades of the species' colour.
enum class Ink : std::uint8_t { Clear, Colour, Light, Dark, White, Black };

using Sprite = std::array<Ink, kSpriteSide * kSpriteSide>;

struct Look {
    std::string glyph;       // One character, in UTF-8.
    std::uint32_t color = 0; // 0xRRGGBB
    std::optional<Sprite> sprite;
};

struct Trait {
    std::string name;
    std::string about;
    double value = 0;
    std::optional<double> min;
    std::optional<double> max;
};

constexpr int kMaxRules = 200;

struct Rule {
    std::string name;
    std::string group; // The rule group that it came from, if any.
    Place place;
    std::uint8_t activity = 0; // An index into the roster's activities.
    bool disabled = false;
    Chance chance = kCertain;
    std::vector<Clause> tests;
    Pattern pattern;
    bool rotate = false;
    bool mirror = false;
    std::optional<Clause> target;
    std::vector<Clause> targetTests;
    std::vector<Clause> actions;
    Tick takes = 0; // 0 for the species' pace.
    bool continues = false;
};

/// A number that each creature of a species has, because one of its words asks for it.
struct Column {
    std::string name;    // Its id across edits and in snapshots.
    bool isTick = false; // It starts as the tick of the creature's appearing, and is never in the future.

    auto operator<=>(const Column&) const = default;
};

/// The column that stands in for a tick that a rule asks of its target, and that the target does not keep.
constexpr std::string_view kAppearance = "appeared";

struct Species {
    std::string name;
    std::string about;
    Place place;
    Kind kind = Kind::Creature;
    Look look;
    std::vector<std::string> tags;
    std::vector<Trait> traits;

    /// Left out with `--without`, or deleted by an edit. It keeps its id and never appears.
    bool absent = false;
    /// Deleted by an edit, so only its name is known and no list shows it.
    bool deleted = false;

    Tick pace = 1;
    Tick lifespan = 0; // 0 for no limit.
    Grounds passes = kOpenGround;
    bool visible = true;
    std::vector<Clause> habitat;

    Range startEnergy;
    Energy upkeep = 0;
    Energy maxEnergy = kMaxEnergy;
    bool solid = false;
    Things swapsWith;
    Things diet;

    Range regrow; // {0, 0} for a plant that is always ripe and dies when eaten.
    Chance roots = kCertain;
    bool countsRipe = false;

    std::map<std::string_view, std::int32_t> clientNumbers; // By the keys that clients add.

    std::vector<Rule> rules;

    // These follow from the words that it uses.
    std::vector<Column> columns; // Sorted.
    bool digs = false;           // It changes the terrain.
    int habitatReach = 0;
    int reach = 0; // Of a whole turn.

    /// Its index, or the number of columns if there is none of this name.
    std::size_t column(std::string_view wanted) const
    {
        return std::ranges::find(columns, wanted, &Column::name) - columns.begin();
    }
};

} // namespace warren
