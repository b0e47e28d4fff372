// The words that are no part of a rule: changes, and the names of things, signs and cells.
#include "core/language/keys.h"
#include "core/language/word.h"

#include <algorithm>
#include <array>

namespace warren {

std::vector<Word> changeWords()
{
    const Key area("area", Type::Areas, "Where. Without it, the whole level.");
    return {
        {{"release [{count} ]{release}[ on {density} of the cells][ at {at}][ in {area}][, {state}]",
          {Key("release", Type::Species, "Puts creatures or plants on cells that suit them.").needed(),
           Key("count", Type::Number, "How many. Under start, it scales with the level's area.")
               .whole(0, 1'000'000)
               .orElse("1"),
           Key("density", Type::Number,
               "In place of a count, the chance of one on each free cell that suits it. A later release "
               "finds fewer, so give rivals counts.")
               .chance(),
           Key("at", Type::Point,
               "All start here or as near as they can. In solid rock the cell is dug for them."),
           area, Key("ripe", Type::Number, "The share of the plants that start ripe.").chance().orElse("1"),
           Key("age", Type::Range, "Their age at the start.").ticks().orElse("0"),
           Key("facing", Type::Choice,
               "Where the creatures look; north is up. Without it, each faces any way.")
               .oneOf({"north", "east", "south", "west"}),
           Key("state", Type::State, "The state that they start in, in place of the first.")}},
         {}},
        {{"paint {paint}[ in {area}]",
          {Key("paint", Type::Choice, "Changes the terrain, or locks it against diggers.")
               .oneOf({"bedrock", "rock", "floor", "door", "lock", "unlock"})
               .needed("floor"),
           area,
           Key("stretches", Type::Flag,
               "At another size its areas stretch with the level. Otherwise they move, and keep their shape.")
               .orElse("false")}},
         {}},
        {{"remove {remove}[ in {area}]",
          {Key("remove", Type::Life, "Takes these off the level.").needed("creature"), area}},
         {}},
        {{"set {set} to {to}[ in {area}]",
          {Key("set", Type::Variable, "Sets the scenario's memory, or a field.").needed(),
           Key("to", Type::Number, "The new value. For a field it is worked out for each cell.").needed("1"),
           area}},
         {}},
        {{"add {amount} to {add}[ in {area}]",
          {Key("add", Type::Variable, "Adds to the scenario's memory, or to a field.").needed(),
           Key("amount", Type::Number, "How much.").orElse("1"), area}},
         {}},
    };
}

std::span<const ThingWord> thingWords()
{
    static constexpr auto words = std::to_array<ThingWord>({
        {"rock", "Rock, locked or not.", kAnyRock},
        {"diggable", "Rock that is not locked.", kDiggable},
        {"bedrock", "Bedrock, which also lies all around the level.", groundOf(Terrain::Bedrock)},
        {"wall", "Rock or bedrock.", kWalls},
        {"floor", "Floor.", groundOf(Terrain::Floor)},
        {"door", "A door.", groundOf(Terrain::Door)},
        {"open", "Floor or a door.", kOpenGround},
        {"passable", "The terrain that the species passes."},
        {"free", "Terrain that it passes, with no solid creature for a solid one and no plant for a plant."},
        {"bare", "A cell with no plant."},
        {"plant", "Any plant."},
        {"creature", "Any creature."},
        {"anything", "Any plant or creature."},
        {"kin", "Its own species."},
        {"food", "What its diet lists."},
    });
    return words;
}

std::span<const PatternSign> patternSigns()
{
    static constexpr auto signs = std::to_array<PatternSign>({
        {'@', "Itself, facing up"},
        {'?', "Anything"},
        {'#', "Rock or bedrock", kWalls},
        {'%', "Diggable rock", kDiggable},
        {'.', "Floor", groundOf(Terrain::Floor)},
        {'+', "A door", groundOf(Terrain::Door)},
        {'o', "Floor or a door", kOpenGround},
        {'n', "Not a door", kWalls | groundOf(Terrain::Floor)},
    });
    return signs;
}

std::span<const NamedOffset> namedOffsets()
{
    static constexpr auto offsets = std::to_array<NamedOffset>(
        {{"here", {0, 0}}, {"ahead", {1, 0}}, {"left", {0, -1}}, {"right", {0, 1}}, {"back", {-1, 0}}});
    return offsets;
}

} // namespace warren
