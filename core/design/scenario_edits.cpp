#include "core/design/scenario_edits.h"

#include "core/language/client.h"
#include "core/yaml/writing.h"

#include <fmt/format.h>
#include <numeric>

namespace warren {
namespace {

constexpr int kMostKeptChanges = 100;
constexpr int kMostKeptAreas = 1000;

Node nodeOfCell(Point cell)
{
    return Node::list({numberNode(cell.x), numberNode(cell.y)});
}

Node nodeOfAreas(std::span<const Rect> areas)
{
    Node list = Node::list();
    for (const Rect& area : areas)
        list.items.push_back(Node::list(
            {numberNode(area.x), numberNode(area.y), numberNode(area.width), numberNode(area.height)}));
    return areas.size() == 1 ? list.items.front() : list;
}

/// The keys of a change that depend on the level's size.
std::vector<Node> placementOf(const Change& change)
{
    if (const auto* paint = std::get_if<Paint>(&change))
        return {nodeOfAreas(paint->areas).keyed("area")};
    if (const auto* removal = std::get_if<Removal>(&change))
        return {nodeOfAreas(removal->areas).keyed("area")};
    if (const auto* assignment = std::get_if<Assignment>(&change))
        return {nodeOfAreas(assignment->areas).keyed("area")};
    const auto& release = std::get<Release>(change);
    std::vector<Node> keys;
    if (release.density == 0 && !release.varyingCount && !release.varyingDensity)
        keys.push_back(numberNode(release.count).keyed("count"));
    if (release.at)
        keys.push_back(nodeOfCell(*release.at).keyed("at"));
    else if (release.area)
        keys.push_back(nodeOfAreas({{*release.area}}).keyed("area"));
    return keys;
}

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

/// The scenario and its parts, in the order in which their changes are read.
std::vector<Address> holdersOfChanges(const Draft& draft)
{
    std::vector<Address> holders{Address{}};
    const Address parts = Address{} / "include";
    const auto items = draft[parts].each();
    for (int index = 0; index < std::ssize(items); ++index) {
        const auto isIt = [&](const Source& file) {
            return file.kind == Source::Kind::Part && file.name == items[index].text;
        };
        const auto file = std::ranges::find_if(draft.sources.files, isIt);
        const Address holder = items[index].isMap()
                                   ? parts / index
                                   : Address{static_cast<std::size_t>(file - draft.sources.files.begin())};
        if (std::ranges::count(holders, holder) == 0)
            holders.push_back(holder);
    }
    return holders;
}

/// Afterwards a position in the text is a cell of the level.
void writeForOwnSize(Draft& draft, const Design& design)
{
    if (design.settings.size || design.settings.level || !draft[Address{} / "written_for"].isEmpty())
        resizeScenario(draft, design.scenario.size);
}

std::vector<Rect> partsWithin(const std::vector<Rect>& areas, Size size)
{
    std::vector<Rect> parts;
    for (const Rect& area : areas)
        if (const Rect part = area.within(size); part.width > 0 && part.height > 0)
            parts.push_back(part);
    return parts;
}

/// Cuts changes down to the level, drops those that can do nothing, and joins strokes of the same brush.
struct HandworkCollector {
    const Design& design;
    std::vector<Change> kept;
    std::size_t areas = 0;

    void operator()(Release release)
    {
        const Size size = design.scenario.size;
        if (design.species[release.species].absent || (release.at && !size.contains(*release.at)) ||
            (release.area && partsWithin({*release.area}, size).empty()))
            return;
        if (release.area)
            release.area = release.area->within(size);
        kept.emplace_back(release);
    }

    void operator()(const Paint& paint)
    {
        const std::vector<Rect> parts = partsWithin(paint.areas, design.scenario.size);
        areas += parts.size();
        auto* last = kept.empty() ? nullptr : std::get_if<Paint>(&kept.back());
        if (last && last->brush == paint.brush)
            last->areas.insert(last->areas.end(), parts.begin(), parts.end());
        else if (!parts.empty())
            kept.emplace_back(Paint{paint.brush, parts});
    }

