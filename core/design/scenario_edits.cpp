#include "core/design/scenario_edits.h"

#include "core/design/change_writing.h"
#include "core/design/floor_order.h"
#include "core/design/imported_level.h"
#include "core/history/handwork.h"
#include "core/language/client.h"
#include "core/language/reading/cast.h"
#include "core/sim/revision.h"
#include "core/yaml/writing.h"

#include <fmt/format.h>
#include <map>
#include <numeric>

namespace warren {
namespace {

constexpr int kMostKeptChanges = 100;
constexpr int kMostKeptAreas = 1000;

using NewValues = std::vector<std::pair<Address, Node>>;

/// Takes the list's changes off the front of `scaled`.
void rescaleChanges(NewValues& values, const Draft& draft, const Address& list,
                    std::span<const Change>& scaled, Point centre)
{
    const auto count = static_cast<int>(draft[list].each().size());
    for (int index = 0; index < count; ++index) {
        const Node& change = draft[list / index];
        for (const Node& value : placementOf(scaled[index])) {
            const Node& written = change[value.key];
            const bool follows = written.isEmpty()
                                     ? value.key != "count" || value.text == "1" || change.find("density")
                                     : value.key == "at" && written.isScalar() && value == nodeOfCell(centre);
            if (!follows)
                values.emplace_back(list / index / value.key, value);
        }
    }
    scaled = scaled.subspan(count);
}

/// A client's key counts only in the first holder that has it.
void rescaleClients(NewValues& values, const Draft& draft, std::span<const Address> holders,
                    const Design& scaled)
{
    for (const Client& client : clients()) {
        if (!client.areasIn)
            continue;
        for (const auto& area : client.areasIn(scaled)) {
            const auto within = [&](const Address& holder) {
                return std::accumulate(area.first.begin(), area.first.end(), holder, std::divides());
            };
            const auto has = [&](const Address& holder) { return !draft[within(holder)].isEmpty(); };
            values.emplace_back(within(*std::ranges::find_if(holders, has)), nodeOfAreas(area.second));
        }
    }
}

/// Afterwards a position in the text is a cell of the level.
void writeForOwnSize(Draft& draft, const Design& design)
{
    if (design.settings.size || design.settings.level || !draft[Address{} / "written_for"].isEmpty())
        resizeScenario(draft, design.scenario.size);
}

void removeMarkerOf(Draft& draft, const Address& owner, const std::string& name)
{
    const Address markers = owner / "markers";
    if (draft[markers].find(name))
        draft.remove(draft[markers].items.size() == 1 ? markers : markers / name);
}

std::vector<Rect> partsWithin(const std::vector<Rect>& areas, Size size)
{
    std::vector<Rect> parts;
    for (const Rect& area : areas)
        if (const Rect part = area.within(size); part.width > 0 && part.height > 0)
            parts.push_back(part);
    return parts;
}

struct Handwork {
    Tick tick = 0;
    Change change;
};

/// Cuts changes down to the level, drops those that can do nothing or are taken back, and joins strokes of
/// the same brush.
struct HandworkCollector {
    const Design& design;
    std::vector<Handwork> kept;
    std::size_t areas = 0;
    Tick tick = 0;
    bool joinsTicks = true;

    void keep(Change change) { kept.push_back({tick, std::move(change)}); }

    /// Forgets an object that was placed on a cell by hand, if nothing has gone by it since.
    bool takeBack(const ObjectRemoval& removal, Rect cell)
    {
        for (auto one = kept.rbegin(); one != kept.rend(); ++one) {
            const auto* placement = std::get_if<ObjectPlacement>(&one->change);
            if (placement ? !placement->at
                          : needsItsTick(one->change) && !std::holds_alternative<ObjectRemoval>(one->change))
                break;
            if (placement && placement->floor == removal.floor && placement->object.type == removal.type &&
                placement->at == Point{cell.x, cell.y} && cell.width * cell.height == 1) {
                const std::optional<Point> moved = placement->insteadOf;
                kept.erase(std::next(one).base());
                takeBack(removal, cell);
                if (moved)
                    keep(ObjectRemoval{removal.type, {{moved->x, moved->y, 1, 1}}, removal.floor});
                return true;
            }
        }
        return false;
    }

    void operator()(Release release)
    {
        const Size size = design.scenario.size;
        if (design.species[release.species].absent || (release.at && !size.contains(*release.at)) ||
            (release.area && partsWithin({*release.area}, size).empty()))
            return;
        if (release.area)
            release.area = release.area->within(size);
        keep(release);
    }

    void operator()(Paint paint)
    {
        paint.areas = partsWithin(paint.areas, design.scenario.size);
        areas += paint.areas.size();
        paint.kind = design.terrains[paint.kind].deleted ? kPlain : paint.kind;
        const auto styleOf = [](const Paint& one) {
            return std::tuple(one.brush, one.kind, one.density, one.floor);
        };
        auto* last = kept.empty() || (!joinsTicks && kept.back().tick != tick)
                         ? nullptr
                         : std::get_if<Paint>(&kept.back().change);
        if (last && styleOf(*last) == styleOf(paint))
            last->areas.insert(last->areas.end(), paint.areas.begin(), paint.areas.end());
        else if (!paint.areas.empty())
            keep(std::move(paint));
    }

