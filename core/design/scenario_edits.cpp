#include "core/design/scenario_edits.h"

#include "core/design/change_writing.h"
#include "core/language/client.h"
#include "core/yaml/writing.h"

#include <fmt/format.h>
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

    void operator()(Paint paint)
    {
        paint.areas = partsWithin(paint.areas, design.scenario.size);
        areas += paint.areas.size();
        paint.kind = design.terrains[paint.kind].deleted ? kPlain : paint.kind;
        const auto styleOf = [](const Paint& one) {
            return std::tuple(one.brush, one.kind, one.density, one.floor);
        };
        auto* last = kept.empty() ? nullptr : std::get_if<Paint>(&kept.back());
        if (last && styleOf(*last) == styleOf(paint))
            last->areas.insert(last->areas.end(), paint.areas.begin(), paint.areas.end());
        else if (!paint.areas.empty())
            kept.emplace_back(std::move(paint));
    }

    void operator()(ObjectRemoval removal)
    {
        removal.areas = partsWithin(removal.areas, design.scenario.size);
        if (!removal.areas.empty())
            kept.emplace_back(std::move(removal));
    }

    template <class Other>
    void operator()(const Other& change)
    {
        if constexpr (requires { change.at; })
            if (change.at && !design.scenario.size.contains(*change.at))
                return;
        kept.emplace_back(change);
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
            kept.emplace_back(Removal{.species = removal.species, .areas = parts, .floor = removal.floor});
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
    items.reserve(handwork.kept.size());
    for (const Change& change : handwork.kept)
        items.push_back(nodeOfChange(change, design));
    draft.appendEach(Address{} / "start", items);
    return true;
}

} // namespace warren
