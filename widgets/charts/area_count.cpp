#include "widgets/charts/area_count.h"

#include "core/engine/senses.h"
#include "core/farm/zones.h"
#include "core/history/branch.h"

#include <QObject>

#include <algorithm>
#include <bit>

namespace warren {
namespace {

Bucket emptyBucketAt(Tick first)
{
    return {first, first - 1, std::numeric_limits<std::int64_t>::max(), 0, 0};
}

/// Unless ticks are missing between the two.
void append(Bucket& bucket, const Bucket& next)
{
    if (next.first == bucket.last + 1)
        bucket = {bucket.first, next.last, std::min(bucket.min, next.min), std::max(bucket.max, next.max),
                  bucket.sum + next.sum};
}

std::vector<Bucket> coarsened(std::span<const Bucket> buckets, Tick stride)
{
    std::vector<Bucket> coarse;
    for (const Bucket& bucket : buckets) {
        if (coarse.empty() || bucket.first % stride == 0)
            coarse.push_back(bucket);
        else
            append(coarse.back(), bucket);
    }
    return coarse;
}

} // namespace

std::int64_t countIn(const Simulation& simulation, const AreaCount& count)
{
    if (count.floor >= simulation.floorCount())
        return 0;
    if (count.species == kNoSpecies)
        return count.floor == kAllFloors ? simulation.openCells() : simulation.openCellsOn(count.floor);
    const Engine& engine = *simulation.engines()[count.floor];
    const ZoneCells* zone = !count.zone.empty() && hasFarm(engine) ? zoneNamed(engine, count.zone) : nullptr;
    if (count.species >= engine.counts.size() || engine.counts[count.species] == 0 ||
        (!count.zone.empty() && (!zone || zone->floor != count.floor)))
        return 0;
    const Rect bounds = zone ? zone->bounds : count.area.within(engine.world.size());
    const auto isInside = [&](Point cell) { return zone ? zone->cells[cell] : bounds.contains(cell); };

    const Species& species = engine.design->species[count.species];
    std::int64_t found = 0;
    if (species.kind == Kind::Plant)
        forEachCell(bounds, [&](Point cell) {
            found += int{(*engine.plants)[cell] == count.species && isInside(cell) &&
                         (!species.countsRipe || isRipe(engine, cell))};
        });
    for (const Band& band : engine.world.herds[count.species])
        for (const Creature& creature : band)
            found += int{!creature.has(Creature::Gone) && isInside(Point(creature.cell))};
    return found;
}

QString nameOf(const AreaCount& count, const Design& design)
{
    if (count.species == kNoSpecies)
        return QObject::tr("open cells");
    const Rect& area = count.area;
    const QString place =
        count.zone.empty()
            ? QObject::tr("%1×%2 at %3,%4").arg(area.width).arg(area.height).arg(area.x).arg(area.y)
            : QString::fromStdString(count.zone);
    return QObject::tr("%1 in %2").arg(QString::fromStdString(design.species[count.species].name), place) +
           (design.scenario.floorCount() > 1 ? QObject::tr(", floor %1").arg(count.floor + 1) : QString());
}

void CountRecord::follow(History& history)
{
    const std::scoped_lock lock(mutex_);
    const Branch& branch = history.peekBranch();
    const Range before = std::exchange(run_, {history.firstExactTick(), history.lastTick()});
    if (run_.min != before.min) {
        buckets_.clear();
        stride_ = 1;
        ++revision_;
    }
    // Branches share the edits of their common past, so the last edit stands for them all.
    if (edits_.size() != branch.edits.size() || (!edits_.empty() && edits_.back() != branch.edits.back())) {
        const auto [ours, theirs] = std::ranges::mismatch(edits_, branch.edits);
        forgetFrom(std::min(ours == edits_.end() ? kMaxTick : (*ours)->tick,
                            theirs == branch.edits.end() ? kMaxTick : (*theirs)->tick));
        edits_ = branch.edits;
    }
    if (run_.max < before.max)
        forgetFrom(run_.max + 1);
    coverRun();
    // An undo can leave the playhead between the edits of one tick.
    if (std::ssize(history.edits()) == branch.endOf(history.tick()).edits)
        note(history.simulation());
}

void CountRecord::forgetFrom(Tick tick)
{
    while (!buckets_.empty() && std::max(buckets_.back().first, buckets_.back().last) >= tick)
        buckets_.pop_back();
    ++revision_;
}

void CountRecord::coverRun()
{
    if (run_.min > run_.max)
        return;
    while (indexOf(run_.max) >= mostBuckets_)
        buckets_ = coarsened(buckets_, stride_ *= 2);
    while (buckets_.size() <= indexOf(run_.max))
        buckets_.push_back(
            emptyBucketAt(buckets_.empty() ? run_.min : (buckets_.back().first / stride_ + 1) * stride_));
}

void CountRecord::note(const Simulation& simulation)
{
    const Tick tick = simulation.tick();
    if (!run_.contains(tick) || buckets_[indexOf(tick)].last != tick - 1)
        return;
    const std::int64_t found = countIn(simulation, count_);
    append(buckets_[indexOf(tick)], {tick, tick, found, found, found});
}

Tick CountRecord::endOf(const Bucket& bucket) const
{
    return std::min(bucket.first | (stride_ - 1), run_.max);
}

std::optional<CountRecord::Gap> CountRecord::firstGap() const
{
    const std::scoped_lock lock(mutex_);
    const auto isFull = [this](const Bucket& bucket) { return bucket.last == endOf(bucket); };
    const auto first = std::ranges::find_if_not(buckets_, isFull);
    if (first == buckets_.end())
        return {};
    return Gap{{first->last + 1, endOf(*(std::find_if(first, buckets_.end(), isFull) - 1))}, revision_};
}

bool CountRecord::fill(const Simulation& past, int revision)
{
    const std::scoped_lock lock(mutex_);
    if (revision == revision_)
        note(past);
    return revision == revision_;
}

std::vector<Bucket> CountRecord::buckets(int wanted) const
{
    const std::scoped_lock lock(mutex_);
    auto end = std::ranges::find_if(buckets_, [this](const Bucket& one) { return one.last != endOf(one); });
    if (end != buckets_.end() && end->last >= end->first)
        ++end;
    const auto ticks = static_cast<unsigned>(std::max(run_.max - run_.min, 0) / std::max(wanted, 2) + 1);
    return coarsened({buckets_.begin(), end}, std::max(stride_, static_cast<Tick>(std::bit_ceil(ticks))));
}

} // namespace warren
