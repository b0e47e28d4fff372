#include "core/farm/client.h"

#include "core/farm/keeper.h"
#include "core/farm/keys.h"
#include "core/farm/phases.h"
#include "core/farm/plan.h"
#include "core/farm/plan_reading.h"
#include "core/history/edit.h"

namespace warren {
namespace {

std::vector<std::pair<Path, std::vector<Rect>>> areasOfFarm(const Design& design)
{
    std::vector<std::pair<Path, std::vector<Rect>>> areas;
    const FarmPlan* plan = farmPlanOf(design);
    for (int index = 0; plan && index < std::ssize(plan->zones); ++index)
        areas.emplace_back(Path{"farm", "zones", index, "area"}, plan->zones[index].areas);
    if (plan && !plan->barred.empty())
        areas.emplace_back(Path{"farm", "barred"}, plan->barred);
    return areas;
}

void checkKeeperMove(std::string_view stored, const Design& design)
{
    const KeeperMove move = keeperMoveOf(stored);
    if (move.kind > KeeperMove::Kind::EraseZone || !isKeepers(move.chore) ||
        !Range{0, design.scenario.floorCount() - 1}.contains(move.floor) ||
        (move.species != kNoSpecies && move.species >= design.species.size()))
        throw InputError("an edit makes an unknown move");
    checkAreas({{move.area, Rect{move.cell.x, move.cell.y, 1, 1}}});
}

} // namespace

Client farmClient()
{
    const Key farm =
        Key("farm", Type::Section, "What a keeper can do here, and what the farm starts with.").of(farmForm);
    return {
        .tests = gaugeWords(),
        .actions = choreWords(),
        .speciesKeys = {Key(kHarvestKey, Type::Number,
                            "What one adds to a farm's stock, which may be an inherited trait. Without it, "
                            "it cannot be harvested.")
                            .whole(0, 1000)
                            .ofEach(),
                        Key("cost", Type::Number, "What a farm pays to sow, lay or hire one.")
                            .whole(0, 1'000'000)
                            .orElse("1")},
        .scenarioKeys =
            {farm,
             Key("goal", Type::Section, "Makes it a challenge, whose time limit is its ticks.").of(goalForm),
             Key("milestones", Type::Sections,
                 "What a keeper works towards, one after another, with no time limit.")
                 .of(milestoneForm)},
        .partKeys = {farm},
        .state = {&kFarm},
        .read = readFarm,
        .areasIn = areasOfFarm,
        .start = startFarm,
        .join = joinFarm,
        .beforeTurns = beginFarmTick,
        .afterTurns = endFarmTick,
        .checkMove = checkKeeperMove,
        .applyMove = [](Engines floors, std::string_view stored) {
            applyKeeperMove(*floors.front(), keeperMoveOf(stored));
        }};
}

} // namespace warren