    void operator()(Assignment assignment)
    {
        assignment.areas = partsWithin(assignment.areas, design.scenario.size);
        areas += assignment.areas.size();
        if (!assignment.areas.empty() && std::ranges::count(design.fields, assignment.name, &Field::name) > 0)
            kept.emplace_back(std::move(assignment));
    }

    void operator()(const Removal& removal)
    {
        const Size size = design.scenario.size;
        const std::vector<Rect> parts =
            removal.areas.empty() ? std::vector{wholeOf(size)} : partsWithin(removal.areas, size);
        areas += parts.size();
        if (!parts.empty() &&
            std::ranges::any_of(design.listed, [&](SpeciesId id) { return removal.species[id]; }))
            kept.emplace_back(Removal{removal.species, parts});
    }
};

/// The keys that placementOf() leaves out.
struct ChangeWords {
    const Design& design;

    std::vector<Node> operator()(const Release& release) const
    {
        const auto share = [](Chance chance) { return numberNode(static_cast<double>(chance) / kCertain); };
        std::vector<Node> keys{Node::scalar(design.species[release.species].name).keyed("release")};
        if (release.density > 0)
            keys.push_back(share(release.density).keyed("density"));
        if (release.ripe != kCertain)
            keys.push_back(share(release.ripe).keyed("ripe"));
        if (release.age != Range{})
            keys.push_back(Node::map({numberNode(release.age.min).keyed("min"),
                                      numberNode(release.age.max).keyed("max")})
                               .keyed("age"));
        return keys;
    }

    std::vector<Node> operator()(const Paint& paint) const
    {
        const Key& brushes = wordOf(Node::scalar("paint"), Type::Changes)->keys.front();
        return {Node::scalar(brushes.choices[static_cast<int>(paint.brush)]).keyed("paint")};
    }

    std::vector<Node> operator()(const Assignment& assignment) const
    {
        return {Node::scalar(assignment.name).keyed(assignment.adds ? "add" : "set"),
                numberNode(realFrom(assignment.amount)).keyed(assignment.adds ? "amount" : "to")};
    }

    std::vector<Node> operator()(const Removal& removal) const
    {
        Node names = Node::list();
        for (const SpeciesId id : design.listed)
            if (removal.species[id])
                names.items.push_back(Node::scalar(design.species[id].name));
        return {
            (names.items.size() == design.listed.size() ? Node::scalar("anything") : names).keyed("remove")};
    }
};

} // namespace

Node sizeNode(Size size)
{
    return Node::scalar(fmt::format("{}x{}", size.width, size.height));
}

void resizeScenario(Draft& draft, Size size)
{
    const Address scenario;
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
    const std::vector<Address> holders = holdersOfChanges(draft);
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

void setMarker(Draft& draft, const Design& design, const Marker& marker)
{
    writeForOwnSize(draft, design);
    draft.set(Address{} / "markers" / marker.name, nodeOfCell(marker.cell));
}

void removeMarker(Draft& draft, const std::string& name)
{
    const Address markers = Address{} / "markers";
    if (draft[markers].find(name))
        draft.remove(draft[markers].items.size() == 1 ? markers : markers / name);
}

bool keepChanges(Draft& draft, const Design& design, std::span<const Change> changes)
{
    HandworkCollector handwork{design};
    for (const Change& change : changes)
        std::visit(handwork, change);
    if (handwork.kept.size() > kMostKeptChanges || handwork.areas > kMostKeptAreas)
        return false;
    if (!handwork.kept.empty())
        writeForOwnSize(draft, design);
    std::vector<Node> items;
    for (const Change& change : handwork.kept) {
        std::vector<Node> keys = std::visit(ChangeWords{design}, change);
        std::ranges::move(placementOf(change), std::back_inserter(keys));
        items.push_back(Node::map(std::move(keys)));
    }
    draft.appendEach(Address{} / "start", items);
    return true;
}

} // namespace warren
