#include "core/experiments/invasion.h"

#include "core/analysis/figure.h"
#include "core/formats/csv.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace warren {
namespace {

std::optional<InvasionRun> invade(const Invasion& invasion, std::uint64_t seed, RunLink& link)
{
    Simulation simulation = startRun(invasion.origin, {seed, {}, invasion.without}, link.threads());
    const Tick first = simulation.tick();
    const auto goOn = [&] {
        return link.report(1.0 * (simulation.tick() - first) / (invasion.until - first));
    };
    const Release release = invasion.release();
    const auto alive = [&] { return simulation.living()[release.species]; };

    if (!runUntil(simulation, invasion.at, goOn))
        return {};
    InvasionRun run{.seed = seed, .before = alive()};
    if (!simulation.exploded()) {
        simulation.apply(release);
        run.released = alive() - run.before;
        run.unreleased = release.count - run.released;
    }
    for (const Tick sample : invasion.curveTicks()) {
        if (!runUntil(simulation, sample, goOn))
            return {};
        if (simulation.tick() == sample && run.released > 0)
            run.curve.push_back(static_cast<std::int32_t>(alive()));
    }

    run.alive = alive();
    run.tick = simulation.tick();
    run.hash = hashOf(simulation.floors());
    run.counts.assign(simulation.counts().begin(), simulation.counts().end());
    invasion.origin.passOn(simulation, seed);
    if (run.released > 0 && run.alive >= invasion.established)
        run.verdict = InvasionVerdict::Established;
    else if (simulation.exploded())
        run.verdict = InvasionVerdict::Exploded;
    else if (run.released == 0)
        run.verdict = InvasionVerdict::NoRoom;
    else
        run.verdict = run.alive > 0 ? InvasionVerdict::Persisting : InvasionVerdict::Extinct;
    return run;
}

} // namespace

Release Invasion::release() const
{
    return {.species = origin.design->speciesNamed(invader),
            .count = count,
            .replacesPlants = true,
            .floor = floor};
}

std::vector<Tick> Invasion::curveTicks() const
{
    return sampleTicks({at, until}, 301);
}

const char* verdictName(InvasionVerdict verdict)
{
    constexpr std::array kNames{"extinct", "persisting", "established", "exploded", "no_room"};
    return kNames[static_cast<std::size_t>(verdict)];
}

void InvasionResults::add(std::int64_t index, InvasionRun run)
{
    constexpr std::int64_t kCurvesKept = 40;
    ++counts_[static_cast<std::size_t>(run.verdict)];
    alreadyThere_ += run.before > 0;
    fewerReleased_ += run.released > 0 && run.unreleased > 0;
    addCurve(meanCurve_, run.curve);
    if (index >= kCurvesKept)
        run.curve = Curve();
    runs_.emplace(index, std::move(run));
}

double InvasionResults::resistance() const
{
    return judged() > 0 ? static_cast<double>(failed()) / judged() : NAN;
}

Interval InvasionResults::interval() const
{
    return wilsonInterval(failed(), judged());
}

std::vector<std::string> InvasionResults::caveats() const
{
    std::vector<std::string> caveats;
    const auto note = [&](std::int64_t runs, std::string_view what) {
        if (runs > 0)
            caveats.push_back(fmt::format("In {} of {} runs {}.", runs, runs_.size(), what));
    };
    note(count(InvasionVerdict::Exploded), "a population exploded first, so they are left out");
    note(count(InvasionVerdict::NoRoom), "no cell suited the invader at that tick, so they are left out");
    note(fewerReleased_, "too few cells suited the invader, so fewer were released than asked");
    note(alreadyThere_, "the invader's species already lived there, and those count towards its number");
    return caveats;
}

Interval wilsonInterval(std::int64_t hits, std::int64_t trials)
{
    if (trials == 0)
        return {0, 1};
    constexpr double kZ = 1.959963984540054;
    const double middle = (hits + kZ * kZ / 2) / (trials + kZ * kZ);
    const double reach =
        kZ * std::sqrt(1.0 * hits * (trials - hits) / trials + kZ * kZ / 4) / (trials + kZ * kZ);
    return {hits == 0 ? 0 : middle - reach, hits == trials ? 1 : middle + reach};
}

