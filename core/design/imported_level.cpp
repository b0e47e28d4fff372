#include "core/design/imported_level.h"

#include "core/design/floor_edits.h"
#include "core/design/scenario_edits.h"
#include "core/formats/kept_level.h"
#include "core/formats/level_text.h"
#include "core/yaml/writing.h"

namespace warren {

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
        for (const Marker& marker : drawn.contents.markers) {
            if (floor == homeOfMarker(marker.name, design.scenario))
                removeMarker(draft, marker.name);
            if (!design.scenario.floors.empty())
                removeFloorMarker(draft, floor, marker.name);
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
        std::ranges::count((*settings.drawn)[floor].contents.markers, name, &Marker::name) == 0)
        return;
    std::vector<DrawnLevel> floors = *settings.drawn;
    std::erase_if(floors[floor].contents.markers, [&](const Marker& marker) { return marker.name == name; });
    settings.drawn = std::make_shared<const std::vector<DrawnLevel>>(std::move(floors));
}

} // namespace warren
