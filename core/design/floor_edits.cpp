#include "core/design/floor_edits.h"

#include "core/design/imported_level.h"
#include "core/design/library.h"
#include "core/design/scenario_edits.h"
#include "core/formats/level_text.h"
#include "core/language/client.h"
#include "core/language/mapping.h"
#include "core/language/reading/cast.h"
#include "core/yaml/writing.h"

#include <fmt/format.h>

#include <numeric>

namespace warren {
namespace {

constexpr int kStairsOfAFloor = 2;

Address floorList()
{
    return Address{} / "floors";
}

FloorOrder presentOrder(const Design& design)
{
    FloorOrder order(design.scenario.floorCount());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// Null if the draft is no valid design. Its species are numbered as in a file that is opened.
DesignPtr freshDesignOf(Draft draft)
{
    try {
        draft.roster = {};
        return draft.design();
    } catch (const InputError&) {
        return nullptr;
    }
}

/// Names them all in the dungeon's own list, which comes before its floors'.
void listSpeciesFirst(Draft& draft, const Design& design)
{
    const Draft before(design);
    const Address list = Address{} / "species";
    std::vector<Node> names;
    for (const SpeciesId id : design.listed) {
        const std::string& name = design.species[id].name;
        const Address species = before.species(name);
        const std::string& reference = species.path.empty() ? before.sources.files[species.file].name : name;
        if (std::ranges::none_of(draft[list].each(), [&](const Node& item) {
                return item.text == reference || item["name"].text == name;
            }))
            names.push_back(Node::scalar(reference));
    }
    draft.appendEach(list, names);
}

/// A species' random numbers go by its place among them all, which a new floor's must not take.
void keepSpeciesInPlace(Draft& draft, const Design& design)
{
    const DesignPtr after = freshDesignOf(draft);
    const auto isInPlace = [&](SpeciesId was, const Species& now) {
        return design.species[was].name == now.name;
    };
    if (after && std::ranges::mismatch(design.listed, after->species, isInPlace).in1 != design.listed.end())
        listSpeciesFirst(draft, design);
}

/// Otherwise it would have that of whichever floor comes first. Imported floors become their own, to move
/// with them.
void writeOwnSize(Draft& draft, const Design& design)
{
    if (draft.settings.level && !design.scenario.floors.empty())
        drawImportInside(draft, design);
    if (draft[Address{}].find("size"))
        return;
    Draft unset = draft;
    unset.settings.size.reset();
    draft.set(Address{} / "size", sizeNode((design.settings.size ? *unset.design() : design).scenario.size));
}

/// A client reads only the dungeon's own parts, so what it had from the others moves up.
void takeClientKeysFromParts(Draft& draft)
{
    const std::vector<Address> holders = withParts(draft, {});
    for (const Client& client : clients())
        for (const Key& key : client.partKeys)
            for (const std::string name(key.name); const Address& part : std::span(holders).subspan(1))
                for (const Node section = draft[part / name]; const Node& entry : section.items)
                    if (!draft[Address{} / name].find(entry.key))
                        draft.set(Address{} / name / entry.key, entry);
}

/// The keys about its level move to a floor. Its species and numbers stay, for all floors.
void makeDungeon(Draft& draft, const Design& design)
{
    const Scenario& scenario = design.scenario;
    if (design.settings.level || scenario.drawingIsMoved)
        resizeScenario(draft, scenario.size);
    if (design.settings.level)
        drawImportInside(draft, design);
    writeOwnSize(draft, design);
    takeClientKeysFromParts(draft);
    Node head = Node::map({Node::scalar(scenario.name).keyed("name")});
    for (const char* key : {"size", "written_for"})
        if (const Node* value = draft[Address{}].find(key))
            head.items.push_back(*value);
    const Source& file = draft.sources.files.front();
    YamlText text(file.text, file.path);
    const std::string floor =
        documentYaml(head) + '\n' + text.cut({"level", "include", "start", "events", "markers"});
    text.insertText({"floors"}, 0, floor);
    draft.setText(0, text.text());
}

void prepareForAnotherFloor(Draft& draft, const Design& design)
{
    if (design.scenario.floorCount() == kMaxFloors)
        throw InputError(fmt::format("a dungeon can have at most {} floors", kMaxFloors));
    if (design.scenario.floors.empty())
        makeDungeon(draft, design);
    else
        writeOwnSize(draft, design);
}

struct Definition {
    Source::Kind kind = Source::Kind::Species;
    Address address;
    std::string name;
    std::string text;
};

/// The files that are written inside a floor, or inside the parts that are, from the last to the first.
std::vector<Definition> definitionsIn(const Draft& draft, const Address& floor)
{
    using enum Source::Kind;
    std::vector<Definition> found;
    for (const Address& holder : withParts(draft, floor)) {
        for (const Source::Kind kind : {Species, Group, Terrain, Vault}) {
            const Address list = holder / listKeyOf(kind);
            for (int index = 0; holder.file == floor.file && index < std::ssize(draft[list].each()); ++index)
                if (const Node& item = draft[list / index]; item.isMap())
                    found.push_back(
                        {kind, list / index, item[formOfFile(kind).name()].text, draft.textAt(list / index)});
        }
    }
    std::ranges::reverse(found);
    return found;
}

/// It knows the species of the original by name, so that there is still one of each to edit.
void insertCopy(Draft& draft, int place, const std::string& text)
{
    draft.insertText(floorList(), place, text);
    for (const Definition& one : definitionsIn(draft, floorList() / place)) {
        const auto isOriginal = [&](const Address& other) {
            return other != one.address && draft[other][formOfFile(one.kind).name()].text == one.name;
        };
        if (std::ranges::none_of(draft.all(one.kind), isOriginal))
            continue;
        if (one.kind == Source::Kind::Species)
            draft.set(one.address, Node::scalar(one.name));
        else
            draft.remove(one.address);
    }
}

void addShippedFloor(Draft& draft, int place, const Source& shipped)
{
    if (draft.sources.find(idOf(shipped))) {
        insertCopy(draft, place, shipped.text);
    } else {
        draft.sources.files.push_back(shipped); // Not a file of that name beside the scenario.
        draft.append(floorList(), Node::scalar(shipped.name));
    }
}

/// A floor that would have the species take other turns follows the dungeon.
void keepTurns(Draft& draft, const Design& design, int newFloor)
{
    const Key& key = scenarioForm()["turns"];
    const std::string present(key.choices[static_cast<int>(design.scenario.turns)]);
    const Node& its = draft[floorAddress(draft, newFloor) / "turns"];
    if (!draft[Address{}].find("turns") && (design.scenario.turns != Turns::Shuffled || !its.isEmpty()))
        draft.set(Address{} / "turns", Node::scalar(present));
}

} // namespace

FloorOrder addFloor(Draft& draft, const Design& design, const std::string& what)
{
    prepareForAnotherFloor(draft, design);
    const int place = design.scenario.floorCount();
    if (const Source* shipped = shippedSource(Source::Kind::Floor, what))
        addShippedFloor(draft, place, *shipped);
    else
        draft.append(floorList(), Node::map({sizeNode(design.scenario.size).keyed("size"),
                                             Node::scalar(what).keyed("level")}));
    keepTurns(draft, design, place);
    FloorOrder order = presentOrder(design);
    order.push_back(kNewFloor);
    followOrder(draft, order, place);
    keepSpeciesInPlace(draft, design);
    return order;
}

FloorOrder duplicateFloor(Draft& draft, const Design& design, int floor)
{
    prepareForAnotherFloor(draft, design);
    insertCopy(draft, floor + 1, draft.textAt(floorAddress(draft, floor)));
    FloorOrder order = presentOrder(design);
    order.insert(order.begin() + floor, floor);
    followOrder(draft, order, design.scenario.floorCount());
    keepSpeciesInPlace(draft, design);
    return order;
}

FloorOrder removeFloor(Draft& draft, const Design& design, int floor)
{
    if (design.scenario.floorCount() == 1)
        throw InputError("the only floor cannot be removed");
    writeOwnSize(draft, design);
    const std::vector<Definition> definitions = definitionsIn(draft, floorAddress(draft, floor));
    draft.remove(floorList() / floor);
    for (const Node markers = draft[Address{} / "markers"]; const Node& marker : markers.items)
        if (homeOfMarker(marker.key, design.scenario) == floor)
            removeMarker(draft, marker.key);
    FloorOrder order = presentOrder(design);
    order.erase(order.begin() + floor);
    followOrder(draft, order, design.scenario.floorCount());

    const DesignPtr rest = freshDesignOf(draft);
    for (const Definition& one : definitions)
        if (!rest || rest->sources.find({one.kind, one.name})) // A shipped one would take its place.
            draft.insertText(Address{} / listKeyOf(one.kind), 0, one.text);
    if (!freshDesignOf(draft))
        listSpeciesFirst(draft, design);
    return order;
}

FloorOrder moveFloor(Draft& draft, const Design& design, int from, int to)
{
    writeOwnSize(draft, design);
    draft.move(floorList(), from, to);
    FloorOrder order = presentOrder(design);
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, from);
    followOrder(draft, order, design.scenario.floorCount());
    return order;
}

void setFloorLevel(Draft& draft, const Design& design, int floor, const std::string& level)
{
    const Size size = design.scenario.size;
    if (design.settings.size)
        resizeScenario(draft, size);
    writeOwnSize(draft, design);
    const Node item = draft[floorList() / floor];
    if (item.isScalar() && std::ranges::count(draft[floorList()].each(), item) > 1) {
        const std::string shared = draft.textAt(floorAddress(draft, floor));
        draft.remove(floorList() / floor);
        insertCopy(draft, floor, shared);
    }
    const Address own = floorAddress(draft, floor);
    const Node written = draft[own]["size"];
    const Node& was = draft[own]["level"];
    const bool wasDrawn = !was.isEmpty() && was.text != "rock" && was.text != "open";
    if (!wasDrawn && !draft[own].find("written_for") && !written.isEmpty() && written != sizeNode(size))
        draft.set(own / "written_for", written);
    draft.set(own / "size", sizeNode(size));
    draft.set(own / "level", Node::scalar(level));
}

bool hasDrawnLevel(const Scenario& scenario)
{
    return scenario.start == Start::Level ||
           std::ranges::count(scenario.floors, Start::Level, &FloorScript::start) > 0;
}

bool joinsAllFloors(const Scenario& scenario)
{
    const auto joins = [](const std::vector<Change>& changes) {
        return std::ranges::any_of(changes, [](const Change& change) {
            const auto* stairs = std::get_if<Stairs>(&change);
            return stairs && stairs->floor == 0 && !stairs->at;
        });
    };
    return joins(scenario.setUp) || std::ranges::any_of(scenario.events, joins, &Event::changes);
}

void addStairs(Draft& draft, std::optional<int> floor, std::optional<Tick> at)
{
    Node stairs = Node::map({numberNode(kStairsOfAFloor).keyed("stairs")});
    if (floor)
        stairs.items.push_back(numberNode(*floor + 1).keyed("floor"));
    const Node when = Node::scalar(std::to_string(at.value_or(kStillTicks))).keyed(at ? "at" : "stalled");
    draft.append(Address{} / "events",
                 Node::map({Node::scalar("stairs").keyed("name"), when, stairs.keyed("do")}));
}

} // namespace warren
