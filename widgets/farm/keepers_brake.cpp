#include "widgets/farm/keepers_brake.h"

#include "core/farm/plan.h"
#include "core/farm/play/game.h"
#include "core/farm/play/refusals.h"
#include "widgets/panels/plain_text.h"

namespace warren {

Brake keepersBrake()
{
    struct Seen {
        Tick tick = -2;
        GameOutcome outcome = GameOutcome::Open;
    };
    return [last = Seen{}, warnedAt = std::optional<Point>()](History& history) mutable -> QString {
        const Simulation& simulation = history.simulation();
        if (const FarmPlan* plan = farmPlanOf(*simulation.design()); !plan || !plan->goal)
            return {};
        const Seen now{history.tick(), outcomeOf(simulation)};
        const Seen before = std::exchange(last, now);
        const std::optional<Point> keeper = keeperCell(simulation);
        if (now.tick <= before.tick)
            warnedAt.reset();
        if (before.tick + 1 == now.tick && before.outcome == GameOutcome::Open &&
            now.outcome != before.outcome)
            return now.outcome == GameOutcome::Won ? QObject::tr("You have won.")
                   : keeper                        ? QObject::tr("The time is up.")
                                                   : QObject::tr("You have been eaten.");
        const SpeciesId threat =
            now.outcome == GameOutcome::Open && keeper != warnedAt ? threatToKeeper(simulation) : kNoSpecies;
        if (threat == kNoSpecies)
            return {};
        warnedAt = keeper;
        return QObject::tr("The %1 could get you here. Move, or press Space to risk it.")
            .arg(textOf(spokenName(*simulation.design(), threat)));
    };
}

} // namespace warren
