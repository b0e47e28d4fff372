#include "core/api/session.h"

#include "core/engine/layers.h"
#include "core/saving/snapshot.h"
#include <fmt/format.h>

namespace warren {

static_assert(std::is_same_v<SpeciesId, std::uint8_t> && kNoSpecies == WARREN_NO_PLANT);
static_assert(kStairsDown == WARREN_STAIRS_DOWN && kStairsUp == WARREN_STAIRS_UP);
static_assert(static_cast<int>(Terrain::Gap) == WARREN_GAP);

Session::Session(const DesignPtr& design, int threads, Warnings warnings)
    : simulation_(std::in_place, design, threads), warnings_(std::move(warnings))
{
    refresh();
}

Session::Session(History history) : history_(std::move(history))
{
    if (history_->tick() == history_->lastTick())
        history_->seek(history_->lastTick()); // Past any edits of that tick.
    leaveHistoryAtItsEnd();
    refresh();
}

void Session::leaveHistory()
{
    if (!history_)
        return;
    strayed_ = history_->differsFromFreshRun();
    simulation_.emplace(std::move(history_->simulation()));
    history_.reset();
}

void Session::leaveHistoryAtItsEnd()
{
    if (history_ && history_->tick() == history_->lastTick())
        leaveHistory();
}

void Session::step(std::int64_t ticks)
{
    if (ticks < 0 || ticks > kMaxTick - info_.tick)
        throw InputError(
            fmt::format("cannot step {} ticks: a run goes forwards, to tick {} at most", ticks, kMaxTick));
    if (history_) // It may come to another design.
        parser_.reset();
    advance([&] {
        for (; ticks > 0 && !simulation().exploded(); --ticks) {
            if (history_)
                history_->step();
            else
                simulation().step();
            leaveHistoryAtItsEnd();
        }
    });
    if (const Simulation& now = simulation(); now.exploded())
        throw std::runtime_error(
            fmt::format("the population exploded at tick {}: {} creatures, past the limit of {}", now.tick(),
                        now.creatures(), now.creatureLimit()));
}

void Session::describeDesign()
{
    design_ = simulation().design();
    const auto lookOf = [](const auto& one) {
        return warren_look{one.name.c_str(), one.look.glyph.c_str(), one.look.color};
    };
    species_.resize(design_->species.size());
    kinds_.resize(design_->terrains.size());
    std::ranges::transform(design_->species, species_.begin(), lookOf);
    std::ranges::transform(design_->terrains, kinds_.begin(), lookOf);
    const Size size = simulation().engine().world.size();
    views_.resize(simulation().floorCount());
    noKinds_.resize(size.area(), kPlain);
    noPlants_.resize(size.area(), kNoSpecies);
    info_ = {.usual_ticks = design_->scenario.ticks,
             .width = size.width,
             .height = size.height,
             .floors = simulation().floorCount(),
             .species_count = static_cast<int>(species_.size()),
             .kind_count = static_cast<int>(kinds_.size()),
             .species = species_.data(),
             .kinds = kinds_.data()};
}

void Session::refresh()
{
    const Simulation& now = simulation();
    if (design_ != now.design())
        describeDesign();
    info_.tick = now.tick();
    info_.seed = now.engine().world.seed;
    for (const std::unique_ptr<Engine>& engine : now.engines()) {
        const World& world = engine->world;
        views_[world.floor] = {reinterpret_cast<const std::uint8_t*>(world.terrain.cells().data()),
                               world.has(kKinds) ? world[kKinds].cells().data() : noKinds_.data(),
                               engine->plants ? engine->plants->cells().data() : noPlants_.data(),
                               engine->counts.data()};
    }
    if (tracker_)
        tracker_->restart(now);
    else
        tracker_ = std::make_unique<Tracker>(views_, now);
}

std::size_t Session::indexOf(int floor) const
{
    if (floor < 1 || floor > info_.floors)
        throw InputError(fmt::format("there is no floor {}; they count from 1 to {}", floor, info_.floors));
    return floor - 1;
}

Whereabouts Session::find(std::int64_t id)
{
    const auto isIt = [id](const Creature& one) {
        return one.id == static_cast<CreatureId>(id) && !one.has(Creature::Gone);
    };
    for (const std::unique_ptr<Engine>& engine : simulation().engines())
        for (const Population& population : engine->populations)
            for (int band = 0; const Band& members : *population.herd) {
                if (const auto found = std::ranges::find_if(members, isIt); found != members.end())
                    return {engine.get(), {population.id, handleOf(band, found - members.begin())}};
                ++band;
            }
    return {};
}

void Session::apply(const std::string& changes)
{
    if (!parser_)
        parser_ = std::make_unique<ChangeParser>(design_);
    const std::vector<Change> parsed = parser_->parse(changes);
    change([&](Simulation& simulation) {
        if (parser_->hasWidened() && parser_->design().kindSets != design_->kindSets)
            simulation.adopt(std::make_shared<const Design>(parser_->design()));
        for (const std::unique_ptr<Engine>& engine : simulation.engines()) // So that each is warned of anew.
            std::erase_if(engine->fellShort, [](const Place& place) { return place.file == kChangesFile; });
        for (const Change& one : parsed)
            simulation.apply(one);
        return !parsed.empty();
    });
}

const std::string& Session::hash()
{
    const std::string hash = hashOf(simulation().floors());
    return hash_.assign(hash); // In place, so that an earlier one of this moment still holds.
}

const std::string& Session::save()
{
    return saved_ = history_ ? snapshotBytes(history_->recording()) : snapshotBytes(simulation(), strayed_);
}

const std::string& Session::takeWarnings()
{
    std::ranges::copy(simulation().takeWarnings(), std::back_inserter(warnings_));
    warningText_.clear();
    for (const Warning& warning : std::exchange(warnings_, {}))
        warningText_ += warning.text() + '\n';
    return warningText_;
}

void Session::checkIsWhole() const
{
    if (!isWhole_)
        throw std::runtime_error("an earlier call failed half way, so this world can only be closed");
}

Session& sessionOf(warren_world* world)
{
    Session& session = given(world, "world")->session;
    session.checkIsWhole();
    return session;
}

} // namespace warren
