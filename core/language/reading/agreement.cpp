#include "core/language/reading/agreement.h"

#include "core/language/mapping.h"

#include <fmt/format.h>

namespace warren {
namespace {

[[noreturn]] void failToAgree(const Node& node, const CastFloor& one, const CastFloor& other,
                              std::string_view key, std::string_view what)
{
    node.fail(fmt::format("the floors '{}' and '{}' disagree on '{}'{}; make them the same, or write it "
                          "under the dungeon's own '{}'",
                          one.title, other.title, key, what, key));
}

bool leavesOut(const Node& scenario, const Species& species)
{
    return std::ranges::any_of(scenario["without"].each(), [&](const Node& word) {
        return word.text == species.name || std::ranges::count(species.tags, word.text) > 0;
    });
}

void checkPair(const CastFloor& one, const CastFloor& other, const Node& dungeon, const Design& design)
{
    const Node& mine = *one.scenario;
    const Node& theirs = *other.scenario;
    if (!dungeon.find("turns") && mine.find("turns") &&
        mine["turns"].text != Mapping(theirs, scenarioForm())["turns"].text)
        failToAgree(mine["turns"], one, other, "turns", "");
    for (const Node& entry : entriesOf(mine["set"], "set")) {
        const auto [species, trait] = partsOfTraitKey(entry.key);
        const Node* same = theirs["set"].find(entry.key);
        const bool differs =
            same ? parseNumber(same->text) != parseNumber(entry.text)
                 : other.species.contains(species) || (species.empty() && theirs["traits"].find(trait));
        if (differs && !dungeon["set"].find(entry.key))
            failToAgree(entry, one, other, "set", " for " + entry.key);
    }
    for (const SpeciesId id : design.listed)
        if (const Species& species = design.species[id];
            other.species.contains(species.name) && leavesOut(mine, species) && !leavesOut(theirs, species) &&
            !leavesOut(dungeon, species))
            failToAgree(mine["without"], one, other, "without", " for " + species.name);
}

} // namespace

void checkFloorsAgree(const Cast& cast, const Design& design)
{
    for (const CastFloor& one : cast.floors)
        for (const CastFloor& other : cast.floors)
            checkPair(one, other, *cast.scenario, design);
}

} // namespace warren
