#include "core/design/templates.h"

#include "core/design/design_files.h"
#include "core/design/species_set.h"
#include "core/io/shipped_files.h"
#include "core/language/mapping.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"

#include <algorithm>

namespace warren {
namespace {

/// How a species that is new to a level comes to it.
struct Arrival {
    double density = 0; // 0 for a small party.
    Tick delay = 0;     // After solid rock is open enough, so that its food has spread.
};

constexpr int kPartySize = 16;
constexpr double kOpenEnough = 0.04;

std::string templateText(const std::string& name)
{
    const ShippedFile* file = shippedFile("resources/templates/" + name + ".yaml");
    if (!file)
        throw InputError("there is no template '" + name + "'");
    return std::string(file->bytes);
}

Arrival arrivalOf(const Species& species)
{
    const Node arrivals = parseYaml(templateText("arrivals"), "arrivals");
    const Key number("", Type::Number, "");
    for (const Node& arrival : arrivals.items)
        if (arrival.key == speciesForm()["kind"].choices.at(static_cast<int>(species.kind)) ||
            std::ranges::count(species.tags, arrival.key) > 0)
            return {realOf(arrival["density"], number), static_cast<Tick>(realOf(arrival["delay"], number))};
    return {};
}

/// A party on one cell has one cell's food, but diggers work best from one place, and rock leaves no choice.
bool startsTogether(const Species& species, const Design& design)
{
    return species.digs || design.scenario.start != Start::Open;
}

void nameItself(Node& node, const std::string& name)
{
    if (node.text == "ITSELF")
        node.text = name;
    for (Node& item : node.items)
        nameItself(item, name);
}

} // namespace

DesignPtr blankDesign(const std::string& name)
{
    return reviseDesign(
        {{{Source::Kind::Scenario, name, unsavedPath("scenario"), templateText("scenarios/" + name)}}}, {});
}

std::string addSpeciesFromTemplate(Draft& draft, const std::string& name)
{
    const std::string text = templateText("species/" + name);
    std::string species = freeName(draft, parseYaml(text, name)["name"].text);
    addSpecies(draft, text, species);
    return species;
}

std::vector<std::string> templateTags()
{
    std::vector<std::string> tags;
    for (const ShippedFile& file : shippedFiles()) {
        if (!file.path.starts_with("resources/templates/species/"))
            continue;
        const Node species = parseYaml(std::string(file.bytes), std::string(file.path));
        for (const Node& tag : species["tags"].each())
            tags.push_back(tag.text);
    }
    return tags;
}

std::vector<Node> ruleTemplatesFor(const Species& species)
{
    const std::string name = species.kind == Kind::Plant ? "plant-rules" : "creature-rules";
    Node rules = parseYaml(templateText(name), name);
    nameItself(rules, species.name);
    return rules.items;
}

Release usualRelease(const Design& design, SpeciesId species)
{
    const Arrival arrival = arrivalOf(design.species[species]);
    if (arrival.density > 0)
        return {.species = species, .density = static_cast<Chance>(arrival.density * kCertain)};
    if (!startsTogether(design.species[species], design))
        return {.species = species, .count = kPartySize};
    const Size size = design.scenario.size;
    return {.species = species, .count = kPartySize, .at = Point{size.width / 2, size.height / 2}};
}

bool introduceSpecies(Draft& draft, const std::string& name)
{
    for (const Address& address : draft.values([](const Key& key) { return key.type == Type::Species; }))
        if (draft[address].text == name &&
            (draft[address].key == "release" || address.file != draft.species(name).file))
            return false;
    const DesignPtr design = draft.design();
    const Species& species = design->species[design->speciesNamed(name)];
    const Arrival arrival = arrivalOf(species);
    Node release = Node::map({Node::scalar(name).keyed("release")});
    if (arrival.density > 0)
        release.items.push_back(numberNode(arrival.density).keyed("density"));
    else
        release.items.push_back(numberNode(kPartySize).keyed("count"));
    if (arrival.density == 0 && startsTogether(species, *design))
        release.items.push_back(Node::scalar("centre").keyed("at"));

    const bool waits =
        design->scenario.start == Start::Rock && arrival.density > 0 && (species.passes & kAnyRock) == 0;
    if (waits)
        draft.append(Address{} / "events", Node::map({Node::scalar(name + " arrives").keyed("name"),
                                                      numberNode(kOpenEnough).keyed("open_fraction"),
                                                      numberNode(arrival.delay).keyed("delay"),
                                                      Node::list({release}).keyed("do")}));
    else
        draft.append(Address{} / "start", release);
    return !waits;
}

} // namespace warren
