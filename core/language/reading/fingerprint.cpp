#include "core/language/reading/fingerprint.h"

#include "core/language/level_contents.h"
#include "core/language/word.h"

#include <fmt/format.h>

#include <algorithm>
#include <xxhash.h>

namespace warren {
namespace {

void spellOut(std::string& words, const Node& node)
{
    words.append(node.key).append(1, ':').append(node.text).append(1, '[');
    for (const Node& item : node.items)
        spellOut(words, item);
    words += ']';
}

Node withoutSprites(Node states)
{
    for (Node& state : states.items)
        std::erase_if(state.items, [](const Node& value) { return value.key == "sprite"; });
    return states;
}

/// Files, rules and traits are left for the caller, which has them spliced and with their final values.
void spellOutKeys(std::string& words, const Node& map, const Form& form)
{
    constexpr std::array kLeftOut{Type::Name,    Type::Text,  Type::Glyph, Type::Color,  Type::Sprite,
                                  Type::Markers, Type::Files, Type::Rules, Type::Traits, Type::TraitValues};
    for (const Node& value : map.items)
        if (value.key == "states")
            spellOut(words, withoutSprites(value));
        else if (value.key == "activity" || (value.key != "tileset_colors" && value.key != "purpose" &&
                                             std::ranges::count(kLeftOut, form[value.key].type) == 0))
            spellOut(words, value);
    words += '\n';
}

void spellOutTraits(std::string& words, const std::vector<Trait>& traits)
{
    for (const Trait& trait : traits) {
        words += fmt::format(" {}={}", trait.name, trait.value);
        if (const std::optional<Heredity>& its = trait.heredity)
            words += fmt::format("({} {} {} {} {})", its->min, its->max, its->varies, its->chance, its->by);
    }
}

void spellOutContents(std::string& words, const LevelContents& contents)
{
    Encoder encoder;
    encoder(1, contents.objects);
    encoder(2, contents.life);
    encoder(3, contents.earlierChanges);
    words += contents.scenario + encoder.take();
}

/// Markers are in the way of those.
bool laysWalls(const Species& species)
{
    return std::ranges::any_of(species.rules, [](const Rule& rule) {
        return std::ranges::any_of(rule.actions, [](const Clause& action) {
            return action.word->lays ? !isOpen(*action.word->lays) : !action.picture.empty();
        });
    });
}

} // namespace

std::uint64_t fingerprintOf(const Cast& cast, const Design& design)
{
    const Scenario& scenario = design.scenario;
    std::string words = fmt::format("{} {} {}", scenario.seed, scenario.size.width, scenario.size.height);
    spellOutKeys(words, *cast.scenario, scenarioForm());
    for (const CastFloor& floor : cast.floors) {
        spellOutKeys(words, *floor.scenario, scenarioForm());
        for (const Node* part : floor.parts)
            spellOutKeys(words, *part, partForm());
    }
    for (const Node* terrain : cast.terrains) {
        spellOutKeys(words, *terrain, terrainForm());
        words += (*terrain)["terrain"].text + (*terrain)["sign"].text;
    }
    for (const Node* vault : cast.vaults)
        spellOutKeys(words, *vault, vaultForm());
    std::uint64_t hash = 0;
    for (int index = 0; index < scenario.floorCount(); ++index) {
        const FloorScript& floor = scenario.floor(index);
        if (!design.vaults.empty() || std::ranges::any_of(design.species, laysWalls))
            for (const Marker& marker : floor.markers)
                words += fmt::format(" {},{}", marker.cell.x, marker.cell.y);
        if (floor.level)
            hash = XXH3_64bits_withSeed(floor.level->cells().data(), floor.level->cells().size(), hash);
        if (floor.contents)
            spellOutContents(words, *floor.contents);
        if (floor.kinds)
            hash = XXH3_64bits_withSeed(floor.kinds->cells().data(), floor.kinds->cells().size(), hash);
    }
    spellOutTraits(words, design.traits);
    for (const Node* part : cast.parts)
        spellOutKeys(words, *part, partForm());
    for (std::size_t index = 0; index < cast.members.size(); ++index) {
        const Member& member = cast.members[index];
        const Species& species = design.species[design.listed[index]];
        words += fmt::format("{} {} {}", design.listed[index], species.name, species.absent);
        spellOutTraits(words, species.traits);
        for (const Node* group : member.groups)
            for (const char* key : {"memory", "fields"})
                if (const Node* declared = group->find(key))
                    spellOut(words, *declared);
        spellOutKeys(words, *member.node, speciesForm());
        for (const SplicedRule& rule : member.rules) {
            words += fmt::format("{} {}", rule.group, rule.disabled);
            for (const Node* condition : rule.conditions)
                spellOut(words, *condition);
            spellOutKeys(words, *rule.node, ruleForm());
        }
    }
    return XXH3_64bits_withSeed(words.data(), words.size(), hash);
}

} // namespace warren
