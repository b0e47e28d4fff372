#include "core/history/keyframe.h"

#include "core/history/compression.h"
#include "core/history/version_1.h"
#include "core/language/client.h"
#include "core/world/world_format.h"

namespace warren {
namespace {

constexpr std::int64_t kSmallState = 1 << 16;

/// Every layer, and the five creatures for each one allowed that the tick of an explosion can leave.
std::uint64_t mostBytesFor(Size size, const Design& design)
{
    std::size_t columns = 4;
    for (const Species& species : design.species)
        columns = std::max(columns, species.columns.size());
    const std::uint64_t cells = std::max(size.area(), 1'000'000);
    return cells * (64 + 4 * design.fields.size() + 5 * sizeof(Creature) + 6 * columns * sizeof(Value));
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

Keyframe packed(const World& world)
{
    return std::make_shared<const std::string>(compressed(encodedWorld(world)));
}

World unpacked(const Branch& branch, Moment moment)
{
    World world = decodedWorld(
        expanded(*branch.keyframes.at(moment), mostBytesFor(branch.size, *branch.designAt(moment))),
        *branch.designAt(moment));
    if (world.tick != moment.tick || world.size() != branch.size)
        refuseAsDamaged("a keyframe is not of its tick or its level");
    return world;
}

} // namespace warren
