// The turns of one species' creatures in a band: upkeep and old age, the rules, and the time that they took.
#include "core/sim/interpreter.h"
#include "core/sim/phase.h"
#include "core/sim/prefetch.h"

#include <algorithm>
#include <ranges>

namespace warren {
namespace {

template <int width>
class CreatureTurns {
public:
    CreatureTurns(Batch& batch, std::uint64_t key)
        : batch_(batch), species_(batch.species), interpreter_(batch), key_(key), now_(batch.engine.now),
          herd_(batch.engine.world.herds[batch.population.id][batch.band]),
          activities_(&batch.tallies.of(Figure::ActivityTicks, batch.population.id))
    {
    }

    /// Of at most `width` creatures.
    void take(std::span<const std::uint32_t> slots)
    {
        const Lanes lanes = begin(slots);
        if (lanes == 0)
            return;
        // A lane's time is that of the last rule that applied in it.
        std::size_t count = 0;
        const Lanes alive = interpreter_.follow(lanes, [&](const CompiledRule& rule, Lanes applied) {
            count = std::min(count + 1, firings_.size());
            firings_[count - 1] = {&rule, applied};
        });
        Lanes left = alive;
        Lanes starved = 0;
        for (const Firing& firing : std::span(firings_).first(count) | std::views::reverse) {
            starved |= spendTime(firing.rule, left & firing.lanes);
            left &= ~firing.lanes;
        }
        if (left != 0)
            starved |= spendTime(nullptr, left);
        killAll(starved, Cause::Starved);
        if (batch_.population.program.transforms)
            batch_.forEach<width>(alive & ~starved, [&](Turn& turn) { transform(turn); });
    }

private:
    struct Firing {
        const CompiledRule* rule;
        Lanes lanes;
    };

    /// Returns the lanes of those that go on to follow their rules.
    Lanes begin(std::span<const std::uint32_t> slots)
    {
        Creature* const creatures = herd_.data();
        const int band = batch_.band;
        // Since the phase began, one of its own kind may have eaten it or pushed it out of the band.
        const Creature& first = creatures[slots.front()];
        if (width == 1 && (first.has(Creature::Gone) || bandOf(first.cell.y) != band))
            return 0;
        const Energy upkeep = species_.upkeep;
        const Energy maxEnergy = species_.maxEnergy;
        const std::uint64_t key = key_;
        Turn* turn = batch_.turns.data();
        for (const std::uint32_t slot : slots) {
            Creature& self = creatures[slot];
            self.energy = std::min(self.energy - upkeep, maxEnergy);
            (turn++)->begin(self, handleOf(band, slot), key, self.id);
        }
        const Lanes lanes = kEveryLane >> (kLanes - slots.size());
        if (species_.lifespan == 0)
            return lanes;
        const Lanes old = batch_.where<width>(
            lanes, [&](const Turn& one) { return now_ - one.self->bornAt > species_.lifespan; });
        killAll(old, Cause::OldAge);
        return lanes & ~old;
    }

    /// `rule` is null if none applied. Returns the lanes that starve.
    Lanes spendTime(const CompiledRule* rule, Lanes lanes)
    {
        const Tick takes = rule && rule->takes != 0 && !rule->continues ? rule->takes : species_.pace;
        const bool aimed = rule && rule->aims;
        if (width == 1 || takes != 1 || batch_.population.program.waits || !rule)
            return spend<false>(rule, takes, aimed, lanes);
        return aimed ? spend<true>(rule, 1, true, lanes) : spend<true>(rule, 1, false, lanes);
    }

    /// `brief` promises that there is a rule, and that each of the turns takes one tick.
    template <bool brief>
    Lanes spend(const CompiledRule* rule, Tick takes, bool aimed, Lanes lanes)
    {
        const Tick now = now_;
        const std::uint32_t number = brief || rule ? rule->index + 1 : 0;
        std::int64_t spent = brief ? countBits(lanes) : 0;
        const Lanes starved = batch_.where<width>(lanes, [&](Turn& turn) {
            Creature& self = *turn.self;
            const Tick ticks = brief ? 1 : std::min(takes + turn.waits, kMaxDuration);
            spent += brief ? 0 : ticks;
            self.dueAt = now + ticks;
            if (ticks > 1)
                self.energy = static_cast<Energy>(
                    std::clamp<std::int64_t>(self.energy - std::int64_t{ticks - 1} * species_.upkeep,
                                             -kMaxEnergy, species_.maxEnergy));
            const std::uint32_t recent = self.recentRules;
            if (brief || rule)
                self.recentRules = recent << 8 * int{(recent & 0xff) != number} | number;
            self.target = aimed ? turn.target : PackedPoint(kNowhere);
            self.quarry = aimed ? turn.quarry.species : kNoSpecies;
            return self.energy < 0;
        });
        activities_[rule ? rule->activity : 0] += spent;
        return starved;
    }

