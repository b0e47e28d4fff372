#include "core/language/reading/change_reading.h"

#include "core/language/reading/terrain_reading.h"

#include <fmt/format.h>

namespace warren {
namespace {

void checkNotBoth(const Mapping& mapping, std::string_view what,
                  std::initializer_list<std::pair<const char*, const char*>> pairs)
{
    for (const auto& [one, other] : pairs)
        if (mapping.has(one) && mapping.has(other))
            mapping[other].failAtKey(fmt::format("{} takes '{}' or '{}', not both", what, one, other));
}

Gates gatesOf(const Node& names)
{
    Gates gates{.place = names.place()};
    for (const Node& name : names.each()) {
        if (std::ranges::count(gates.names, nameOf(name, "gate")) > 0)
            name.fail(fmt::format("there are two gates named '{}', and one key would open both", name.text));
        if (gates.names.size() == kMaxGates)
            name.fail(fmt::format("a change can place at most {} gates", kMaxGates));
        gates.names.push_back(name.text);
    }
    return gates;
}

} // namespace

void ChangeReader::read(const Node& file, FloorScript& script)
{
    for (const Node& node : file["start"].each())
        addChange(script.setUp, node, true);
    for (const Node& node : file["events"].each())
        script.events.push_back(event(node));
}

std::vector<Change> ChangeReader::changes(const Node& list)
{
    std::vector<Change> changes;
    for (const Node& node : list.each())
        addChange(changes, node, false);
    return changes;
}

Event ChangeReader::event(const Node& node)
{
    const Mapping mapping(node, eventForm(), {&vocabulary_.design()});
    Event event{.name = mapping.text("name"),
                .at = mapping.number(mapping.has("at") ? "at" : "every"),
                .stalled = mapping.number("stalled"),
                .delay = mapping.number("delay"),
                .every = mapping.number("every"),
                .place = node.place()};
    const std::int64_t area = positions_.level().area();
    const int cells = mapping.number("open_cells");
    // A small level may never have as many open cells as the scenario's own.
    const int attainable =
        std::max(static_cast<int>(area / 10), rescale(cells, positions_.written().area(), area));
    const auto share = static_cast<int>((mapping.number("open_fraction") * area + kCertain - 1) / kCertain);
    event.openCells = std::max(std::min(cells, attainable), share);
    event.changes = changes(mapping["do"]);
    for (Change& change : event.changes)
        if (auto* release = std::get_if<Release>(&change))
            release->repeats = event.every > 0;
    event.isJoint =
        floor_ == 0 && !cast_.floors.empty() &&
        (event.openCells == 0 || event.stalled > 0 || std::ranges::any_of(event.changes, spansFloors));
    return event;
}

void ChangeReader::addChange(std::vector<Change>& changes, const Node& node, bool atStart)
{
    const Form& word = checkedWordOf(node, Type::Changes);
    Change made = change(node, word, atStart);
    floorOf(made) = floorIn(Mapping(node, word, {&vocabulary_.design()}));
    const auto* release = std::get_if<Release>(&made);
    if (!release || !vocabulary_.design().species[release->species].absent)
        changes.push_back(std::move(made));
}

Change ChangeReader::change(const Node& node, const Form& word, bool atStart)
{
    const Mapping mapping(node, word, {&vocabulary_.design()});
    const std::string_view name = word.name();
    if (name == "release")
        return release(node, word, atStart);
    if (name == "paint")
        return paint(mapping, word);
    if (name == "remove")
        return removal(mapping, word);
    if (name == "place")
        return placement(mapping);
    if (name == "unplace")
        return ObjectRemoval{mapping.text(name), positions_.areas(mapping["area"])};
    if (name == "vault")
        return vaultPlacement(mapping);
    if (name == "connect" && mapping.has(name) && !flagOf(mapping[name], name))
        mapping[name].fail("'connect' stands alone; to do without it, leave it out");
    if (name == "connect")
        return Connection{node.place()};
    if (name == "stairs")
        return stairs(mapping);
    if (name == "gate")
        return gatesOf(mapping[name]);
    return assignment(mapping, word);
}

int ChangeReader::floorIn(const Mapping& mapping) const
{
    const int named = mapping.number("floor");
    if (named > 1 && floor_ > 0)
        mapping["floor"].failAtKey("a floor's changes apply to itself, so only its dungeon can name another");
    if (named > std::max<int>(static_cast<int>(cast_.floors.size()), 1))
        mapping["floor"].fail(
            cast_.floors.empty()
                ? fmt::format("there is no floor {}, since the scenario has no 'floors'", named)
                : fmt::format("there is no floor {}; the last is {}", named, cast_.floors.size()));
    return floor_ > 0 ? floor_ : named;
}

std::optional<Point> ChangeReader::pointIn(const Mapping& mapping, std::string_view key) const
{
    return mapping.has(key) ? std::optional(positions_.point(mapping[key])) : std::nullopt;
}

Paint ChangeReader::paint(const Mapping& mapping, const Form& word)
{
    const std::string name = mapping.text("paint");
    Paint paint{.brush = name == "lock" ? Brush::Lock : Brush::Unlock,
                .areas = positions_.areas(mapping["area"]),
                .density = mapping.number("density")};
    if (std::ranges::count(word["paint"].choices, name) == 0) {
        const Surface surface = surfaceOf(mapping["paint"], vocabulary_.design());
        paint.brush = brushOf(surface.terrain);
        paint.kind = surface.kind;
    }
    if (mapping.has("over"))
        paint.over = vocabulary_.things(mapping["over"], word["over"]).grounds;
    return paint;
}

Removal ChangeReader::removal(const Mapping& mapping, const Form& word)
{
    const Things things = vocabulary_.things(mapping["remove"], word["remove"]);
    Removal removal{.areas = positions_.areas(mapping["area"]), .only = std::make_shared<Things>(things)};
    for (const SpeciesId id : vocabulary_.design().listed)
        removal.species[id] = things.includes(id);
    return removal;
}

Assignment ChangeReader::assignment(const Mapping& mapping, const Form& word)
{
    const Key& amount = word.keys[1];
    const std::string name = vocabulary_.variable(mapping[word.name()], word.keys.front(), numbers_.scope());
    const bool isField = std::ranges::count(vocabulary_.design().fields, name, &Field::name) > 0;
    if (!isField && mapping.has("area"))
        mapping["area"].failAtKey(fmt::format("'{}' is no field, so it has no area", name));
    return {.name = name,
            .adds = word.name() == "add",
            .areas = positions_.areas(mapping["area"]),
            .varyingAmount =
                numbers_.operand(mapping[amount.name], amount, isField ? unsigned{Reads::Field} : 0)};
}

Release ChangeReader::release(const Node& node, const Form& word, bool atStart)
{
    const Mapping mapping(node, word, {&vocabulary_.design()});
    const Mapping loose(node, word, atStart ? Scope{&vocabulary_.design()} : numbers_.scope());
    checkNotBoth(mapping, "a release", {{"count", "density"}, {"at", "density"}, {"at", "area"}});
    Release release{.species = vocabulary_.species(mapping["release"]),
                    .count = mapping.has("density") ? 0 : loose.number("count"),
                    .density = loose.number("density"),
                    .ripe = mapping.number("ripe"),
                    .age = mapping.range("age"),
                    .place = mapping["release"].place(),
                    .varyingCount = numbers_.varying(mapping["count"], word["count"], 0),
                    .varyingDensity = numbers_.varying(mapping["density"], word["density"], 0)};
    if (atStart && release.count > 0)
        release.count =
            std::max(1, rescale(release.count, positions_.written().area(), positions_.level().area()));
    if (mapping.has("facing")) {
        if (vocabulary_.design().species[release.species].kind == Kind::Plant)
            mapping["facing"].failAtKey("a plant always faces up, so 'facing' is only for creatures");
        release.facing = static_cast<Facing>(mapping.choice("facing"));
    }
    if (mapping.has("state"))
        release.state = vocabulary_.state(mapping["state"], release.species, false);
    release.at = pointIn(mapping);
    if (mapping.has("area"))
        release.area = positions_.area(mapping["area"]);
    return release;
}

ObjectPlacement ChangeReader::placement(const Mapping& mapping) const
{
    checkNotBoth(mapping, "'place'",
                 {{"at", "in"}, {"at", "area"}, {"at", "apart"}, {"at", "farthest_from"}});
    ObjectPlacement placement{.object = {mapping.text("place")},
                              .count = mapping.number("count"),
                              .at = pointIn(mapping),
                              .areas = mapping.has("area") ? positions_.areas(mapping["area"])
                                                           : std::vector<Rect>(),
                              .in = mapping.text("in"),
                              .apart = mapping.number("apart"),
                              .farthestFrom = mapping.text("farthest_from"),
                              .insteadOf = pointIn(mapping, "instead_of"),
                              .place = mapping["place"].place()};
    std::ranges::transform(entriesOf(mapping["properties"], "properties"),
                           std::back_inserter(placement.object.properties), propertyOf);
    std::vector<std::string> places(kPlacings.begin(), kPlacings.end());
    std::ranges::transform(vocabulary_.design().vaults, std::back_inserter(places), &Vault::name);
    if (mapping.has("in") && std::ranges::count(places, placement.in) == 0)
        mapping["in"].fail(unknownName("place or vault", placement.in, places));
    return placement;
}

VaultPlacement ChangeReader::vaultPlacement(const Mapping& mapping) const
{
    VaultPlacement placement{.count = mapping.number("count"),
                             .at = pointIn(mapping),
                             .isCentred = Positions::isCentre(mapping["at"]),
                             .asDrawn = mapping.flag("as_drawn"),
                             .place = mapping["vault"].place()};
    for (const Node& name : mapping["vault"].each()) {
        const auto file = cast_.vaultsByReference.find(nameOf(name, "vault"));
        placement.names.push_back(file == cast_.vaultsByReference.end() ? name.text
                                                                        : (*file->second)["vault"].text);
        if (!vocabulary_.design().vaultNamed(placement.names.back()))
            name.fail(fmt::format("the vault '{}' is not in play; list it under 'vaults'", name.text));
    }
    if (placement.names.empty())
        mapping["vault"].fail("'vault' needs the name of one");
    if (placement.at && placement.count > 1)
        mapping["count"].fail("only one vault fits 'at' one place");
    return placement;
}

Stairs ChangeReader::stairs(const Mapping& mapping) const
{
    const Node& count = mapping["stairs"];
    if (cast_.floors.size() < 2)
        count.fail("stairs need a floor below, and this is the last; list at least two under 'floors'");
    if (floorIn(mapping) == std::ssize(cast_.floors))
        count.fail(fmt::format("stairs lead down, and floor {} is the last", cast_.floors.size()));
    if (mapping.has("at") && mapping.number("stairs") > 1)
        count.fail("only one pair of stairs fits 'at' one cell");
    if (mapping.has("at") && floorIn(mapping) == 0 && cast_.floors.size() > 2)
        mapping["at"].failAtKey("a cell holds only one flight of stairs, so 'at' needs a 'floor'");
    return {mapping.number("stairs"), pointIn(mapping), count.place()};
}

} // namespace warren
