#include "core/history/keyframe.h"

#include "core/history/compression.h"
#include "core/history/world_fields.h"

namespace warren {
namespace {

constexpr std::int64_t kSmallState = 1 << 16;

/// Every layer, and the five creatures for each one allowed that the tick of an explosion can leave.
std::uint64_t mostBytesFor(Size size)
{
    const std::uint64_t cells = std::max(size.area(), 1'000'000);
    return cells * (64 + 5 * sizeof(Creature));
}

} // namespace

std::int64_t bytesOf(const World& world)
{
    const auto layers = [](const auto&... grids) { return (grids.cells().size_bytes() + ...); };
    std::size_t bytes = layers(world.terrain, world.locks, world.plants, world.plantBornAt, world.plantRipeAt,
                               world.marks, world.dugAt, world.kills);
    for (const Herd& herd : world.herds)
        for (const std::vector<Creature>& band : herd)
            bytes += sizeof(std::vector<Creature>) + band.size() * sizeof(Creature);
    return static_cast<std::int64_t>(bytes);
}

std::string encodedWorld(const World& world)
{
    Encoder encoder(bytesOf(world) + bytesOf(world) / 64 + kSmallState);
    encoder.put(world);
    return encoder.take();
}

World decodedWorld(std::string_view bytes, const Design& design)
{
    World world;
    Decoder(bytes).get(world);
    checkWorld(world, design);
    return world;
}

Keyframe packed(const World& world)
{
    return std::make_shared<const std::string>(compressed(encodedWorld(world)));
}

World unpacked(const Branch& branch, Moment moment)
{
    World world = decodedWorld(expanded(*branch.keyframes.at(moment), mostBytesFor(branch.size)),
                               *branch.designAt(moment));
    if (world.tick != moment.tick || world.size() != branch.size)
        refuseAsDamaged("a keyframe is not of its tick or its level");
    return world;
}

} // namespace warren
