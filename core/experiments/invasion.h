// An invasion trial: release a species into many runs, and count how often it takes hold.
#pragma once

#include "core/experiments/batch.h"
#include "core/experiments/curve.h"
#include "core/experiments/origin.h"
#include "core/experiments/trait_values.h"

#include <array>
#include <map>
#include <span>

namespace warren {

constexpr int kMaxInvaders = 1'000'000;

struct Invasion {
    Origin origin;
    std::vector<std::uint64_t> seeds;
    std::string invader;
    std::int32_t count = 10;
    Tick at = 5000; // These two count from tick 0.
    Tick until = 20000;
    std::vector<std::string> without; // Species or tags, which go as the runs start.
    std::int32_t established = 50;    // At least this many are alive at the end, however many were released.
    int floor = 1;                    // Where they are released. They are counted on all.

    Release release() const;
    std::vector<Tick> curveTicks() const;
};

/// The last two say nothing of resistance, which leaves them out.
enum class InvasionVerdict : std::uint8_t { Extinct, Persisting, Established, Exploded, NoRoom };

const char* verdictName(InvasionVerdict verdict);

struct InvasionRun {
    std::uint64_t seed = 0;
    InvasionVerdict verdict = InvasionVerdict::Extinct;
    std::int64_t before = 0; // Those that already lived there.
    std::int64_t released = 0;
    std::int64_t unreleased = 0; // For want of room.
    std::int64_t alive = 0;
    Tick tick = 0; // Its last, which is early if it exploded.
    std::string hash;
    Curve curve;
    std::vector<std::int64_t> counts; // By species, at the end.
};

class InvasionResults {
public:
    /// `index` is into the trial's seeds.
    void add(std::int64_t index, InvasionRun run);

    /// Only those of the first few seeds keep their own curves.
    const std::map<std::int64_t, InvasionRun>& runs() const { return runs_; }
    const MeanCurve& meanCurve() const { return meanCurve_; }
    std::int64_t count(InvasionVerdict verdict) const { return counts_[static_cast<std::size_t>(verdict)]; }
    /// The runs in which it was not established.
    std::int64_t failed() const
    {
        return count(InvasionVerdict::Extinct) + count(InvasionVerdict::Persisting);
    }
    std::int64_t judged() const { return failed() + count(InvasionVerdict::Established); }
    /// The share of the judged runs in which the invader failed. NaN if there are none.
    double resistance() const;
    Interval interval() const;
    /// What a reader of the resistance has to know, a sentence each.
    std::vector<std::string> caveats() const;

private:
    std::map<std::int64_t, InvasionRun> runs_;
    MeanCurve meanCurve_;
    std::array<std::int64_t, 5> counts_{};
    std::int64_t alreadyThere_ = 0;
    std::int64_t fewerReleased_ = 0;
};

/// Wilson's 95% score interval of a share.
Interval wilsonInterval(std::int64_t hits, std::int64_t trials);

/// Throws InputError.
void checkInvasion(const Invasion& invasion);

/// Runs several trials as one batch. `delivered` gets the trial's index, the seed's, and the run.
bool runInvasions(std::span<const Invasion> invasions, int threads, const BatchProgress& progress,
                  const std::function<void(std::size_t, std::int64_t, InvasionRun)>& delivered);

struct Trial {
    std::string name; // Of its scenario, as charts and tables give it.
    Invasion invasion;
    InvasionResults results;
};

/// The species other than the invader, by name, in the order in which the trials first have them.
std::vector<std::string> residentNames(std::span<const Trial> trials);
/// Nothing if the trial's scenario has no such species.
std::optional<std::int64_t> residentCount(const Trial& trial, const InvasionRun& run,
                                          const std::string& name);

/// As CSV, with a row for each run.
std::string invasionTable(std::span<const Trial> trials);

} // namespace warren
