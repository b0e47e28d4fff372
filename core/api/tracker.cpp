#include "core/api/tracker.h"

#include "core/engine/engine.h"
#include "core/engine/layers.h"
#include <algorithm>
#include <cstring>
#include <utility>

namespace warren {
namespace {

Grid<std::uint8_t> gridOf(const std::uint8_t* cells, Size size)
{
    Grid<std::uint8_t> grid(size);
    std::copy_n(cells, size.area(), grid.cells().begin());
    return grid;
}

std::uint64_t hashOfObjects(const World& world)
{
    const std::hash<std::string> hashOfText;
    std::uint64_t hash = 0;
    for (const Object& object : world[kObjects]) {
        hash = keyed(keyed(keyed(hash, hashOfText(object.type)), object.cell.x), object.cell.y);
        for (const Property& property : object.properties)
            hash = keyed(keyed(hash, hashOfText(property.name)), hashOfText(property.value));
    }
    return hash;
}

} // namespace

Tracker::Tracker(std::span<const warren_floor> floors, const Simulation& simulation)
{
    for (const warren_floor& floor : floors) {
        const World& world = simulation.engines()[floors_.size()]->world;
        const Size size = world.size();
        floors_.push_back({gridOf(floor.terrain, size), gridOf(floor.kinds, size), gridOf(floor.plants, size),
                           hashOfObjects(world)});
    }
    list(simulation, before_);
    restart(simulation);
}

void Tracker::list(const Simulation& simulation, std::vector<SeenCreature>& creatures)
{
    for (const std::unique_ptr<Engine>& engine : simulation.engines())
        forEachCreature(engine->world, [&](SpeciesId species, const Creature& one) {
            creatures.push_back({one.id, one.cell, static_cast<std::uint8_t>(engine->world.floor), species});
        });
}

void Tracker::restart(const Simulation& simulation)
{
    floor_ = 0;
    cell_ = {};
    if (std::exchange(isComparingCreatures_, false)) {
        now_.resize(std::exchange(inNow_, 0));
        std::ranges::copy(std::span(before_).subspan(std::exchange(inBefore_, 0)), std::back_inserter(now_));
        before_.swap(now_);
        now_.clear();
    }
    if (const auto creatures = static_cast<std::size_t>(simulation.creatures()); now_.capacity() < creatures)
        now_.reserve(2 * creatures);
}

std::optional<warren_event> Tracker::next(std::span<const warren_floor> floors, const Simulation& simulation)
{
    while (floor_ < std::ssize(floors_)) {
        SeenFloor& seen = floors_[floor_];
        if (const std::optional<warren_event> event = nextOfCells(floors[floor_], seen))
            return event;
        const std::uint64_t objects = hashOfObjects(simulation.engines()[floor_++]->world);
        cell_ = {};
        if (std::exchange(seen.objects, objects) != objects)
            return warren_event{.type = WARREN_OBJECTS_CHANGED, .floor = floor_};
    }
    if (!std::exchange(isComparingCreatures_, true)) {
        list(simulation, now_);
        std::ranges::sort(before_, {}, &SeenCreature::id);
        std::ranges::sort(now_, {}, &SeenCreature::id);
    }
    return nextOfCreatures();
}

std::optional<warren_event> Tracker::nextOfCells(const warren_floor& now, SeenFloor& seen)
{
    const auto [width, height] = seen.terrain.size();
    const auto at = [&, width = width](const std::uint8_t* layer) {
        return layer + std::ptrdiff_t{cell_.y} * width + cell_.x;
    };
    const auto isAlike = [&](const Grid<std::uint8_t>& old, const std::uint8_t* layer) {
        return std::memcmp(&old[cell_], at(layer), old.width()) == 0;
    };
    const auto update = [&](Grid<std::uint8_t>& old, const std::uint8_t* layer) {
        return std::exchange(old[cell_], *at(layer)) != *at(layer);
    };
    const auto eventOf = [&](int type) {
        return warren_event{
            .type = type, .floor = floor_ + 1, .x = cell_.x, .y = cell_.y, .species = *at(now.plants)};
    };
    for (; cell_.y < height; cell_ = {0, cell_.y + 1}) {
        if (cell_.x == 0 && isAlike(seen.terrain, now.terrain) && isAlike(seen.kinds, now.kinds) &&
            isAlike(seen.plants, now.plants))
            continue;
        for (; cell_.x < width; ++cell_.x) {
            if (const bool hasNewKind = update(seen.kinds, now.kinds);
                update(seen.terrain, now.terrain) || hasNewKind)
                return eventOf(WARREN_TERRAIN_CHANGED);
            if (update(seen.plants, now.plants))
                return eventOf(WARREN_PLANT_CHANGED);
        }
    }
    return std::nullopt;
}

std::optional<warren_event> Tracker::nextOfCreatures()
{
    const auto eventOf = [](int type, const SeenCreature& from, const SeenCreature& to) {
        return warren_event{type,        to.floor + 1,   to.cell.x,
                            to.cell.y,   from.floor + 1, from.cell.x,
                            from.cell.y, to.species,     static_cast<std::int64_t>(to.id)};
    };
    for (; inBefore_ < before_.size() && inNow_ < now_.size(); ++inBefore_, ++inNow_) {
        const SeenCreature& old = before_[inBefore_];
        const SeenCreature& one = now_[inNow_];
        if (old.id != one.id || old.species != one.species)
            break;
        if (old.cell != one.cell || old.floor != one.floor)
            return eventOf(WARREN_MOVED, before_[inBefore_++], now_[inNow_++]);
    }
    if (inBefore_ < before_.size() && (inNow_ == now_.size() || before_[inBefore_].id <= now_[inNow_].id)) {
        const SeenCreature& gone = before_[inBefore_++];
        return eventOf(WARREN_GONE, gone, gone);
    }
    if (inNow_ == now_.size())
        return std::nullopt;
    const SeenCreature& newcomer = now_[inNow_++];
    return eventOf(WARREN_APPEARED, newcomer, newcomer);
}

} // namespace warren
