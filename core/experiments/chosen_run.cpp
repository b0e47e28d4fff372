#include "core/experiments/chosen_run.h"

#include <fmt/format.h>

namespace warren {
namespace {

History startHistory(const ChosenRun& run, HistoryOptions options)
{
    const DesignPtr design = designOfRun(run.origin, run.settings);
    if (!run.origin.past)
        return History(design, options);
    History history(*run.origin.past, options);
    if (run.settings.changesDesign())
        history.apply(design, "The experiment's settings");
    // Even with the seed that it has: the edit starts a branch, without the edits of the old future.
    history.apply(Reseed{run.settings.seed}, fmt::format("Seed {}", run.settings.seed));
    return history;
}

} // namespace

std::string ChosenRun::name() const
{
    std::string text = fmt::format("{}, seed {}", origin.design->scenario.name, settings.seed);
    for (const TraitValue& trait : settings.traits)
        text += ", " + settingText(trait);
    for (const std::string& name : settings.without)
        text += ", no " + name;
    return text;
}

ChosenRun chosenRun(const Sweep& sweep, std::int64_t run)
{
    return {sweep.origin, sweep.settingsOf(run), sweep.span().max};
}

ChosenRun chosenRun(const Invasion& invasion, std::uint64_t seed)
{
    return {invasion.origin, {seed, {}, invasion.without}, invasion.until, invasion.release(), invasion.at};
}

History historyOf(const ChosenRun& run, HistoryOptions options, const std::function<bool(double)>& progress)
{
    History history = startHistory(run, options);
    const Tick first = history.tick();
    while (history.tick() < run.until && !history.simulation().exploded()) {
        if (run.release && history.tick() == run.releaseAt)
            history.apply(Change(*run.release),
                          fmt::format("Release {} {}", run.release->count,
                                      run.origin.design->species[run.release->species].name));
        history.step();
        if (progress && !progress(1.0 * (history.tick() - first) / (run.until - first)))
            break;
    }
    return history;
}

} // namespace warren
