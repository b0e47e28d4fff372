#include "core/experiments/sweep_results.h"

#include "core/experiments/sweep_table.h"
#include "core/io/disk.h"

#include <algorithm>
#include <cmath>

namespace warren {

int affordableSamples(const Sweep& sweep)
{
    constexpr std::int64_t kMostSpreads = 1'000'000; // 24 MB
    constexpr std::int64_t kMost = 201;
    constexpr std::int64_t kFewest = 11;
    const std::int64_t curves = sweep.combinations() * std::ssize(sweep.origin.design->species);
    const std::int64_t samples = std::min(kMost, kMostSpreads / std::max<std::int64_t>(curves, 1));
    return samples < kFewest ? 0 : static_cast<int>(samples);
}

std::vector<SweepOutcome> outcomesOf(const Sweep& sweep)
{
    const Design& design = *sweep.origin.design;
    SpeciesSet residents;
    for (const SpeciesId id : residentsOf(design))
        residents.set(id);
    std::vector<SweepOutcome> outcomes{
        {"All species alive", true,
         [residents](const RunResult& run) {
             return !run.exploded && (residents & ~run.alive).none() ? 100 : 0;
         }},
        {"Species alive", false,
         [residents](const RunResult& run) { return (residents & run.alive).count(); }},
        {"Exploded", true, [](const RunResult& run) { return run.exploded ? 100 : 0; }}};
    for (std::size_t index = 0; index < sweep.measures.size(); ++index)
        outcomes.push_back({sweep.measures[index].text, false,
                            [index](const RunResult& run) { return run.measured[index]; }});
    for (const SpeciesId id : design.listed) {
        const std::string& name = design.species[id].name;
        outcomes.push_back(
            {name + " alive", true, [id](const RunResult& run) { return run.alive[id] ? 100 : 0; }});
        outcomes.push_back(
            {name + " at the end", false, [id](const RunResult& run) { return run.counts[id]; }});
    }
    return outcomes;
}

SweepResults::SweepResults(Sweep sweep)
    : sweep_(std::move(sweep)),
      curves_(sweep_.samples > 0 ? sweep_.combinations() * sweep_.origin.design->species.size() : 0)
{
}

void SweepResults::add(RunResult result)
{
    const std::vector<Curve> curves = std::move(result.curves);
    for (std::size_t id = 0; id < curves.size(); ++id)
        addCurve(curves_[sweep_.combinationOf(result.run) * curves.size() + id], curves[id]);
    rows_.push_back(std::move(result));
}

const MeanCurve& SweepResults::meanCurve(std::int64_t combination, SpeciesId species) const
{
    static const MeanCurve none;
    return curves_.empty() ? none : curves_[combination * sweep_.origin.design->species.size() + species];
}

std::vector<std::vector<double>> SweepResults::means(const SweepOutcome& outcome, std::size_t across,
                                                     std::size_t up) const
{
    const std::size_t height = up == across ? 1 : sweep_.varied[up].values.size();
    std::vector sums(height, std::vector<double>(sweep_.varied[across].values.size()));
    std::vector runs = sums;
    for (const RunResult& result : rows_) {
        const std::int64_t combination = sweep_.combinationOf(result.run);
        const std::size_t row = up == across ? 0 : sweep_.choiceOf(combination, up);
        const std::size_t column = sweep_.choiceOf(combination, across);
        if (const double value = outcome.of(result); !std::isnan(value)) {
            sums[row][column] += value;
            ++runs[row][column];
        }
    }
    for (std::size_t row = 0; row < height; ++row)
        std::ranges::transform(sums[row], runs[row], sums[row].begin(),
                               [](double sum, double count) { return count > 0 ? sum / count : NAN; });
    return sums;
}

void SweepResults::saveTable(const std::string& path) const
{
    std::vector<const RunResult*> byRun(sweep_.runs());
    for (const RunResult& result : rows_)
        byRun[result.run] = &result;
    NewFile file(path);
    file.write(tableHeading(sweep_) + '\n');
    for (const RunResult* result : byRun)
        if (result)
            file.write(tableRow(sweep_, *result) + '\n');
    file.commit();
}

} // namespace warren
