#include "core/sim/ground.h"

namespace warren {
namespace {

static_assert(std::endian::native == std::endian::little, "a load puts the first cell lowest");

Grounds groundsAt(const World& world, Point cell)
{
    const Terrain terrain = world.terrain[cell];
    if (world.locks.empty() || world.locks[cell] == 0)
        return groundOf(terrain);
    const bool barred = terrain == Terrain::Door && world.locks[cell] == kBarred;
    return kLocked | (terrain == Terrain::Rock || barred ? kLockedRock : groundOf(terrain));
}

} // namespace

Ground::Ground(const World& world)
    : size_(world.size()), stride_(size_.width + 2 * kMargin),
      cells_(stride_ * (size_.height + 2 * kMargin + 1), kOutside | groundOf(Terrain::Bedrock)),
      origin_(&cells_[kMargin * stride_ + kMargin])
{
    forEachCell(wholeOf(size_), [&](Point cell) { at(cell) = groundsAt(world, cell); });
}

const Bitboard& Ground::boardOf(Grounds grounds)
{
    const auto [entry, isNew] =
        boards_.try_emplace(grounds, size_, (grounds & groundOf(Terrain::Bedrock)) != 0);
    for (int y = 0; isNew && y < size_.height; ++y) {
        for (int x = 0; x < size_.width; x += kWordBits) {
            std::uint64_t word = 0;
            for (int bit = 0; bit < kWordBits; ++bit)
                word |= std::uint64_t{((*this)[{x + bit, y}] & grounds) != 0} << bit;
            entry->second.wordAt({x, y}) = word;
        }
    }
    return entry->second;
}

void Ground::update(const World& world, Point cell)
{
    const Grounds now = at(cell) = groundsAt(world, cell) | ((*this)[cell] & kTaken);
    for (auto& [grounds, board] : boards_)
        board.set(cell, (now & grounds) != 0);
}

} // namespace warren
