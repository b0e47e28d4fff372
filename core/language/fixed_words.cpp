// The words that are no part of a rule: changes, and the names of things, signs and cells.
#include "core/language/keys.h"
#include "core/language/word.h"

#include <algorithm>
#include <array>

namespace warren {

std::vector<Word> changeWords()
{
    const Key area("area", Type::Areas, "Where. Without it, the whole level.");
    std::vector<Word> words{
        {{"release [{count} ]{release bare}[ on {density} of the cells][ at {at}][ in {area}][, {state}][ on "
          "floor {floor}]",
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
        {{"paint {paint}[ on {density} of the cells][ over {over bare}][ in {area}][ on floor {floor}]",
          {Key("paint", Type::Surface, "Changes the terrain, or locks it against diggers. Stairs stay.")
               .oneOf({"lock", "unlock"})
               .needed("floor"),
           area, Key("density", Type::Number, "The chance of each cell.").chance().orElse("1"),
           Key("over", Type::Terrain, "Only cells that are one of these."),
           Key("stretches", Type::Flag,
               "At another size its areas stretch with the level. Otherwise they move, and keep their shape.")
               .orElse("false")}},
         {}},
        {{"remove every {remove bare}[ in {area}][ on floor {floor}]",
          {Key("remove", Type::Life, "Takes these off the level.").needed("creature"), area}},
         {}},
        {{"set {set} to {to}[ in {area}][ on floor {floor}]",
          {Key("set", Type::Variable, "Sets the scenario's memory, or a field.").needed(),
           Key("to", Type::Number, "The new value. For a field it is worked out for each cell.").needed("1"),
           area}},
         {}},
        {{"add {amount} to {add}[ in {area}][ on floor {floor}]",
          {Key("add", Type::Variable, "Adds to the scenario's memory, or to a field.").needed(),
           Key("amount", Type::Number, "How much.").orElse("1"), area}},
         {}},
        {{"place [{count} ]{place}[ with {properties}][ at {at}][ in a room{in=room}| in a "
          "corridor{in=corridor}| in a dead end{in=dead_end}| in {in}][ in {area}][, {apart cell(s)} "
          "apart][, farthest from "
          "{farthest_from}][, instead of the one at {instead_of}][ on floor {floor}]",
          {Key("place", Type::Name, "Puts objects of this type on free floor, outside vaults.")
               .needed("chest"),
           Key("count", Type::Number, "How many.").whole(0, kMaxObjects).orElse("1"),
           Key("in", Type::Name, "room, corridor, dead_end, or the name of a vault."),
           Key("apart", Type::Number, "No two of this type are nearer than this, in rows or columns.")
               .whole(0, kMaxSide),
           Key("farthest_from", Type::Name,
               "They go as many steps as they can from start, exit, stairs_up, stairs_down, or a type of "
               "object."),
           Key("at", Type::Point, "The cell, in place of those."), area,
           Key("instead_of", Type::Point,
               "It takes away the one of its type on this cell, and does nothing if there is none."),
           Key("properties", Type::Properties, "What a game is told about each.")}},
         {}},
        {{"take away {unplace}[ in {area}][ on floor {floor}]",
          {Key("unplace", Type::Name, "Takes the objects of this type off the level.").needed("chest"),
           area}},
         {}},
        {{"put in [{count} of ]the vault {vault}[ at {at}][, as it is drawn{as_drawn}][ on floor {floor}]",
          {Key("vault", Type::Vaults,
               "Puts in a ready-made room, one of these. It goes where it and two cells round it hold no "
               "bedrock, lock, stairs, object or "
               "creature, and is locked.")
               .needed(),
           Key("count", Type::Number, "How many.").whole(0, kMaxVaultCount).orElse("1"),
           Key("at", Type::Point, "Its top left corner, or with centre its middle."),
           Key("as_drawn", Type::Flag, "It is not turned or mirrored at random.")}},
         {}},
        {{"connect everything[ on floor {floor}]",
          {Key("connect", Type::Nothing,
               "Joins every entrance and region to the largest. It digs the shortest tunnels, round locks, "
               "bedrock and gaps.")}},
         {}},
        {{"join the floors by stairs in {stairs place(s)}[ at {at}][, from floor {floor} down to the next]",
          {Key("stairs", Type::Number,
               "Joins floors by stairs. Each floor, or the one named, leads to the next in this many places, "
               "far apart.")
               .whole(1, kMaxStairsCount)
               .needed("1"),
           Key("at", Type::Point, "The cell of a single pair.")}},
         {}},
        {{"bar the way with the gates {gate}[ on floor {floor}]",
          {Key("gate", Type::Names,
               "Cuts the way from the start to the exit with gates. There is one of each name, with its key "
               "hidden before it.")
               .needed("[red]")}},
         {}},
    };
    for (Word& word : words)
        word.keys.push_back(Key("floor", Type::Number, "The floor of a dungeon, from 1. Without it, all.")
                                .whole(1, kMaxFloors));
    return words;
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
        {'n', "Not a door", kAnyGround & ~groundOf(Terrain::Door)},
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