    void killAll(Lanes lanes, Cause cause)
    {
        batch_.forEach<width>(lanes, [&](Turn& turn) {
            removeCreature(batch_.engine, batch_.tallies, batch_.population, turn.handle, *turn.self);
            countDeath(batch_.tallies, batch_.population.id, cause);
        });
    }

    void transform(Turn& turn)
    {
        if (turn.becomes == kNoSpecies)
            return;
        Engine& engine = batch_.engine;
        Population& next = engine.populations[turn.becomes];
        if (next.solid && !species_.solid && (engine.ground[turn.cell()] & kTaken) != 0)
            return;
        Creature creature = *turn.self;
        creature.recentRules = 0;
        removeCreature(engine, batch_.tallies, batch_.population, turn.handle, *turn.self);
        addCreature(engine, batch_.tallies, next, batch_.band, creature);
    }

    Batch& batch_;
    const Species& species_;
    Interpreter<width> interpreter_;
    std::uint64_t key_;
    Tick now_;
    std::vector<Creature>& herd_;
    std::int64_t* activities_;
    std::array<Firing, width == 1 ? 1 : kMaxRules> firings_; // A lone turn needs only its last.
};

WARREN_INNER_LOOP void takeTurnsTogether(Batch& batch, std::span<const std::uint32_t> due, std::uint64_t key)
{
    CreatureTurns<kLanes> turns(batch, key);
    const bool large = outgrowsCache(batch, due.size());
    if (large)
        prefetchCells(batch);
    while (!due.empty()) {
        const std::span slots = due.first(std::min<std::size_t>(kLanes, due.size()));
        due = due.subspan(slots.size());
        makeRoomForNewcomers(batch, slots.size());
        if (large)
            prefetchCreatures(batch, due);
        turns.take(slots);
    }
}

WARREN_INNER_LOOP void takeTurnsAlone(Batch& batch, std::span<const std::uint32_t> due, std::uint64_t key)
{
    CreatureTurns<1> turns(batch, key);
    const bool large = outgrowsCache(batch.engine.world.size());
    const std::vector<Creature>& herd = batch.engine.world.herds[batch.population.id][batch.band];
    for (std::size_t turn = 0; turn < due.size(); ++turn) {
        if (turn % kLanes == 0)
            makeRoomForNewcomers(batch, std::min<std::size_t>(kLanes, due.size() - turn));
        if (large && turn + 2 * kTurnsAhead < due.size())
            prefetchCreature(herd[due[turn + 2 * kTurnsAhead]]);
        if (large && turn + kTurnsAhead < due.size())
            prefetchAround(batch, herd[due[turn + kTurnsAhead]].cell);
        turns.take(due.subspan(turn, 1));
    }
}

} // namespace

void creaturesAct(Batch& batch, std::vector<std::uint32_t>& queue, std::uint64_t key)
{
    const std::span<const Creature> creatures = batch.engine.world.herds[batch.population.id][batch.band];
    if (queue.size() < creatures.size())
        queue.resize(2 * creatures.size());
    std::uint32_t* const slots = queue.data();
    const Tick now = batch.engine.now;
    std::size_t count = 0;
    std::uint32_t slot = 0;
#pragma GCC unroll 4
    for (const Creature& creature : creatures) {
        slots[count] = slot++;
        count += std::size_t{creature.dueAt <= now};
    }
    if (count == 0)
        return;
    const std::span due(slots, count);
    shuffleTurns(due, key, batch.band);
    if (batch.population.program.batches)
        takeTurnsTogether(batch, due, key);
    else
        takeTurnsAlone(batch, due, key);
}

} // namespace warren
