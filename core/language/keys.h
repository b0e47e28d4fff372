// The key table: everything that a file can say, described once. Loading, the editor's forms, their tooltips,
// the rules' sentences and the reference page all come from it. Its rows are in keys.cpp and core/words.
#pragma once

#include "core/language/node.h"
#include "core/language/species.h"
#include "core/world/world.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

constexpr int kMaxBirthsInTurn = 4;
constexpr Tick kMaxRegrowth = 100'000; // The engine keeps a ring of this length.

enum class Type {
    Nothing, // A word that stands alone.
    Flag,
    Choice,
    Number,
    Range,  // A number, or {min, max}.
    Bounds, // {min, max}, either of which may be left out.
    Name,
    Names,
    Text,
    Glyph,
    Color,
    Sprite,  // One frame, or a map with the keys of `form`.
    Frames,  // Those of a sprite.
    Palette, // Its signs, each with a colour.
    Offset,
    Things,
    Terrain, // Things, of the terrain only.
    Life,    // Things, of plants and creatures only.
    Species,
    Group,
    Mark,
    Timer,
    State,
    Field,
    Variable, // A memory or a field.
    Cause,
    Pattern,
    Legend,
    Surface,    // One terrain: a class or a kind.
    Picture,    // Rows of terrain signs.
    Signs,      // The legend of one.
    Vaults,     // The names of some.
    Properties, // Those of an object.
    FloorSeeds,
    Tests,
    Target,
    Actions,
    Changes,
    Section,  // A map with the keys of `form`.
    Sections, // A list of those.
    Rules,
    Traits,
    Memory,  // Names with numbers.
    Entries, // Names, each with the keys of `form`.
    Files,   // Names or paths of files with the keys of `form`, or their contents.
    Size,
    Seed,
    Level,
    Point,
    Areas,
    Markers,
    TraitValues,
};

struct Form;

struct Key {
    std::string_view name;
    Type type = Type::Nothing;
    std::string_view help;

    Node fallback; // The default, as it would be written.
    bool required = false;
    std::string_view example; // What the editor starts a required key with, in YAML.
    Unit unit = Unit::Real;
    double min = -1e9;
    double max = 1e9;
    std::vector<std::string> choices;
    Slot slot = Slot::Amount;
    std::optional<Kind> only;
    bool ripeOnly = false; // Plants match only when ripe.
    bool isOfEach = false;
    const Form& (*form)() = nullptr;

    Key(std::string_view name, Type type, std::string_view help);

    Key& orElse(std::string_view text);
    Key& needed(std::string_view start = {});
    /// The editor starts a new word with it, though it is not required.
    Key& suggest(std::string_view start);
    Key& in(Unit measure, double least, double most);
    Key& whole(double least, double most) { return in(Unit::Whole, least, most); }
    Key& ticks(double least = 0) { return in(Unit::Ticks, least, kMaxDuration); }
    Key& energy(double least = -kMaxEnergy / double{kEnergyUnit});
    Key& chance() { return in(Unit::Chance, 0, 1); }
    Key& oneOf(std::vector<std::string> words);
    Key& into(Slot field);
    Key& onlyFor(Kind kind);
    Key& ripe();
    /// For a number that a client adds to species: it may differ from one individual to the next.
    Key& ofEach();
    Key& of(const Form& (*keys)());
};

/// The keys of one kind of map. A word is a form that is known by its first key.
struct Form {
    /// How it reads. `{key}` stands for a value, and a part in square brackets is left out unless its keys
    /// are written.
    std::string_view sentence;
    std::vector<Key> keys;

    std::string_view name() const { return keys.front().name; }
    const Key* find(std::string_view key) const;
    /// For a key that it is known to have.
    const Key& operator[](std::string_view key) const;
};

const Form& speciesForm();
const Form& energyForm();
const Form& traitForm();
const Form& mutationForm();
const Form& spriteForm();
const Form& stateForm();
const Form& fieldForm();
const Form& groupForm();
const Form& ruleForm();
const Form& useForm();
const Form& scenarioForm();
const Form& partForm();
const Form& eventForm();
const Form& terrainForm();
const Form& vaultForm();

/// A word that stands for things whatever species are in play.
struct ThingWord {
    std::string_view name;
    std::string_view help;
    Grounds grounds = 0;
};

std::span<const ThingWord> thingWords();

/// A character of a pattern that needs no legend. `?` and `@` have no grounds.
struct PatternSign {
    char sign = '?';
    std::string_view help;
    Grounds grounds = 0;
};

std::span<const PatternSign> patternSigns();

struct NamedOffset {
    std::string_view name;
    Offset offset;
};

std::span<const NamedOffset> namedOffsets();

/// The signs that every sprite has: clear, its owner's colour, lighter, darker, white and black.
constexpr std::string_view kInkSigns = ".#+-ox";
/// Those that its palette can add.
constexpr std::string_view kPaletteSigns = "abcdefghijklmnpqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

} // namespace warren