    void operator()(ObjectRemoval removal)
    {
        removal.areas = partsWithin(removal.areas, design.scenario.size);
        std::erase_if(removal.areas, [&](Rect cell) { return takeBack(removal, cell); });
        if (!removal.areas.empty())
            keep(std::move(removal));
    }

    /// One that follows the removal of its like is that one, moved. On another level it must not become a
    /// second.
    void operator()(ObjectPlacement placement)
    {
        if (placement.at && !design.scenario.size.contains(*placement.at))
            return;
        const auto* last = kept.empty() || kept.back().tick != tick
                               ? nullptr
                               : std::get_if<ObjectRemoval>(&kept.back().change);
        if (last && placement.at && last->type == placement.object.type && last->floor == placement.floor &&
            last->areas.size() == 1 && last->areas[0].width * last->areas[0].height == 1) {
            placement.insteadOf = {last->areas[0].x, last->areas[0].y};
            kept.pop_back();
        }
        keep(std::move(placement));
    }

    template <class Other>
    void operator()(const Other& change)
    {
        if constexpr (requires { change.at; })
            if (change.at && !design.scenario.size.contains(*change.at))
                return;
        keep(change);
    }

    void operator()(Assignment assignment)
    {
        assignment.areas = partsWithin(assignment.areas, design.scenario.size);
        areas += assignment.areas.size();
        if (!assignment.areas.empty() && std::ranges::count(design.fields, assignment.name, &Field::name) > 0)
            keep(std::move(assignment));
    }

