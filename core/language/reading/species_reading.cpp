#include "core/language/reading/species_reading.h"

#include "core/language/client.h"
#include "core/language/reading/rule_reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

namespace warren {
namespace {

constexpr std::size_t kMaxTraits = 200;
constexpr std::size_t kMaxTags = 50;

/// For species that give no colour, so that a chart still tells them apart.
constexpr std::array<std::uint32_t, 8> kSpareColors{0xe69f00, 0x56b4e9, 0x009e73, 0xf0e442,
                                                    0xcc79a7, 0xd55e00, 0x0072b2, 0xb0b0b0};

std::string firstCharacter(const std::string& text)
{
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xc0) == 0x80)
        ++length;
    return text.substr(0, length);
}

std::uint32_t colorOf(const Node& node)
{
    const std::string& text = textOf(node, "color");
    std::uint32_t color = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], &text[7], color, 16).ptr != &text[7])
        node.fail(fmt::format("'color' takes \"#rrggbb\" in quotes, not '{:.40}'", text));
    return color;
}

Sprite spriteOf(const Node& node)
{
    const std::vector<std::string> rows = rowsOf(node, "sprite");
    if (std::ssize(rows) != kSpriteSide || std::ssize(rows.front()) != kSpriteSide)
        node.fail(fmt::format("a sprite is {0}x{0}, and this is {1}x{2}", kSpriteSide, rows.front().size(),
                              rows.size()));
    Sprite sprite{};
    forEachCell({0, 0, kSpriteSide, kSpriteSide}, [&](Point pixel) {
        const std::size_t ink = kInkSigns.find(rows[pixel.y][pixel.x]);
        if (ink == std::string_view::npos)
            node.fail(fmt::format("character {} in row {} of the sprite is none of {}", pixel.x + 1,
                                  pixel.y + 1, kInkSigns));
        sprite[pixel.y * kSpriteSide + pixel.x] = static_cast<Ink>(ink);
    });
    return sprite;
}

Look lookOf(const Mapping& mapping, SpeciesId id)
{
    Look look{firstCharacter(mapping.text("name")), kSpareColors[id % kSpareColors.size()]};
    if (mapping.has("glyph")) {
        look.glyph = mapping.text("glyph");
        if (look.glyph != firstCharacter(look.glyph))
            mapping["glyph"].fail(fmt::format("'glyph' takes one character, not '{}'", look.glyph));
    }
    if (mapping.has("color"))
        look.color = colorOf(mapping["color"]);
    if (mapping.has("sprite"))
        look.sprite = spriteOf(mapping["sprite"]);
    return look;
}

Trait traitOf(const Node& node)
{
    const auto isLetter = [](unsigned char c) { return c >= 128 || c == '_' || std::isalnum(c) != 0; };
    if (node.key.empty() || !std::ranges::all_of(node.key, isLetter))
        node.failAtKey(
            fmt::format("a trait's name has only letters, digits and _, unlike '{:.40}'", node.key));
    Trait trait{.name = node.key};
    if (!node.isMap()) {
        trait.value = realOf(node, Key(node.key, Type::Number, ""));
        return trait;
    }
    const Mapping mapping(node, traitForm());
    trait.about = mapping.text("about");
    if (mapping.has("min"))
        trait.min = mapping.real("min");
    if (mapping.has("max"))
        trait.max = mapping.real("max");
    setTrait(trait, mapping.real("value"), mapping["value"].place());
    return trait;
}

void addTraits(std::vector<Trait>& traits, const Node& file)
{
    for (const Node& node : entriesOf(file["traits"], "traits")) {
        if (std::ranges::count(traits, node.key, &Trait::name) > 0)
            continue;
        if (traits.size() == kMaxTraits)
            node.failAtKey(fmt::format("a species can have at most {} traits", kMaxTraits));
        traits.push_back(traitOf(node));
    }
}

void checkNotBuiltIn(const Node& name)
{
    if (thingWordNamed(name.text))
        name.fail(
            fmt::format("'{}' is a word of the rule language, so it cannot be a name or a tag", name.text));
}

} // namespace

void setTrait(Trait& trait, double value, const Place& place)
{
    if (!std::isfinite(value))
        throw InputError(place, fmt::format("the trait '{}' has to be a number", trait.name));
    if (trait.min && value < *trait.min)
        throw InputError(place, fmt::format("the trait '{}' has to be at least {}, not {}", trait.name,
                                            *trait.min, value));
    if (trait.max && value > *trait.max)
        throw InputError(
            place, fmt::format("the trait '{}' has to be at most {}, not {}", trait.name, *trait.max, value));
    trait.value = value;
}

Species readIdentity(const Member& member, SpeciesId id)
{
    const Mapping mapping(*member.node, speciesForm());
    checkNotBuiltIn(mapping["name"]);
    Species species;
    species.name = member.name;
    species.about = mapping.text("about");
    species.place = member.node->place();
    species.kind = static_cast<Kind>(mapping.choice("kind"));
    mapping.checkKind(species.kind);
    species.look = lookOf(mapping, id);
    for (const Node& tag : mapping["tags"].each()) {
        if (species.tags.size() == kMaxTags)
            tag.fail(fmt::format("a species can have at most {} tags", kMaxTags));
        if (nameOf(tag, "tags") != mapping["kind"].text)
            checkNotBuiltIn(tag);
        species.tags.push_back(tag.text);
    }
    addTraits(species.traits, *member.node);
    for (const Node* group : member.groups)
        addTraits(species.traits, *group);
    return species;
}

void readBehaviour(Species& species, SpeciesId id, const Member& member, Vocabulary& vocabulary,
                   bool openTraits)
{
    const TraitScope scope{species.traits, openTraits};
    const Mapping mapping(*member.node, speciesForm(), scope);
    const auto things = [&](std::string_view key) {
        return vocabulary.things(mapping[key], speciesForm()[key], id);
    };

    species.pace = mapping.number("pace");
    species.lifespan = mapping.number("lifespan");
    species.visible = mapping.flag("visible");
    if (mapping.has("passes"))
        species.passes = things("passes").grounds;
    else if (species.kind == Kind::Plant)
        species.passes = groundOf(Terrain::Floor);
    if (mapping.has("energy")) {
        const Mapping energy(mapping["energy"], energyForm(), scope);
        species.startEnergy = energy.range("start");
        species.upkeep = energy.number("upkeep");
        species.maxEnergy = energy.number("max");
    }
    species.diet = things("diet");
    species.solid = mapping.flag("solid");
    species.swapsWith = things("swaps_with");
    species.regrow = mapping.range("regrow");
    species.roots = mapping.number("roots");
    species.countsRipe = mapping.choice("counts") == 1;
    const auto warnIf = [&](bool isIdle, std::string_view key, std::string_view reason) {
        if (isIdle && mapping.has(key))
            vocabulary.warn({mapping[key].place(), fmt::format("'{}' {}", key, reason)});
    };
    warnIf(!mapping.has("regrow"), "roots",
           "is passed over, since a plant without 'regrow' dies when it is eaten");
    warnIf(!species.solid, "swaps_with",
           "is passed over, since nothing is in the way of a species that is not solid");
    warnIf(species.startEnergy.max > species.maxEnergy, "energy", "starts at no more than its 'max'");
    for (const Client& client : clients())
        for (const Key& key : client.speciesKeys)
            species.clientNumbers[key.name] = mapping.number(key.name);

    RuleReader reader(vocabulary, id, scope);
    species.habitat = reader.habitat(mapping["habitat"]);
    for (const SplicedRule& rule : member.rules)
        species.rules.push_back(reader.rule(rule));
}

} // namespace warren
