#include "core/design/imported_level.h"

#include "core/design/floor_edits.h"
#include "core/design/scenario_edits.h"
#include "core/formats/element.h"
#include "core/formats/kept_level.h"
#include "core/formats/level_json_reading.h"
#include "core/formats/level_text.h"
#include "core/yaml/writing.h"

namespace warren {
namespace {

void renameIn(DrawnLevel& level, Source::Kind kind, const std::string& from, const std::string& to)
{
    auto& life = level.contents.life;
    if (kind == Source::Kind::Terrain)
        std::ranges::replace(level.kinds.names, from, to);
    if (auto old = kind == Source::Kind::Species ? life.extract(from) : decltype(life.extract(from))())
        std::ranges::copy(old.mapped(), std::back_inserter(life[to]));
    for (Object& object : level.contents.objects)
        if (kind == Source::Kind::Vault && object.type == kVaultType)
            std::ranges::replace(object.properties, Property{"name", from}, Property{"name", to});
}

} // namespace

std::string startingTextOf(const Design& design, int floor)
{
    const FloorScript& script = design.scenario.floor(floor);
    const Grid<KindId> kinds = script.kinds ? *script.kinds : Grid<KindId>();
    return script.contents ? keptText({*script.level, {kinds, design.roster.terrains}, *script.contents})
                           : levelText(*script.level, kinds, design, Bedrock::Distinct);
}

void removeOverruledMarkers(Draft& draft, const Design& design)
{
    if (!design.settings.level || !design.settings.drawn)
        return;
    for (int floor = 0; const DrawnLevel& drawn : *design.settings.drawn) {
        std::vector<std::string> names = drawn.contents.deletedMarkers;
        std::ranges::transform(drawn.contents.markers, std::back_inserter(names), &Marker::name);
        for (const std::string& name : names) {
            if (floor == homeOfMarker(name, design.scenario))
                removeMarker(draft, name);
            if (!design.scenario.floors.empty())
                removeFloorMarker(draft, floor, name);
        }
        ++floor;
    }
}

void drawImportInside(Draft& draft, const Design& design)
{
    const Scenario& scenario = design.scenario;
    draft.settings.level.reset();
    draft.settings.drawn.reset();
    if (scenario.floors.empty())
        draft.set(Address{} / "level", Node::scalar(startingTextOf(design)));
    for (int floor = 0; floor < std::ssize(scenario.floors); ++floor)
        setFloorLevel(draft, design, floor, startingTextOf(design, floor));
    if (const Node written = draft[Address{} / "size"];
        !scenario.floors.empty() && written != sizeNode(scenario.size)) {
        if (!draft[Address{}].find("written_for"))
            draft.set(Address{} / "written_for", written);
        draft.set(Address{} / "size", sizeNode(scenario.size));
    }
    removeOverruledMarkers(draft, design);
}

void forgetImportedMarker(Settings& settings, int floor, const std::string& name)
{
    if (!settings.drawn || floor >= std::ssize(*settings.drawn) ||
        (std::ranges::count((*settings.drawn)[floor].contents.markers, name, &Marker::name) == 0 &&
         std::ranges::count((*settings.drawn)[floor].contents.deletedMarkers, name) == 0))
        return;
    std::vector<DrawnLevel> floors = *settings.drawn;
    std::erase_if(floors[floor].contents.markers, [&](const Marker& marker) { return marker.name == name; });
    std::erase(floors[floor].contents.deletedMarkers, name);
    settings.drawn = std::make_shared<const std::vector<DrawnLevel>>(std::move(floors));
}

void renameInImports(Draft& draft, Source::Kind kind, const std::string& from, const std::string& to)
{
    if (draft.settings.drawn) {
        std::vector<DrawnLevel> floors = *draft.settings.drawn;
        for (DrawnLevel& floor : floors)
            renameIn(floor, kind, from, to);
        draft.settings.drawn = std::make_shared<const std::vector<DrawnLevel>>(std::move(floors));
    }
    const auto renamed = [&](const std::string& text) -> std::optional<std::string> {
        if (!isKeptJson(text) || text.find(jsonString(from)) == std::string::npos)
            return std::nullopt;
        DrawnLevel level = parseLevelJson(text, {}, {}).front();
        renameIn(level, kind, from, to);
        return keptText(level);
    };
    for (const Address& level : draft.values([](const Key& key) { return key.type == Type::Level; }))
        if (const std::optional<std::string> text = renamed(draft[level].text))
            draft.set(level, Node::scalar(*text));
    for (Source& source : draft.sources.files)
        if (source.kind == Source::Kind::Level)
            source.text = renamed(source.text).value_or(source.text);
}

} // namespace warren
