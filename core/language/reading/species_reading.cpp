#include "core/language/reading/species_reading.h"

#include "core/language/client.h"
#include "core/language/reading/declarations.h"
#include "core/language/reading/look_reading.h"
#include "core/language/reading/rule_reading.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

/// Its own, and then its groups'.
std::vector<const Node*> filesOf(const Member& member)
{
    std::vector<const Node*> files{member.node};
    files.insert(files.end(), member.groups.begin(), member.groups.end());
    return files;
}

Node keysOfState(const Node& entry)
{
    return entry.isEmpty() ? Node::map() : entry;
}

StateId enrolState(Roster& roster, const Node& entry)
{
    if (entry.key.empty() || entry.key == "ripe" || entry.key == "own" || entry.key == "foreign")
        entry.failAtKey(fmt::format("'{}' cannot name a state", entry.key));
    const std::size_t id = std::ranges::find(roster.states, entry.key) - roster.states.begin();
    if (id > kMaxHeadings)
        entry.failAtKey(fmt::format("a design can have at most {} names of states", kMaxHeadings));
    if (id == roster.states.size())
        roster.states.push_back(entry.key);
    return static_cast<StateId>(id);
}

/// Those of its numbers that vary. The constants have been read.
void readVitals(Species& species, const Mapping& mapping, NumberReader& numbers)
{
    constexpr unsigned kOwn = Reads::Field | Reads::Self;
    const auto vital = [&](Vital which) -> Varying& {
        return species.vitals[static_cast<std::size_t>(which)];
    };
    const Node& energy = mapping["energy"];
    vital(Vital::Pace) = numbers.varying(mapping["pace"], speciesForm()["pace"], kOwn | Reads::Counts);
    vital(Vital::Lifespan) =
        numbers.varying(mapping["lifespan"], speciesForm()["lifespan"], kOwn | Reads::Counts);
    vital(Vital::Upkeep) = numbers.varying(energy["upkeep"], energyForm()["upkeep"], kOwn | Reads::Counts);
    vital(Vital::MaxEnergy) = numbers.varying(energy["max"], energyForm()["max"], kOwn | Reads::Counts);
    std::ranges::copy(numbers.ends(energy["start"], energyForm()["start"], kOwn), &vital(Vital::StartMin));
    std::ranges::copy(numbers.ends(mapping["regrow"], speciesForm()["regrow"], kOwn),
                      &vital(Vital::RegrowMin));
    vital(Vital::Roots) = numbers.varying(mapping["roots"], speciesForm()["roots"], kOwn);
    species.regrow.max = std::max(species.regrow.min, species.regrow.max);
    for (SpeciesState& state : species.states) {
        const Node& pace = mapping["states"][state.name]["pace"];
        state.pace = pace.isEmpty() ? species.pace : numberOf(pace, stateForm()["pace"], numbers.scope());
        state.varyingPace = pace.isEmpty() ? vital(Vital::Pace)
                                           : numbers.varying(pace, stateForm()["pace"], kOwn | Reads::Counts);
    }
}

void readClientNumbers(Species& species, const Node& node, NumberReader& numbers)
{
    const Scope& scope = numbers.scope();
    for (const Client& client : clients()) {
        for (const Key& key : client.speciesKeys) {
            const Mapping mapping(node, speciesForm(),
                                  key.isOfEach ? scope : Scope{scope.design, scope.species, scope.open});
            species.clientNumbers[key.name] = mapping.number(key.name);
            if (Varying operand = key.isOfEach
                                      ? numbers.varying(mapping[key.name], key, Reads::Field | Reads::Self)
                                      : nullptr)
                species.clientOperands[key.name] = std::move(operand);
        }
    }
}

} // namespace

Species readIdentity(const Member& member, SpeciesId id, Roster& roster)
{
    const Mapping mapping(*member.node, speciesForm());
    checkNotBuiltIn(mapping["name"]);
    Species species;
    species.name = member.name;
    species.about = mapping.text("about");
    species.place = member.node->place();
    species.kind = static_cast<Kind>(mapping.choice("kind"));
    mapping.checkKind(species.kind);
    species.look = lookOf(mapping, usualLook(species.name, id));
    species.look.kind = species.kind;
    species.tags = tagsOf(mapping["tags"], mapping["kind"].text);
    for (const Node* file : filesOf(member)) {
        addTraits(species.traits, *file);
        addMemory(species.memory, *file);
    }
    for (const Node& entry : entriesOf(mapping["states"], "states")) {
        const Node keys = keysOfState(entry);
        const Mapping state(keys, stateForm());
        species.states.push_back(
            {entry.key, enrolState(roster, entry), lookOf(state, species.look),
             keys.find("tags") ? tagsOf(state["tags"], mapping["kind"].text) : species.tags,
             state.has("visible") ? state.flag("visible") : mapping.flag("visible")});
    }
    return species;
}

void readBehaviour(Species& species, SpeciesId id, const Member& member, Vocabulary& vocabulary,
                   bool openTraits)
{
    NumberReader numbers(vocabulary, id, openTraits);
    const Scope& scope = numbers.scope();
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
    species.climbs =
        Mapping(*member.node, speciesForm(), {scope.design, scope.species, openTraits}).number("climbs");
    species.swapsWith = things("swaps_with");
    species.regrow = mapping.range("regrow");
    species.roots = mapping.number("roots");
    species.countsRipe = mapping.choice("counts") == 1;
    readHeredity(species.traits, filesOf(member), {scope.design, scope.species, openTraits});
    readVitals(species, mapping, numbers);
    readMemory(species.memory, filesOf(member), numbers, Reads::Field | Reads::Self);
    const auto warnIf = [&](bool isIdle, std::string_view key, std::string_view reason) {
        if (isIdle && mapping.has(key))
            vocabulary.warn({mapping[key].place(), fmt::format("'{}' {}", key, reason)});
    };
    warnIf(!mapping.has("regrow"), "roots",
           "is passed over, since a plant without 'regrow' dies when it is eaten");
    warnIf(!species.solid, "swaps_with",
           "is passed over, since nothing is in the way of a species that is not solid");
    warnIf(species.startEnergy.max > species.maxEnergy && !species.vital(Vital::StartMax), "energy",
           "starts at no more than its 'max'");
    readClientNumbers(species, *member.node, numbers);

    RuleReader reader(vocabulary, id, openTraits);
    species.habitat = reader.habitat(mapping["habitat"]);
    for (const SplicedRule& rule : member.rules)
        species.rules.push_back(reader.rule(rule));
}

} // namespace warren
