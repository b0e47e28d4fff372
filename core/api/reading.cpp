// The functions that read and measure a world.
#include "core/analysis/layout.h"
#include "core/analysis/level_analysis.h"
#include "core/api/session.h"
#include "core/engine/layers.h"
#include <fmt/format.h>

using namespace warren;

namespace {

/// The caller's array. It counts what does not fit, too.
template <class T>
class Output {
public:
    Output(T* out, size_t capacity) : items_(capacity > 0 ? given(out, "out") : nullptr), capacity_(capacity)
    {
    }

    void add(const T& item)
    {
        if (count_ < capacity_)
            items_[count_] = item;
        ++count_;
    }

    int64_t count() const { return static_cast<int64_t>(count_); }

private:
    T* items_;
    size_t capacity_;
    size_t count_ = 0;
};

warren_creature creatureOf(const Engine& engine, SpeciesId species, const Creature& creature)
{
    return {.id = static_cast<int64_t>(creature.id),
            .species = species,
            .floor = engine.world.floor + 1,
            .x = creature.cell.x,
            .y = creature.cell.y,
            .facing = creature.facing,
            .target_x = creature.target.x,
            .target_y = creature.target.y,
            .hidden = int{creature.has(Creature::Hidden)},
            .age = engine.world.tick - creature.bornAt,
            .energy = static_cast<double>(creature.energy) / kEnergyUnit,
            .state = engine.design->roster.states[creature.state].c_str()};
}

std::span<const Property> propertiesOf(const warren_object* object)
{
    const auto* first = static_cast<const Property*>(given(object, "object")->properties);
    return {first, first ? static_cast<size_t>(object->property_count) : 0};
}

} // namespace

const warren_info* warren_get_info(warren_world* world)
{
    return guarded([&] { return &sessionOf(world).info(); });
}

int warren_is(warren_world* world, int species, const char* name_or_tag)
{
    return guarded([&] {
        const std::vector<Species>& all = sessionOf(world).design().species;
        const std::string_view name = given(name_or_tag, "name_or_tag");
        if (species < 0 || species >= std::ssize(all))
            return failure("there is no such species");
        return int{all[species].name == name || std::ranges::count(all[species].tags, name) > 0};
    });
}

const warren_floor* warren_get_floor(warren_world* world, int floor)
{
    return guarded([&] { return &sessionOf(world).view(floor); });
}

const int32_t* warren_get_field(warren_world* world, int floor, const char* name)
{
    return guarded([&] {
        const std::string_view wanted = given(name, "name");
        for (const FieldLayer& field : sessionOf(world).engine(floor).world[kFields])
            if (field.name == wanted)
                return field.amounts.cells().data();
        throw InputError(fmt::format("there is no field '{}'", wanted));
    });
}

int64_t warren_get_creatures(warren_world* world, int floor, warren_creature* out, size_t capacity)
{
    return guarded([&] {
        const Engine& engine = sessionOf(world).engine(floor);
        Output creatures(out, capacity);
        forEachCreature(engine.world, [&](SpeciesId species, const Creature& one) {
            creatures.add(creatureOf(engine, species, one));
        });
        return creatures.count();
    });
}

int warren_get_creature(warren_world* world, int64_t id, warren_creature* out)
{
    return guarded([&] {
        const auto [engine, who] = sessionOf(world).find(id);
        if (!engine)
            return failure(kNoSuchCreature);
        *given(out, "out") = creatureOf(*engine, who.species, engine->creatureAt(who));
        return 0;
    });
}

int64_t warren_get_objects(warren_world* world, int floor, warren_object* out, size_t capacity)
{
    return guarded([&] {
        const Engine& engine = sessionOf(world).engine(floor);
        Output objects(out, capacity);
        for (const Marker& marker : engine.script().markers)
            if (!isOverruled(marker, engine.world))
                objects.add({marker.name.c_str(), marker.cell.x, marker.cell.y, 1, 1});
        for (const Object& object : engine.world[kObjects]) {
            const Rect area = areaOf(object);
            objects.add({object.type.c_str(), area.x, area.y, area.width, area.height,
                         static_cast<int>(object.properties.size()), object.properties.data()});
        }
        return objects.count();
    });
}

const char* warren_property(const warren_object* object, const char* name)
{
    return guarded([&]() -> const char* {
        const std::string_view wanted = given(name, "name");
        for (const Property& property : propertiesOf(object))
            if (property.name == wanted)
                return property.value.c_str();
        setError("the object has no property of that name");
        return nullptr;
    });
}

const char* warren_property_name(const warren_object* object, int index)
{
    return guarded([&]() -> const char* {
        if (const std::span properties = propertiesOf(object); index >= 0 && index < std::ssize(properties))
            return properties[index].name.c_str();
        setError("the object has no property at that index");
        return nullptr;
    });
}

int warren_poll(warren_world* world, warren_event* out)
{
    return guarded([&] {
        warren_event& written = *given(out, "out");
        const std::optional<warren_event> event = sessionOf(world).poll();
        written = event.value_or(warren_event{});
        return int{event.has_value()};
    });
}

int64_t warren_find_route(warren_world* world, int floor, warren_cell* out, size_t capacity)
{
    return guarded([&] {
        const Engine& engine = sessionOf(world).engine(floor);
        Output cells(out, capacity);
        const Layout layout = layoutOf(engine.world, *engine.design);
        for (const Point cell : routeOf(layout.level, regionsOf(layout.level), markersOf(layout)).cells)
            cells.add({cell.x, cell.y});
        return cells.count();
    });
}

int64_t warren_find_rooms(warren_world* world, int floor, warren_room* out, size_t capacity)
{
    return guarded([&] {
        Output rooms(out, capacity);
        for (const Room& room : floorPlanOf(sessionOf(world).engine(floor).world.terrain).rooms)
            rooms.add({room.box.x,
                       room.box.y,
                       room.box.width,
                       room.box.height,
                       room.area,
                       static_cast<int>(room.doors.size()),
                       {room.centre.x, room.centre.y}});
        return rooms.count();
    });
}