    void operator()(const Removal& removal)
    {
        const Size size = design.scenario.size;
        const std::vector<Rect> parts =
            removal.areas.empty() ? std::vector{wholeOf(size)} : partsWithin(removal.areas, size);
        areas += parts.size();
        if (!parts.empty() &&
            std::ranges::any_of(design.listed, [&](SpeciesId id) { return removal.species[id]; }))
            keep(Removal{.species = removal.species, .areas = parts, .floor = removal.floor});
    }
};

std::vector<Handwork> withTicks(std::span<const Change> changes, std::span<const LoggedEditPtr> edits,
                                Hastening hastening)
{
    std::vector<Handwork> all(changes.size());
    std::ranges::transform(changes, all.begin(), [](const Change& change) { return Handwork{0, change}; });
    auto one = all.rbegin();
    for (std::size_t index = edits.size(); index-- > 0 && one != all.rend();)
        if (const Tick tick = edits[index]->tick; isHandMade(edits, index))
            (one++)->tick = hastening.to > 0 && tick >= hastening.from ? hastening.to : tick;
    return all;
}

HandworkCollector collect(const Design& design, const std::vector<Handwork>& all, bool joinsTicks)
{
    HandworkCollector collector{.design = design, .joinsTicks = joinsTicks};
    for (const Handwork& one : all) {
        collector.tick = one.tick;
        std::visit(collector, one.change);
    }
    return collector;
}

void writeHandwork(Draft& draft, const Design& design, const std::map<Tick, std::vector<Node>>& byTick,
                   Hastening hastening)
{
    std::vector<Node> events;
    for (const auto& [tick, items] : byTick) {
        if (tick == 0) {
            draft.appendEach(Address{} / "start", items);
            continue;
        }
        Node& event = events.emplace_back(Node::map({Node::scalar(std::string(kHandworkEvent)).keyed("name"),
                                                     Node::scalar(std::to_string(tick)).keyed("at")}));
        if (tick == hastening.to)
            event.items.push_back(numberNode(kStillTicks).keyed("stalled"));
        event.items.push_back(Node::list(items).keyed("do"));
    }
    draft.appendEach(Address{} / "events", events);
    if (!events.empty() && byTick.rbegin()->first > design.scenario.ticks)
        draft.set(Address{} / "ticks", Node::scalar(std::to_string(byTick.rbegin()->first)));
}

/// A floor without a size is written for its dungeon's present one.
void pinSizesOfFloors(Draft& draft)
{
    if (draft[Address{}]["floors"].isEmpty())
        return;
    Draft unset = draft;
    unset.settings.size.reset();
    const Size size = unset.design()->scenario.size;
    for (const Address& floor : draft.all(Source::Kind::Floor))
        if (const std::string level = draft[floor]["level"].text;
            !draft[floor].find("size") && !draft[floor]["level"].isMap() &&
            (level.empty() || level == "rock" || level == "open"))
            draft.set(floor / "size", sizeNode(size));
}

} // namespace

Node sizeNode(Size size)
{
    return Node::scalar(fmt::format("{}x{}", size.width, size.height));
}

void resizeScenario(Draft& draft, Size size)
{
    const Address scenario;
    pinSizesOfFloors(draft);
    // With nothing left out, the design has one change for each that is written.
    Draft whole = draft;
    whole.settings.size = size;
    whole.settings.without.clear();
    whole.remove(scenario / "without");
    const DesignPtr scaled = whole.design();

    std::span<const Change> setUp = scaled->scenario.setUp;
    auto event = scaled->scenario.events.begin();
    const Point centre{size.width / 2, size.height / 2};
    NewValues values;
    const std::vector<Address> holders = withParts(draft, scenario);
    for (const Address& holder : holders) {
        rescaleChanges(values, draft, holder / "start", setUp, centre);
        for (int index = 0; index < std::ssize(draft[holder / "events"].each()); ++index, ++event) {
            const Address address = holder / "events" / index;
            std::span<const Change> changes = event->changes;
            rescaleChanges(values, draft, address / "do", changes, centre);
            if (draft[address].find("open_cells"))
                values.emplace_back(address / "open_cells", numberNode(event->openCells));
        }
    }
    for (const Marker& marker : scaled->scenario.markers)
        if (draft[scenario / "markers" / marker.name].isList() || marker.cell != centre)
            values.emplace_back(scenario / "markers" / marker.name, nodeOfCell(marker.cell));
    rescaleClients(values, draft, holders, *scaled);
    draft.setEach(values);

    draft.remove(scenario / "written_for");
    if (const std::string level = draft[scenario / "level"].text;
        draft.settings.level && level != "rock" && level != "open")
        draft.remove(scenario / "level"); // It is out of use, and would hold the size to its own.
    if (draft.settings.level || !scaled->scenario.level)
        draft.set(scenario / "size", sizeNode(size));
    draft.settings.size.reset();
}

int homeOfMarker(std::string_view name, const Scenario& scenario)
{
    return name == kExitType ? scenario.floorCount() - 1 : 0;
}

void setMarker(Draft& draft, const Design& design, const Marker& marker)
{
    writeForOwnSize(draft, design);
    forgetImportedMarker(draft.settings, homeOfMarker(marker.name, design.scenario), marker.name);
    draft.set(Address{} / "markers" / marker.name, nodeOfCell(marker.cell));
}

void removeMarker(Draft& draft, const std::string& name)
{
    removeMarkerOf(draft, {}, name);
}

void removeFloorMarker(Draft& draft, int floor, const std::string& name)
{
    forgetImportedMarker(draft.settings, floor, name);
    const Address floors = Address{} / "floors";
    Address own = floors / floor;
    const std::string reference = draft[own].text;
    if (const Source* file = draft.sources.find({Source::Kind::Floor, reference})) {
        const Address shared{static_cast<std::size_t>(file - draft.sources.files.data())};
        if (!draft[shared / "markers"].find(name))
            return;
        if (std::ranges::count(draft[floors].each(), reference, &Node::text) > 1)
            draft.expandNames(floors, {{floor, file->text}}); // The other floors keep theirs.
        else
            own = shared;
    }
    removeMarkerOf(draft, own, name);
}

void addFileByName(Draft& draft, Source::Kind kind, const std::string& name)
{
    draft.append(Address{} / listKeyOf(kind), Node::scalar(name));
}

void setVault(Draft& draft, const Node& vault)
{
    if (const std::optional<Address> old = draft.find(Source::Kind::Vault, vault["vault"].text))
        draft.set(*old, vault);
    else
        draft.append(Address{} / "vaults", vault);
}

bool needsItsTick(const Change& change)
{
    const auto* placement = std::get_if<ObjectPlacement>(&change);
    return placement
               ? !placement->at || placement->insteadOf
               : !std::holds_alternative<Release>(change) && !std::holds_alternative<Paint>(change) &&
                     !std::holds_alternative<Removal>(change) && !std::holds_alternative<Assignment>(change);
}

DesignPtr withFurnishings(const DesignPtr& design, std::span<const Change> changes,
                          std::span<const LoggedEditPtr> edits, Hastening hastening)
{
    if (std::ranges::none_of(changes, needsItsTick))
        return design;
    Draft draft(*design);
    if (!keepChanges(draft, *design, changes, edits, hastening))
        throw InputError(
            "there is too much handwork to do it again on other seeds; restart without it first");
    draft.roster = {};
    return draft.design();
}

bool keepChanges(Draft& draft, const Design& design, std::span<const Change> changes,
                 std::span<const LoggedEditPtr> edits, Hastening hastening)
{
    const std::vector<Handwork> all = withTicks(changes, edits, hastening);
    const bool isTimed = std::ranges::any_of(collect(design, all, true).kept, [](const Handwork& one) {
        return one.tick > 0 && needsItsTick(one.change);
    });
    const HandworkCollector handwork = collect(design, all, !isTimed);
    if (handwork.kept.size() > kMostKeptChanges || handwork.areas > kMostKeptAreas)
        return false;
    if (!handwork.kept.empty())
        writeForOwnSize(draft, design);
    std::map<Tick, std::vector<Node>> byTick;
    for (const auto& [tick, change] : handwork.kept)
        byTick[isTimed ? tick : 0].push_back(nodeOfChange(change, design));
    writeHandwork(draft, design, byTick, hastening);
    return true;
}

} // namespace warren