void checkInvasion(const Invasion& invasion)
{
    const Design& design = *invasion.origin.design;
    const SpeciesId invader = invasion.release().species;
    const auto coversInvader = [&](const std::string& name) {
        return design.speciesMatching(name).test(invader);
    };
    if (design.species[invader].absent || std::ranges::any_of(invasion.without, coversInvader))
        throw InputError(fmt::format("'{}' has been left out, so it cannot invade", invasion.invader));
    checkFloor(invasion.floor, design.scenario.floorCount());
    if (invasion.seeds.empty() || std::ssize(invasion.seeds) > kMaxRuns)
        throw InputError(fmt::format("a trial takes from 1 to {} seeds", kMaxRuns));
    if (invasion.at < invasion.origin.tick())
        throw InputError(fmt::format("the release at tick {} is in the past: this world is at tick {}",
                                     invasion.at, invasion.origin.tick()));
    if (invasion.until <= invasion.at)
        throw InputError(fmt::format("the runs end at tick {}, which has to be after the release at tick {}",
                                     invasion.until, invasion.at));
}

bool runInvasions(std::span<const Invasion> invasions, int threads, const BatchProgress& progress,
                  const std::function<void(std::size_t, std::int64_t, InvasionRun)>& delivered)
{
    // The trials take turns, so that a comparison that is cancelled has as many runs of each.
    std::int64_t seeds = 0;
    for (const Invasion& invasion : invasions)
        seeds = std::max(seeds, std::ssize(invasion.seeds));
    const auto work = [&](std::int64_t number, RunLink& link) -> Delivery {
        const std::size_t trial = number % invasions.size();
        const std::int64_t index = number / std::ssize(invasions);
        std::optional<InvasionRun> run;
        if (index < std::ssize(invasions[trial].seeds))
            run = invade(invasions[trial], invasions[trial].seeds[index], link);
        if (!run)
            return {};
        return [&delivered, trial, index, run = std::move(*run)]() mutable {
            delivered(trial, index, std::move(run));
            return true;
        };
    };
    return runBatch(seeds * std::ssize(invasions), threads, work, progress);
}

std::vector<std::string> residentNames(std::span<const Trial> trials)
{
    std::vector<std::string> names;
    for (const Trial& trial : trials)
        for (const SpeciesId id : trial.invasion.origin.design->listed)
            if (const std::string& name = trial.invasion.origin.design->species[id].name;
                name != trial.invasion.invader && std::ranges::count(names, name) == 0)
                names.push_back(name);
    return names;
}

std::optional<std::int64_t> residentCount(const Trial& trial, const InvasionRun& run, const std::string& name)
{
    const Design& design = *trial.invasion.origin.design;
    for (const SpeciesId id : design.listed)
        if (design.species[id].name == name)
            return run.counts[id];
    return std::nullopt;
}

std::string invasionTable(std::span<const Trial> trials)
{
    const std::vector<std::string> residents = residentNames(trials);
    std::vector<std::string> names{"scenario", "invader", "seed", "verdict",
                                   "released", "alive",   "tick", "hash"};
    names.insert(names.end(), residents.begin(), residents.end());
    std::string table = csvHeading(names) + '\n';
    for (const Trial& trial : trials) {
        for (const auto& [index, run] : trial.results.runs()) {
            table +=
                fmt::format("{},{},{},{},{},{},{},{}", csvText(trial.name), csvText(trial.invasion.invader),
                            run.seed, verdictName(run.verdict), run.released, run.alive, run.tick, run.hash);
            for (const std::string& name : residents) {
                const std::optional<std::int64_t> count = residentCount(trial, run, name);
                table += count ? fmt::format(",{}", *count) : ",";
            }
            table += '\n';
        }
    }
    return table;
}

} // namespace warren
