#include "core/history/keyframe.h"

#include "core/history/compression.h"
#include "core/history/version_1.h"
#include "core/language/client.h"
#include "core/world/world_format.h"

namespace warren {
namespace {

constexpr Tag kFloorsBelow = 100; // Follows the first floor's own fields.
constexpr std::int64_t kSmallState = 1 << 16;

/// Every layer, and the five creatures for each one allowed that the tick of an explosion can leave.
std::uint64_t mostBytesFor(Size size, const Design& design)
{
    std::size_t columns = 4;
    for (const Species& species : design.species)
        columns = std::max(columns, species.columns.size());
    const std::uint64_t cells = std::max(size.area(), 1'000'000);
    return cells * design.scenario.floorCount() *
           (64 + 4 * design.fields.size() + 5 * sizeof(Creature) + 6 * columns * sizeof(Value));
}

} // namespace

std::string encodedWorld(const World& world)
{
    Encoder encoder(bytesOf(world) + bytesOf(world) / 64 + kSmallState);
    describeWorld(encoder, {const_cast<World&>(world)});
    return encoder.take();
}

World decodedWorld(std::string_view bytes, const Design& design)
{
    World world;
    Decoder decoder(bytes);
    describeWorld(decoder, {world, declaredState()});
    migrateFromVersion1(world, bytes, design);
    checkWorld(world, design);
    return world;
}

Keyframe packed(const DungeonView& floors)
{
    std::vector<std::string> below;
    std::ranges::transform(std::span(floors).subspan(1), std::back_inserter(below), encodedWorld);
    Encoder rest;
    rest(kFloorsBelow, below);
    return std::make_shared<const std::string>(compressed(encodedWorld(floors[0]) + rest.take()));
}

Dungeon unpacked(const Branch& branch, Moment moment)
{
    const Design& design = *branch.designAt(moment);
    const std::string bytes = expanded(*branch.keyframes.at(moment), mostBytesFor(branch.size, design));
    std::vector<std::string> below;
    Decoder{bytes}(kFloorsBelow, below);
    if (std::ssize(below) + 1 != design.scenario.floorCount())
        refuseAsDamaged("a keyframe does not have the floors of its dungeon");
    Dungeon floors;
    for (int floor = 0; floor <= std::ssize(below); ++floor) {
        const World& world = floors.emplace_back(decodedWorld(floor == 0 ? bytes : below[floor - 1], design));
        if (world.tick != moment.tick || world.size() != branch.size || world.floor != floor)
            refuseAsDamaged("a keyframe is not of its tick or its level");
    }
    return floors;
}

} // namespace warren
