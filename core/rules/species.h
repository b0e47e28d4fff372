// A species as its file gives it, checked, with rule groups spliced in and traits replaced by their values.
#pragma once

#include "core/rules/clause.h"

#include <array>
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

    std::int32_t harvest = 0; // What one adds to a farm's stock,
    std::int32_t cost = 1;    // and what it takes to sow, lay or hire one.

    std::vector<Rule> rules;
};

} // namespace warren
