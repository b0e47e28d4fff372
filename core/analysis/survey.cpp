#include "core/analysis/survey.h"

#include "core/engine/layers.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace warren {
namespace {

/// Adds the floor's keys to those that are `held`.
Playthrough playAlone(const Layout& layout, KeyRing& held)
{
    Playthrough play = playthroughOf({&layout, 1}, held);
    for (const Object& object : layout.objects)
        if (object.type == kKeyType)
            held.emplace(object["name"]);
    return play;
}

/// On a floor without objects the route has the whole answer.
Playthrough playAlong(const Route& route)
{
    const auto located = [](std::optional<Point> cell) {
        return cell ? std::optional(Location{0, *cell}) : std::nullopt;
    };
    Playthrough play{located(route.start), located(route.exit)};
    if (!route.cells.empty())
        play.steps = play.exitDistance = static_cast<int>(route.cells.size()) - 1;
    return play;
}

std::vector<std::string> strandedWarnings(const Playthrough& play, bool namesFloors)
{
    constexpr std::size_t kMostNamed = 20;
    std::vector<std::string> warnings;
    for (const auto& [type, at] : play.stranded) {
        if (warnings.size() == kMostNamed) {
            warnings.push_back(fmt::format("so are {} more", play.stranded.size() - kMostNamed));
            break;
        }
        warnings.push_back(fmt::format("the object '{}' at {},{}{} is unreachable", type, at.cell.x,
                                       at.cell.y,
                                       namesFloors ? fmt::format(" on floor {}", at.floor + 1) : ""));
    }
    return warnings;
}

} // namespace

bool Site::operator==(const Site& other) const
{
    const auto partsOf = [](const Layout& one) { return std::tie(one.level, one.objects, one.up, one.down); };
    return kinds == other.kinds && std::ranges::equal(layouts, other.layouts, {}, partsOf, partsOf);
}

KindCounts kindCountsOf(const Grid<KindId>& kinds, std::span<const std::string> names)
{
    std::array<int, 256> cells{};
    for (const KindId kind : kinds.cells())
        ++cells[kind];
    KindCounts counts;
    for (std::size_t kind = kPlain + 1; kind < names.size(); ++kind)
        if (cells[kind] > 0)
            counts[names[kind]] += cells[kind];
    return counts;
}

Site siteOf(const DungeonView& floors, const Design& design)
{
    Site site{layoutsOf(floors, design)};
    site.kinds.reserve(floors.size());
    for (const World& world : floors)
        site.kinds.push_back(kindCountsOf(world[kKinds], design.roster.terrains));
    return site;
}

bool Survey::isPlain() const
{
    return floors.size() == 1 && whole.kinds.empty() && whole.gapCells == 0 &&
           std::ranges::all_of(whole.play.objects, [](const auto& finds) {
               return finds.first == kStartType || finds.first == kExitType;
           });
}

Survey surveyOf(const Site& site, const std::function<void(int, LevelAnalysis)>& keep)
{
    Survey survey;
    KeyRing keys;
    for (int index = 0; const Layout& layout : site.layouts) {
        LevelAnalysis analysis = analyzeLevel(layout.level, markersOf(layout));
        Survey::Floor& floor = survey.floors.emplace_back();
        floor.metrics = analysis.metrics;
        floor.play = layout.objects.empty() ? playAlong(analysis.route) : playAlone(layout, keys);
        floor.kinds = site.kinds[index];
        floor.gapCells = static_cast<int>(std::ranges::count(layout.level.cells(), Terrain::Gap));
        survey.whole.gapCells += floor.gapCells;
        for (const auto& [name, cells] : floor.kinds)
            survey.whole.kinds[name] += cells;
        survey.warnings = analysis.route.warnings;
        if (keep)
            keep(index, std::move(analysis));
        ++index;
    }
    const bool isDungeon = survey.floorCount() > 1;
    const Playthrough& play = survey.whole.play =
        isDungeon ? playthroughOf(site.layouts) : survey.floors.front().play;
    // A route's warnings say why, but they know nothing of other floors, of gates or of vaults.
    if (isDungeon || play.stranded.size() > survey.warnings.size())
        survey.warnings = strandedWarnings(play, isDungeon);
    return survey;
}

Survey surveyOf(const DungeonView& floors, const Design& design)
{
    return surveyOf(siteOf(floors, design));
}

std::string summaryOf(const Survey& survey)
{
    int rooms = 0;
    for (const Survey::Floor& floor : survey.floors)
        rooms += floor.metrics.rooms;
    const std::optional<int> steps = survey.whole.play.steps;
    const std::string ending = steps ? counted(*steps, "step") : "no way to the exit";
    if (survey.floorCount() > 1)
        return fmt::format("{} floors, {}, {}", survey.floorCount(), counted(rooms, "room"), ending);
    return fmt::format("{}, {}, {}", counted(rooms, "room"),
                       counted(survey.floors.front().metrics.bigLoops, "big loop"), ending);
}

std::vector<std::string> verdictOf(const Survey& survey)
{
    const Playthrough& play = survey.whole.play;
    std::vector<std::string> sentences{
        fmt::format("The {} {}.", survey.floorCount() > 1 ? "dungeon" : "level",
                    play.steps          ? "can be finished, in " + counted(*play.steps, "step")
                    : play.exitDistance ? "cannot be finished: a gate's key cannot be reached"
                                        : "cannot be finished: no way leads to the exit")};
    for (const std::string& name : play.gatesWithAWayRound)
        sentences.push_back(fmt::format("The gate '{}' has a way round.", name));
    return sentences;
}

} // namespace warren
