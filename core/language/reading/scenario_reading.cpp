#include "core/language/reading/scenario_reading.h"

#include "core/language/client.h"
#include "core/language/level_size.h"
#include "core/language/mapping.h"
#include "core/language/reading/number_reading.h"
#include "core/language/rescaling.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace warren {
namespace {

Size sizeOf(const Node& node)
{
    const bool isPair = node.isList() && node.items.size() == 2;
    return parseLevelSize(isPair ? node.items[0].text + "x" + node.items[1].text : textOf(node, "size"),
                          node.place());
}

std::uint64_t seedOf(const Node& node)
{
    const std::string& text = textOf(node, "seed");
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error != std::errc() || end != text.data() + text.size())
        node.fail(fmt::format("'seed' takes a whole number from 0 up, not '{:.40}'", text));
    return seed;
}

class ScenarioReader {
public:
    ScenarioReader(const Cast& cast, Shelf& shelf, Vocabulary& vocabulary)
        : cast_(cast), shelf_(shelf), vocabulary_(vocabulary), settings_(vocabulary.design().settings),
          numbers_(vocabulary, kNoSpecies), mapping_(*cast.scenario, scenarioForm(), {&vocabulary.design()})
    {
    }

    void read(Design& design)
    {
        Warnings& warnings = design.warnings;
        scenario_.name = mapping_.text("name");
        scenario_.about = mapping_.text("about");
        scenario_.overlay = mapping_.text("overlay");
        scenario_.ticks = mapping_.number("ticks");
        scenario_.seed = settings_.seed.value_or(seedOf(mapping_["seed"]));
        scenario_.turns = static_cast<Turns>(mapping_.choice("turns"));
        readLevel();
        applySize();
        planRescaling(warnings);
        readChanges(*cast_.scenario);
        for (const Node* part : cast_.parts)
            readChanges(*part);
        readMarkers(warnings);
        for (const Client& client : clients())
            if (client.read)
                client.read(design, cast_, vocabulary_, [this](const Node& node) { return areas(node); });
        design.scenario = std::move(scenario_);
    }

private:
    void readMarkers(Warnings& warnings)
    {
        std::map<std::pair<int, int>, std::string> names;
        for (const Node& marker : entriesOf(mapping_["markers"], "markers")) {
            const Point cell = scenario_.markers.emplace_back(Marker{marker.key, point(marker)}).cell;
            const auto [other, isAlone] = names.try_emplace({cell.x, cell.y}, marker.key);
            if (!isAlone && scenario_.size != own_)
                warnings.push_back(
                    {marker.place(), fmt::format("at this size, the markers '{}' and '{}' share a cell",
                                                 other->second, marker.key)});
        }
    }

    void readLevel()
    {
        own_ = sizeOf(mapping_["size"]);
        const std::string& level = textOf(mapping_["level"], "level");
        scenario_.start = level == "rock" ? Start::Rock : level == "open" ? Start::Open : Start::Level;
        if (scenario_.start != Start::Level)
            return;
        scenario_.level = std::make_shared<const Level>(shelf_.level(mapping_["level"]));
        const Size drawn = scenario_.level->size();
        if (mapping_.has("size") && drawn != own_)
            mapping_["size"].fail(fmt::format("the level is {}x{}, so 'size' has to be that or left out",
                                              drawn.width, drawn.height));
        own_ = drawn;
    }

    void applySize()
    {
        if (settings_.level) {
            scenario_.start = Start::Level;
            scenario_.level = settings_.level;
        }
        scenario_.size = scenario_.level ? scenario_.level->size() : settings_.size.value_or(own_);
        if (settings_.size && settings_.size != scenario_.size)
            throw InputError(
                fmt::format("the run starts from a drawn level of {}x{}, so it cannot have another size",
                            scenario_.size.width, scenario_.size.height));
        checkedLevelSize(scenario_.size.width, scenario_.size.height, {});
    }

