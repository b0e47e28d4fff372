// One immutable revision of everything that a designer wrote: the texts, and what they were read as.
#pragma once

#include "core/io/input_error.h"
#include "core/language/field.h"
#include "core/language/scenario.h"
#include "core/language/species.h"
#include "core/world/extras.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

class Declaration;
class YamlCache;
struct DrawnLevel;

constexpr int kMaxMarkKinds = 32;

/// The text of one file. Editing a design means changing a text and reading the design again.
struct Source {
    /// Snapshots store these numbers. A Part is a list of species and events that scenarios include, and a
    /// Floor is a scenario that a dungeon names.
    enum class Kind : std::uint8_t {
        Scenario = 0,
        Part = 1,
        Species = 2,
        Group = 3,
        Level = 4,
        Floor = 5,
        Terrain = 6,
        Vault = 7
    };

    Kind kind = Kind::Scenario;
    std::string name; // As other files refer to it.
    std::string path; // For messages. For a shipped file, its path in the project.
    std::string text;
    bool shipped = false;
    std::vector<std::string> tilesets; // The paths of the further files that a level was read from.

    bool operator==(const Source&) const = default;
};

/// Names a source within its design, whatever its text and its path. A design has one scenario.
using SourceId = std::pair<Source::Kind, std::string>;

inline SourceId idOf(const Source& source)
{
    return {source.kind, source.kind == Source::Kind::Scenario ? "" : source.name};
}

struct Sources {
    std::vector<Source> files; // The scenario, then every file that it needs.
    /// Species and tags that rules mention and that exist only outside this design. They match nothing.
    std::vector<std::string> outsideNames;

    std::shared_ptr<YamlCache> parsed; // Shared by all revisions. May be null.

    /// Null if there is none.
    const Source* find(const SourceId& id) const;
    bool operator==(const Sources& other) const
    {
        return files == other.files && outsideNames == other.outsideNames;
    }
};

/// SPECIES.TRAIT, or the name alone for one of the scenario's.
inline std::string traitKey(const std::string& species, const std::string& trait)
{
    return species.empty() ? trait : species + '.' + trait;
}

inline std::pair<std::string, std::string> partsOfTraitKey(const std::string& key)
{
    const std::size_t dot = key.rfind('.');
    return {dot == std::string::npos ? "" : key.substr(0, dot), key.substr(dot + 1)};
}

struct TraitValue {
    std::string species; // Empty for one of the scenario's.
    std::string trait;
    double value = 0;

    std::string key() const { return traitKey(species, trait); }
    bool operator==(const TraitValue&) const = default;
};

/// What the command line or the toolbar changes without touching a file.
struct Settings {
    std::optional<std::uint64_t> seed;
    std::optional<Size> size;
    std::shared_ptr<const Level> level;
    std::shared_ptr<const std::vector<DrawnLevel>> drawn; // That level in full, and any floors below it.
    std::vector<TraitValue> traits;                       // A later one wins.
    std::vector<std::string> without;                     // Species or tags.
    bool stretchesDrawing = false; // Another size stretches what is painted, as it did in a snapshot of 0.1.

    bool operator==(const Settings&) const = default;
};

/// The causes of death that the engine itself gives. They open every roster's list, in this order.
enum class Cause : std::uint8_t { Starved, OldAge, Eaten, Replaced, Unsuited, Taken, Removed };

/// The names behind the numbers in a world. A later revision only appends or renames, so numbers are stable.
struct Roster {
    std::vector<std::string> species;
    std::vector<std::string> marks;
    std::vector<std::string> activities{"other"};
    std::vector<std::string> causes{"starved",  "old_age", "eaten",  "replaced",
                                    "unsuited", "taken",   "removed"};
    std::vector<std::string> states{""};
    std::vector<std::string> terrains{"", "stairs_down", "stairs_up"};

    bool operator==(const Roster&) const = default;
};

struct Design {
    Sources sources;
    Settings settings;
    Roster roster;

    Scenario scenario;             // With the settings applied.
    std::vector<Species> species;  // By id.
    std::vector<SpeciesId> listed; // All but the deleted, as they act and are shown.
    std::vector<Look> looks;       // Those of the species, and then of the states that have their own.
    std::vector<Trait> traits;     // These two are the scenario's, which all species read.
    std::vector<Memory> memory;
    std::vector<Field> fields;
    std::vector<TerrainKind> terrains; // By KindId.
    std::vector<KindSet> kindSets;     // Those that have a bit of Grounds, from the top bit down.
    std::vector<Vault> vaults;
    std::vector<const Declaration*> state; // What its words need of a world.
    Extras extras;                         // What clients have read.
    /// Equal for revisions that differ only in what cannot change a run, such as looks and comments.
    std::uint64_t fingerprint = 0;
    Warnings warnings;

    /// Whether its worlds need a kind for each cell.
    bool hasKinds() const;
    /// A class, or a kind that is in play.
    std::optional<Surface> surfaceNamed(std::string_view name) const;
    std::optional<Surface> surfaceWithSign(char sign) const;
    std::string_view nameOf(Surface surface) const;
    char signOf(Surface surface) const;
    /// The classes, and then the kinds in play, without the stairs.
    std::vector<Surface> surfaces() const;
    /// Null if there is none.
    const Vault* vaultNamed(std::string_view name) const;

    /// Throws an InputError that suggests the nearest name.
    SpeciesId speciesNamed(std::string_view name) const;
    /// Those of a species, or with no name the scenario's. Throws likewise.
    const std::vector<Trait>& traitsOf(std::string_view speciesName) const
    {
        return speciesName.empty() ? traits : species[speciesNamed(speciesName)].traits;
    }
    LookId lookOf(SpeciesId id, StateId state) const
    {
        const SpeciesState* found = species[id].state(state);
        return found ? found->lookId : id;
    }
    /// The species with this name or tag. Throws likewise.
    SpeciesSet speciesMatching(std::string_view nameOrTag) const;
    /// For an unknown name. Throws an InputError with the stateHint() if there is one.
    void checkIsNoState(std::string_view name, const Place& place = {}) const;
};

using DesignPtr = std::shared_ptr<const Design>;

/// Throws an InputError that suggests the nearest name.
const Trait& traitNamed(const Design& design, const std::string& species, const std::string& trait);

/// For a name of the form SPECIES_STATE: what to write instead.
std::string stateHint(std::string_view species, std::string_view state);

/// An inherited trait or a memory: a number that each of a species has for itself.
struct OwnNumber {
    SpeciesId species = 0;
    std::string name;
    std::string key; // SPECIES.NAME
    std::size_t column = 0;
    std::optional<Heredity> heredity;
};

/// Those of all species, as they are listed, or of one.
std::vector<OwnNumber> ownNumbersOf(const Design& design, SpeciesId only = kNoSpecies);
std::vector<OwnNumber> inheritedTraitsOf(const Design& design, SpeciesId only = kNoSpecies);
/// Throws an InputError that suggests the nearest key.
OwnNumber numberWithKey(std::span<const OwnNumber> numbers, std::string_view key, std::string_view what);

/// What a map can be coloured by: the names of the fields, and the keys of the own numbers.
std::vector<std::string> overlaysOf(const Design& design);

} // namespace warren
