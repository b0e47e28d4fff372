#include "core/world/world.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <cstddef>
#include <stdexcept>

namespace warren {
namespace {

void scanFuture(ByteScanner& scanner, const World& world)
{
    scanner.scan(std::array<std::int64_t, 4>{static_cast<std::int64_t>(world.randomKey()), world.tick,
                                             static_cast<std::int64_t>(world.nextId), world.size().width});
    scanner.scan(world.terrain);
    scanner.scan(world.events);
    for (const auto& [state, value] : world.declared)
        if (state && !state->isRecord && !state->isEmpty(value))
            state->scan(scanner, value);
    for (std::size_t species = 0; species < world.herds.size(); ++species) {
        scanner.scan(species);
        for (const Band& band : world.herds[species]) {
            for (std::size_t slot = 0; slot < band.size(); ++slot) {
                if (band[slot].has(Creature::Gone))
                    continue;
                scanner.scan(std::as_bytes(std::span(&band[slot], 1)).first(offsetof(Creature, quarry)));
                if (!band.values.empty())
                    scanner.scan(band.valuesOf(slot, world.columns[species].size()));
            }
        }
    }
}

} // namespace

void World::add(const Declaration& state)
{
    if (!has(state))
        put(state, state.fresh(size()));
}

void World::put(const Declaration& state, std::any value)
{
    declared.resize(std::max<std::size_t>(declared.size(), state.tag + 1));
    if (declared[state.tag].declaration && !has(state))
        throw std::logic_error(fmt::format("two declarations have the tag {}", state.tag));
    declared[state.tag] = {&state, std::move(value)};
}

std::string hashOf(const DungeonView& floors)
{
    std::uint64_t hash = 0;
    ByteScanner scanner([&](std::span<const std::byte> bytes) {
        hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
    });
    for (const World& world : floors)
        scanFuture(scanner, world);
    return fmt::format("{:016x}", hash);
}

std::int64_t bytesOf(const DungeonView& floors)
{
    std::size_t total = 0;
    ByteScanner scanner([&](std::span<const std::byte> bytes) { total += bytes.size(); });
    for (const World& world : floors) {
        scanner.scan(world.terrain);
        for (const auto& [state, value] : world.declared)
            if (state)
                state->scan(scanner, value);
        for (const Herd& herd : world.herds)
            for (const Band& band : herd)
                total += sizeof band + band.size() * sizeof(Creature) + band.values.size() * sizeof(Value);
    }
    return static_cast<std::int64_t>(total);
}

Census censusOf(const DungeonView& floors)
{
    Census census = floors[0].census;
    for (const World& world : std::span(floors).subspan(1))
        for (const auto& [key, total] : world.census)
            census[key] += total;
    return census;
}

} // namespace warren