    /// The areas that the scenario and its parts paint, and that have to keep their shape.
    std::vector<Rect> drawing() const
    {
        std::vector<Rect> drawn;
        const auto add = [&](const Node& changes) {
            for (const Node& change : changes.each()) {
                const Form& word = checkedWordOf(change, Type::Changes);
                if (const Mapping mapping(change, word);
                    word.name() == "paint" && mapping.has("area") && !mapping.flag("stretches"))
                    std::ranges::copy(areas(mapping["area"]), std::back_inserter(drawn));
            }
        };
        std::vector<const Node*> files{cast_.scenario};
        files.insert(files.end(), cast_.parts.begin(), cast_.parts.end());
        for (const Node* file : files) {
            add((*file)["start"]);
            for (const Node& event : (*file)["events"].each())
                add(event["do"]);
        }
        return drawn;
    }

    void planRescaling(Warnings& warnings)
    {
        const Size inFile = own_;
        const Size size = scenario_.size;
        if (mapping_.has("written_for"))
            own_ = sizeOf(mapping_["written_for"]);
        steps_ = {Rescaling(own_, inFile)};
        const std::vector<Rect> drawn =
            size == inFile || settings_.stretchesDrawing ? std::vector<Rect>() : drawing();
        scenario_.drawingIsMoved = !drawn.empty();
        if (drawn.empty())
            steps_ = {Rescaling(own_, size)};
        else if (!steps_.emplace_back(inFile, size, drawn).keepsEveryShape())
            warnings.push_back({{cast_.scenario->place().file},
                                fmt::format("what it paints does not fit in {}x{} cells, and is squeezed",
                                            size.width, size.height)});
    }

    template <class Position>
    Position rescaled(Position position) const
    {
        for (const Rescaling& step : steps_)
            position = step(position);
        return position;
    }

    void readChanges(const Node& file)
    {
        for (const Node& node : file["start"].each())
            addChange(scenario_.setUp, node, true);
        for (const Node& node : file["events"].each())
            scenario_.events.push_back(event(node));
    }

    Event event(const Node& node)
    {
        const Mapping mapping(node, eventForm(), {&vocabulary_.design()});
        Event event{.name = mapping.text("name"),
                    .at = mapping.number(mapping.has("at") ? "at" : "every"),
                    .delay = mapping.number("delay"),
                    .every = mapping.number("every"),
                    .place = node.place()};
        const std::int64_t area = scenario_.size.area();
        const int cells = mapping.number("open_cells");
        // A small level may never have as many open cells as the scenario's own.
        const int attainable = std::max(static_cast<int>(area / 10), rescale(cells, own_.area(), area));
        const auto share =
            static_cast<int>((mapping.number("open_fraction") * area + kCertain - 1) / kCertain);
        event.openCells = std::max(std::min(cells, attainable), share);
        for (const Node& change : mapping["do"].each())
            addChange(event.changes, change, false);
        for (Change& change : event.changes)
            if (auto* release = std::get_if<Release>(&change))
                release->repeats = event.every > 0;
        return event;
    }

    void addChange(std::vector<Change>& changes, const Node& node, bool atStart)
    {
        const Form& word = checkedWordOf(node, Type::Changes);
        const Mapping mapping(node, word, {&vocabulary_.design()});
        if (word.name() == "release") {
            const Release change = release(node, word, atStart);
            if (!vocabulary_.design().species[change.species].absent)
                changes.emplace_back(change);
        } else if (word.name() == "paint") {
            changes.emplace_back(Paint{static_cast<Brush>(mapping.choice("paint")), areas(mapping["area"])});
        } else if (word.keys.front().type == Type::Variable) {
            changes.emplace_back(assignment(mapping, word));
        } else {
            const Things things = vocabulary_.things(mapping["remove"], word["remove"]);
            Removal removal{.areas = areas(mapping["area"]), .only = std::make_shared<Things>(things)};
            for (const SpeciesId id : vocabulary_.design().listed)
                removal.species[id] = things.includes(id);
            changes.emplace_back(std::move(removal));
        }
    }

