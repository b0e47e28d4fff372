#include "core/history/extinction/interventions.h"

#include "core/history/extinction/rule_facts.h"

#include <algorithm>

namespace warren {
namespace {

bool couldHave(const Change& change, Effect effect, SpeciesId species)
{
    if (const auto* removal = std::get_if<Removal>(&change))
        return effect == Effect::Removal && removal->species[species];
    if (const auto* paint = std::get_if<Paint>(&change)) {
        const std::optional<Terrain> terrain = terrainOf(paint->brush);
        return terrain && (effect == Effect::Terrain || (effect == Effect::Removal && !isOpen(*terrain)));
    }
    return effect == Effect::Terrain &&
           (std::holds_alternative<VaultPlacement>(change) || std::holds_alternative<Connection>(change) ||
            std::holds_alternative<Stairs>(change));
}

bool couldHave(const Design& before, const Design& after, Effect effect, SpeciesId species)
{
    if (species >= before.species.size() || species >= after.species.size())
        return false;
    const Species& was = before.species[species];
    const Species& is = after.species[species];
    if (effect == Effect::Removal)
        return !was.absent && (is.absent || is.kind != was.kind || is.passes != was.passes);
    return effect == Effect::Rules && before.fingerprint != after.fingerprint;
}

} // namespace

std::string nameOf(const Event& event)
{
    return event.name.empty() ? "an event" : "the event '" + event.name + "'";
}

std::vector<Intervention> interventionsIn(const Branch& branch, Range ticks, Effect effect, SpeciesId species)
{
    std::vector<Intervention> found;
    const auto note = [&](const std::string& name, std::optional<Tick> tick) {
        std::erase_if(found, [&](const Intervention& one) { return one.name == name; });
        found.push_back({name, tick});
    };

    for (const Event* event : eventsOf(branch.designAt(branch.endOf(ticks.max))->scenario)) {
        if (std::ranges::none_of(event->changes,
                                 [&](const Change& one) { return couldHave(one, effect, species); }))
            continue;
        if (event->every > 0 && event->at <= ticks.max)
            note(nameOf(*event), {});
        for (const Milestone& fired : branch.record.milestones)
            if (event->every == 0 && fired.kind == Milestone::Kind::Event && fired.label == event->name &&
                ticks.contains(fired.tick) && fired.tick >= event->at)
                note(nameOf(*event), fired.tick);
    }

    const Design* design = branch.firstDesign.get();
    for (const LoggedEditPtr& logged : branch.edits) {
        const auto* change = std::get_if<Change>(&logged->edit);
        const auto* next = std::get_if<DesignPtr>(&logged->edit);
        if (ticks.contains(logged->tick) && (change ? couldHave(*change, effect, species)
                                                    : next && couldHave(*design, **next, effect, species)))
            note("the edit '" + logged->label + "'", logged->tick);
        if (next)
            design = next->get();
    }
    return found;
}

} // namespace warren
