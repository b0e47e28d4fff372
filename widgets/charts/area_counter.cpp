#include "widgets/charts/area_counter.h"

#include "core/history/recording.h"
#include "widgets/document/document.h"

#include <algorithm>
#include <cmath>

namespace warren {
namespace {

using CountRecords = std::vector<std::shared_ptr<CountRecord>>;

constexpr Tick kLongestUnaskedReplay = 1000;
constexpr QRgb kOpenCellsColor = 0x8c8c8c;

bool isCharted(const AreaCount& count, const Design& design, int floor)
{
    return count.species < design.species.size() && (floor == kAllFloors || count.floor == floor);
}

/// Work that fills the first gap of each record, or none if there is no gap.
std::function<void(JobLink&)> replayFor(History& history, const CountRecords& records)
{
    std::vector<std::pair<std::shared_ptr<CountRecord>, int>> revisions;
    Range ticks{kMaxTick, 0};
    for (const auto& record : records)
        if (const auto gap = record->firstGap()) {
            revisions.emplace_back(record, gap->revision);
            ticks = {std::min(ticks.min, gap->ticks.min), std::max(ticks.max, gap->ticks.max)};
        }
    if (revisions.empty())
        return {};
    return [revisions, ticks, recording = std::make_shared<Recording>(history.recording())](JobLink& link) {
        // Each step of progress redraws the chart.
        constexpr double kSteps = 25;
        History(std::move(*recording), {.threads = 1}).replay(ticks.min, ticks.max, [&](Simulation& past) {
            const double done = (past.tick() - ticks.min) / (ticks.max - ticks.min + 1.0);
            return std::ranges::all_of(revisions,
                                       [&](const auto& one) { return one.first->fill(past, one.second); }) &&
                   link.report(std::floor(done * kSteps) / kSteps);
        });
    };
}

} // namespace

AreaCounter::AreaCounter(Document& document, QObject* parent) : QObject(parent), document_(document)
{
    connect(&document, &Document::runReplaced, this, &AreaCounter::startAgain);
    connect(&document, &Document::opened, this, [this] {
        entries_.clear();
        startAgain();
    });
    connect(&replay_, &Job::progressed, this, &AreaCounter::changed);
    connect(&replay_, &Job::failed, this, [this](const QString& message) {
        const bool wasAsked = !std::exchange(entries_, {}).empty();
        mayReplayUnasked_ = false;
        watchRun();
        if (wasAsked)
            emit document_.failed(tr("The run could not be replayed to count in an area: %1").arg(message));
    });
    startAgain();
}

std::vector<AreaCount> AreaCounter::counts(const Design& design, int floor) const
{
    std::vector<AreaCount> found;
    for (const Entry& entry : entries_)
        if (isCharted(entry.record->count(), design, floor))
            found.push_back(entry.record->count());
    return found;
}

bool AreaCounter::has(const AreaCount& count) const
{
    return std::ranges::any_of(entries_, [&](const Entry& entry) { return entry.record->count() == count; });
}

void AreaCounter::setCounted(const AreaCount& count, bool counted)
{
    const Design& design = *document_.design();
    if (counted == has(count) || (counted && count.species >= design.species.size()))
        return;
    if (counted)
        entries_.push_back({std::make_shared<CountRecord>(count), design.species[count.species].name});
    else
        std::erase_if(entries_, [&](const Entry& entry) { return entry.record->count() == count; });
    watchRun();
    if (counted)
        emit started(count);
}

void AreaCounter::startAgain()
{
    const Design& design = *document_.design();
    for (const Entry& entry : std::exchange(entries_, {})) {
        AreaCount count = entry.record->count();
        const auto same = std::ranges::find(design.listed, entry.species,
                                            [&](SpeciesId id) { return design.species[id].name; });
        if (same == design.listed.end() || count.floor >= design.scenario.floorCount())
            continue;
        count.species = *same;
        entries_.push_back({std::make_shared<CountRecord>(count), entry.species});
    }
    openCells_ =
        std::make_shared<CountRecord>(AreaCount{.floor = openCells_ ? openCells_->count().floor : 0});
    mayReplayUnasked_ = true;
    watchRun();
}

void AreaCounter::watchRun()
{
    replay_.cancel();
    CountRecords records{openCells_};
    for (const Entry& entry : entries_)
        records.push_back(entry.record);
    const auto follow = [records](History& history) {
        for (const auto& record : records)
            record->follow(history);
        return QString();
    };
    // A brake sees each tick that is played from here on. This one never stops the run.
    document_.ask(this, follow, [](const QString&) {});
    document_.setBrake("areaCounts", follow);
    emit changed();
}

AreaCounter::Question AreaCounter::question(int buckets, int floor)
{
    if (openCells_->count().floor != floor) {
        openCells_ = std::make_shared<CountRecord>(AreaCount{.floor = floor});
        const QSignalBlocker asking(this);
        watchRun();
    }
    CountRecords all;
    for (Entry& entry : entries_) {
        all.push_back(entry.record);
        if (const SpeciesId id = entry.record->count().species; id < document_.design()->species.size())
            entry.species = document_.design()->species[id].name;
    }
    return [=, openCells = openCells_, isIdle = !replay_.isRunning(), mayReplayUnasked = mayReplayUnasked_](
               History& history, const Chart& chart, const Design& design) {
        Report report;
        CountRecords wanted;
        for (const auto& record : all) {
            const AreaCount& count = record->count();
            if (!isCharted(count, design, floor))
                continue;
            record->follow(history);
            report.lines.push_back({nameOf(count, design), plotColorOf(design.species[count.species]),
                                    record->buckets(buckets)});
            wanted.push_back(record);
        }
        if (isSteady(chart)) {
            openCells->follow(history);
            if (std::vector<Bucket> open = openCells->buckets(buckets); !isSteady(open))
                report.lines.push_back(
                    {nameOf(openCells->count(), design), kOpenCellsColor, std::move(open)});
            if (const auto gap = openCells->firstGap();
                mayReplayUnasked && gap && gap->ticks.max - gap->ticks.min < kLongestUnaskedReplay)
                wanted.push_back(openCells);
        }
        if (isIdle)
            report.replay = replayFor(history, wanted);
        return report;
    };
}

std::vector<CountedLine> AreaCounter::take(Report report)
{
    if (report.replay)
        replay_.start(
            [replay = std::move(report.replay)](JobLink& link) {
                replay(link);
                return true;
            },
            [this](bool) { emit changed(); });
    return std::move(report.lines);
}

} // namespace warren