    Assignment assignment(const Mapping& mapping, const Form& word)
    {
        const Key& amount = word.keys[1];
        const std::string name =
            vocabulary_.variable(mapping[word.name()], word.keys.front(), numbers_.scope());
        const bool isField = std::ranges::count(vocabulary_.design().fields, name, &Field::name) > 0;
        if (!isField && mapping.has("area"))
            mapping["area"].failAtKey(fmt::format("'{}' is no field, so it has no area", name));
        return {.name = name,
                .adds = word.name() == "add",
                .areas = areas(mapping["area"]),
                .varyingAmount =
                    numbers_.operand(mapping[amount.name], amount, isField ? unsigned{Reads::Field} : 0)};
    }

    Release release(const Node& node, const Form& word, bool atStart)
    {
        const Mapping mapping(node, word, {&vocabulary_.design()});
        const Mapping loose(node, word, atStart ? Scope{&vocabulary_.design()} : numbers_.scope());
        for (const auto& [one, other] : {std::pair{"count", "density"}, {"at", "density"}, {"at", "area"}})
            if (mapping.has(one) && mapping.has(other))
                mapping[other].failAtKey(fmt::format("a release takes '{}' or '{}', not both", one, other));
        Release release{.species = vocabulary_.species(mapping["release"]),
                        .count = mapping.has("density") ? 0 : loose.number("count"),
                        .density = loose.number("density"),
                        .ripe = mapping.number("ripe"),
                        .age = mapping.range("age"),
                        .place = mapping["release"].place(),
                        .varyingCount = numbers_.varying(mapping["count"], word["count"], 0),
                        .varyingDensity = numbers_.varying(mapping["density"], word["density"], 0)};
        if (atStart && release.count > 0)
            release.count = std::max(1, rescale(release.count, own_.area(), scenario_.size.area()));
        if (mapping.has("facing")) {
            if (vocabulary_.design().species[release.species].kind == Kind::Plant)
                mapping["facing"].failAtKey("a plant always faces up, so 'facing' is only for creatures");
            release.facing = static_cast<Facing>(mapping.choice("facing"));
        }
        if (mapping.has("state"))
            release.state = vocabulary_.state(mapping["state"], release.species, false);
        if (mapping.has("at"))
            release.at = point(mapping["at"]);
        if (mapping.has("area"))
            release.area = area(mapping["area"]);
        return release;
    }

    Point point(const Node& node) const
    {
        if (node.text == "centre" || node.text == "center")
            return steps_.back().centre();
        if (!node.isList() || node.items.size() != 2)
            node.fail("a position is centre or [x, y]");
        const int x = coordinate(node.items[0], "x", 0, own_.width - 1);
        const int y = coordinate(node.items[1], "y", 0, own_.height - 1);
        return rescaled(Point{x, y});
    }

    Rect area(const Node& node) const
    {
        if (!node.isList() || node.items.size() != 4 || !node.items.front().isScalar())
            node.fail("an area is [x, y, width, height]");
        const int x = coordinate(node.items[0], "x", 0, own_.width - 1);
        const int y = coordinate(node.items[1], "y", 0, own_.height - 1);
        return rescaled(Rect{x, y, coordinate(node.items[2], "width", 1, own_.width - x),
                             coordinate(node.items[3], "height", 1, own_.height - y)});
    }

    std::vector<Rect> areas(const Node& node) const
    {
        if (node.isEmpty())
            return {wholeOf(scenario_.size)};
        if (node.items.empty() || !node.items.front().isList())
            return {area(node)};
        std::vector<Rect> list;
        list.reserve(node.items.size());
        for (const Node& item : node.items)
            list.push_back(area(item));
        return list;
    }

    int coordinate(const Node& node, std::string_view name, int least, int most) const
    {
        return numberOf(node, Key(name, Type::Number, "").whole(least, most), {&vocabulary_.design()});
    }

    const Cast& cast_;
    Shelf& shelf_;
    Vocabulary& vocabulary_;
    const Settings& settings_;
    NumberReader numbers_;
    Mapping mapping_;
    Size own_;                     // The size that the file's numbers were written for.
    std::vector<Rescaling> steps_; // From that to the level's.
    Scenario scenario_;
};

} // namespace

void readScenario(Design& design, const Cast& cast, Shelf& shelf, Vocabulary& vocabulary)
{
    ScenarioReader(cast, shelf, vocabulary).read(design);
}

} // namespace warren
