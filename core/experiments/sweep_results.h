// A sweep's finished runs in memory, and what they add up to: mean curves and outcomes.
#pragma once

#include "core/experiments/sweep.h"

#include <deque>

namespace warren {

/// As many as keep the mean curves of all the combinations within a fixed size. 0 if too few would.
int affordableSamples(const Sweep& sweep);

/// One number for each run, to be averaged. A run that has none gives NaN.
struct SweepOutcome {
    std::string name;
    bool percent = false; // It is 100 or 0 in each run.
    std::function<double(const RunResult&)> of;
};

std::vector<SweepOutcome> outcomesOf(const Sweep& sweep);

class SweepResults {
public:
    explicit SweepResults(Sweep sweep);

    const Sweep& sweep() const { return sweep_; }
    /// As they came. Their curves have gone into the means.
    const std::deque<RunResult>& rows() const { return rows_; }
    void add(RunResult result);

    /// Empty until a run of that combination has finished.
    const MeanCurve& meanCurve(std::int64_t combination, SpeciesId species) const;

    /// The mean for each pair of values of two variations, by `up` and then by `across`, over the seeds and
    /// any other traits. There is one row if the two are the same. NaN where no run has finished.
    std::vector<std::vector<double>> means(const SweepOutcome& outcome, std::size_t across,
                                           std::size_t up) const;

    /// With the rows in the order of the runs. Throws SaveError.
    void saveTable(const std::string& path) const;

private:
    Sweep sweep_;
    std::deque<RunResult> rows_;
    std::vector<MeanCurve> curves_; // By combination, then by species.
};

} // namespace warren
