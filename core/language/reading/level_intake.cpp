#include "core/language/reading/level_intake.h"

#include "core/language/level_contents.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <set>

namespace warren {
namespace {

std::uint32_t keyOfChange(const Change& change, std::string_view list)
{
    const auto* placement = std::get_if<ObjectPlacement>(&change);
    const std::string words = fmt::format("{} {} {} {}", list, change.index(), floorOf(change),
                                          placement ? placement->object.type : "");
    return static_cast<std::uint32_t>(XXH3_64bits(words.data(), words.size()));
}

/// Calls `visit(changes, their flags, a name for the list)` for each start, and each event that happens once.
void forEachListOfChanges(auto& scenario, auto visit)
{
    const auto visitScript = [&](auto& script, bool withEvents) {
        visit(script.setUp, script.setUpInLevel, "start");
        for (auto& event : script.events)
            if (withEvents && event.every == 0)
                visit(event.changes, event.inLevel, fmt::format("{} {}", event.name, event.at));
    };
    visitScript(scenario, scenario.floors.empty());
    for (auto& floor : scenario.floors)
        visitScript(floor, true);
}

/// What the levels of all floors have in them.
class Holdings {
public:
    Holdings(const Scenario& scenario, const Design& design) : design_(design)
    {
        for (int floor = 0; floor < scenario.floorCount(); ++floor) {
            const FloorScript& script = scenario.floor(floor);
            if (!script.contents)
                continue;
            add(*script.contents);
            isOwn_ |= script.contents->scenario == scenario.name;
            hasStairs_ |= script.kinds && std::ranges::any_of(script.kinds->cells(), isStairs);
        }
        for (const Event& event : scenario.events)
            addDismissed(event, wholeOf(scenario.size));
    }

    /// A list that has furnished the level once does none of that again, so what the user took out stays out.
    std::vector<bool> flagsFor(const std::vector<Change>& changes, std::string_view list)
    {
        const bool hasHappened = list == "start" ? isOwn_ : hasFurnished(changes);
        std::vector<bool> flags;
        flags.reserve(changes.size());
        for (const Change& change : changes)
            flags.push_back(isEarlier(change, list) &&
                            (holds(change) || (hasHappened && isFurnishing(change))));
        return flags;
    }

private:
    bool hasFurnished(const std::vector<Change>& changes) const
    {
        return isOwn_ && std::ranges::any_of(
                             changes, [&](const Change& one) { return isFurnishing(one) && holds(one); });
    }

    /// Diggers that were sent away when the level was furnished would dig round its gates.
    void addDismissed(const Event& event, Rect level)
    {
        for (const Change& change : event.changes)
            if (const auto* removal = std::get_if<Removal>(&change);
                removal && removal->areas == std::vector{level} && removal->floor == 0 &&
                hasFurnished(event.changes))
                dismissed_ |= removal->species;
    }

    void add(const LevelContents& contents)
    {
        for (const auto& [species, cells] : contents.life)
            species_.insert(species);
        for (const Marker& marker : contents.markers)
            if (marker.name == kStartType || marker.name == kExitType)
                ends_.insert(marker.name);
        for (const Object& object : contents.objects) {
            types_.insert(object.type);
            if (object.type == kVaultType || object.type == kGateType)
                named_.emplace(object.type, object["name"]);
        }
        if (contents.earlierChanges)
            earlier_.emplace(contents.earlierChanges->begin(), contents.earlierChanges->end());
    }

    /// Of a level that the scenario names itself, only the form of a change can tell: what is done by hand
    /// has a place.
    bool isEarlier(const Change& change, std::string_view list)
    {
        if (earlier_) {
            const auto found = earlier_->find(keyOfChange(change, list));
            return found != earlier_->end() && !earlier_->extract(found).empty();
        }
        if (const auto* release = std::get_if<Release>(&change))
            return !release->area && (!release->at || release->count != 1);
        return std::visit(
            [](const auto& one) {
                if constexpr (requires { one.at; })
                    return !one.at;
                else
                    return !requires { one.areas; };
            },
            change);
    }

    bool isFurnishing(const Change& change) const
    {
        if (const auto* paint = std::get_if<Paint>(&change))
            return terrainOf(paint->brush).has_value();
        if (const auto* placement = std::get_if<ObjectPlacement>(&change))
            return !ends_.contains(placement->object.type);
        return !std::holds_alternative<Release>(change) && !std::holds_alternative<Removal>(change) &&
               !std::holds_alternative<Assignment>(change);
    }

    bool holdsAny(std::string_view type, const std::vector<std::string>& names) const
    {
        return std::ranges::any_of(
            names, [&](const std::string& name) { return named_.contains({std::string(type), name}); });
    }

    bool holds(const Change& change) const
    {
        if (const auto* release = std::get_if<Release>(&change))
            return dismissed_[release->species] ||
                   species_.contains(design_.roster.species[release->species]);
        if (const auto* placement = std::get_if<ObjectPlacement>(&change))
            return types_.contains(placement->object.type) || ends_.contains(placement->object.type);
        if (const auto* vault = std::get_if<VaultPlacement>(&change))
            return holdsAny(kVaultType, vault->names);
        if (const auto* gates = std::get_if<Gates>(&change))
            return holdsAny(kGateType, gates->names);
        return hasStairs_ && std::holds_alternative<Stairs>(change);
    }

    const Design& design_;
    std::set<std::string> species_;
    SpeciesSet dismissed_;
    std::set<std::string> types_;
    std::set<std::string> ends_;
    std::set<std::pair<std::string, std::string>> named_; // Vaults and gates.
    std::optional<std::multiset<std::uint32_t>> earlier_;
    bool isOwn_ = false; // They were exported from this scenario.
    bool hasStairs_ = false;
};

/// An import wins over the scenario, and that over a level that it names.
void takeMarkers(FloorScript& script, bool isImported)
{
    std::vector<Marker> winners = isImported ? script.contents->markers : script.markers;
    std::set<std::string> names;
    if (isImported)
        names.insert(script.contents->deletedMarkers.begin(), script.contents->deletedMarkers.end());
    for (const Marker& marker : winners)
        names.insert(marker.name);
    for (const Marker& marker : isImported ? script.markers : script.contents->markers)
        if (!names.contains(marker.name))
            winners.push_back(marker);
    script.markers = std::move(winners);
}

} // namespace

std::vector<std::uint32_t> changeKeysOf(const Scenario& scenario)
{
    std::vector<std::uint32_t> keys;
    forEachListOfChanges(
        scenario, [&](const std::vector<Change>& changes, const auto&, std::string_view list) {
            std::ranges::transform(changes, std::back_inserter(keys),
                                   [&](const Change& change) { return keyOfChange(change, list); });
        });
    return keys;
}

void takeInLevels(Scenario& scenario, Design& design)
{
    std::set<std::string> strangers;
    for (FloorScript& script : scenario.floors.empty() ? std::span(static_cast<FloorScript*>(&scenario), 1)
                                                       : std::span(scenario.floors)) {
        if (!script.contents)
            continue;
        takeMarkers(script, design.settings.level != nullptr);
        for (const auto& [species, cells] : script.contents->life)
            if (std::ranges::count(design.roster.species, species) == 0 && strangers.insert(species).second)
                design.warnings.push_back(
                    {{},
                     fmt::format(
                         "the level's '{:.80}' is not among the scenario's species, so it is left out",
                         species)});
    }
    Holdings holdings(scenario, design);
    forEachListOfChanges(scenario, [&](const std::vector<Change>& changes, std::vector<bool>& flags,
                                       std::string_view list) { flags = holdings.flagsFor(changes, list); });
}

} // namespace warren
