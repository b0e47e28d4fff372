#include "core/experiments/sweep_progress.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace warren {
namespace {

constexpr std::string_view kProgressHeading = "Finished runs of Warren sweep ";

std::string lineOf(const RunResult& result)
{
    std::string line = fmt::format("{} {} {} {:d}", result.hash, result.run, result.tick, result.exploded);
    for (std::size_t id = 0; id < result.counts.size(); ++id)
        line += fmt::format(" {} {:d}", result.counts[id], result.alive[id]);
    for (const double value : result.measured)
        line += fmt::format(" {}", value);
    for (const Curve& curve : result.curves)
        line += fmt::format(" {} {}", curve.size(), fmt::join(curve, " "));
    return line;
}

RunResult resultIn(std::string_view line, const Sweep& sweep)
{
    RunResult result{.hash = std::string(line.substr(0, kHashDigits))};
    const char* at = line.data() + result.hash.size();
    const char* const end = line.data() + line.size();
    const auto read = [&](auto number) {
        at = std::from_chars(std::find_if(at, end, [](char letter) { return letter != ' '; }), end, number)
                 .ptr;
        return number;
    };
    const auto next = [&] { return read(std::int32_t{0}); };
    result.run = next();
    result.tick = next();
    result.exploded = next() != 0;
    const std::size_t species = sweep.origin.design->species.size();
    for (std::size_t id = 0; id < species; ++id) {
        result.counts.push_back(next());
        result.alive[id] = next() != 0;
    }
    result.measured.resize(sweep.measures.size());
    std::ranges::generate(result.measured, [&] { return read(0.0); });
    result.curves.resize(sweep.samples > 0 ? species : 0);
    for (Curve& curve : result.curves) {
        curve.resize(std::clamp(next(), 0, sweep.samples));
        std::ranges::generate(curve, next);
    }
    return result;
}

} // namespace

SweepProgress::SweepProgress(Sweep sweep, Shard shard, const std::string& path)
    : sweep_(std::move(sweep)), shard_(shard), journal_(path),
      positions_(shard.share(sweep_.runs()), kUnfinished)
{
    const std::string heading =
        fmt::format("{}{}, shard {}/{}", kProgressHeading, fingerprintOf(sweep_), shard.number, shard.count);
    std::string found;
    std::int64_t lines = 0;
    journal_.read([&](Journal::Position position, std::string_view line) {
        if (lines++ == 0)
            found = line;
        if (lines == 1 || found != heading)
            return;
        const std::int64_t place = resultIn(line, sweep_).run / shard.count;
        if (place >= 0 && place < total() && std::exchange(positions_[place], position) == kUnfinished)
            ++finished_;
    });
    if (found == heading)
        return;
    if (!journal_.mayBeginWith(kProgressHeading))
        throw InputError({path}, "is in the way: a sweep keeps its finished runs under this name");
    if (lines > 1)
        throw InputError({path},
                         fmt::format("holds {} finished runs of a sweep with another design, seeds, values, "
                                     "ticks or shard. Run that sweep again to finish it, delete this "
                                     "file, or choose another name for the table",
                                     lines - 1));
    journal_.clear();
    journal_.append(heading);
}

bool SweepProgress::run(int threads, const BatchProgress& progress,
                        const std::function<void(RunResult)>& delivered)
{
    std::vector<std::int32_t> left;
    for (std::int32_t place = 0; place < total(); ++place)
        if (positions_[place] == kUnfinished)
            left.push_back(place);

    const auto work = [&](std::int64_t index, RunLink& link) -> Delivery {
        std::optional<RunResult> result = runOf(sweep_, shard_.runAt(left[index]), link);
        if (!result)
            return {};
        return [&, place = left[index], result = std::move(*result)]() mutable {
            positions_[place] = journal_.append(lineOf(result));
            ++finished_;
            if (delivered)
                delivered(std::move(result));
            return true;
        };
    };
    const std::int64_t earlier = finished_;
    runBatch(std::ssize(left), threads, work,
             [&](double done) { return !progress || progress(earlier + done); });
    return finished_ == total();
}

void SweepProgress::forEachFinished(const std::function<void(RunResult)>& visit)
{
    for (const Journal::Position position : positions_)
        if (position != kUnfinished)
            visit(resultIn(journal_.lineAt(position), sweep_));
}

} // namespace warren
