#include "core/engine/indexes/cells.h"

#include "core/engine/layers.h"
#include "core/language/design.h"

namespace warren {
namespace {

Classes groundClasses(Terrain terrain, Lock lock)
{
    const Classes ground =
        groundOf(terrain) | (terrain == Terrain::Floor || terrain == Terrain::Gap ? kClear : 0);
    if (lock == Lock::None)
        return ground;
    const bool isShut = terrain == Terrain::Door && lock == Lock::Shut;
    return kLocked | (terrain == Terrain::Rock || isShut ? kLockedRock : ground);
}

} // namespace

Cells::Cells(const World& world, const Design& design)
    : CellView(world.size()), size_(world.size()), owned_(count(), kOutside | groundOf(Terrain::Bedrock))
{
    words_ = owned_.data();
    for (const TerrainKind& kind : design.terrains) {
        kindClasses_ |= kind.grounds;
        byKind_.push_back(kind.grounds | (isStairs(static_cast<KindId>(byKind_.size())) ? kLocked : 0));
    }
    const Grid<Lock>& locks = world[kLocks];
    const Grid<KindId>& kinds = world[kKinds];
    forEachCell(wholeOf(size_), [&](Point point) {
        words_[cellOf(point)] = kBare | byKind_[kinds.valueOr(point, kPlain)] |
                                groundClasses(world.terrain[point], locks.valueOr(point, Lock::None));
    });
}

Classes Cells::newMemo(int radius)
{
    const Classes memo = newClass();
    memos_ |= memo;
    memoRadius_ = std::max(memoRadius_, memo == 0 ? 0 : radius);
    return memo;
}

int Cells::newSidesMemo()
{
    if ((nextClass_ << 3 & ~kindClasses_) == 0)
        return kNoSidesMemo;
    return std::countr_zero(newMemo(1) | newMemo(1) | newMemo(1) | newMemo(1));
}

const Bitboard& Cells::boardOf(Grounds grounds)
{
    const auto [entry, isNew] =
        boards_.try_emplace(grounds, size_, (grounds & groundOf(Terrain::Bedrock)) != 0);
    for (int y = 0; isNew && y < size_.height; ++y) {
        for (Cell first = cellOf({0, y}); first < cellOf({size_.width, y}); first += kWordBits) {
            std::uint64_t word = 0;
            for (int bit = 0; bit < kWordBits; ++bit)
                word |= std::uint64_t{(words_[first + bit] & grounds) != 0} << bit;
            *entry->second.wordAt(first) = word;
        }
    }
    return entry->second;
}

void Cells::updateGround(const World& world, Point point)
{
    const Cell cell = cellOf(point);
    const Classes ground = byKind_[world[kKinds].valueOr(point, kPlain)] |
                           groundClasses(world.terrain[point], world[kLocks].valueOr(point, Lock::None));
    words_[cell] = (words_[cell] & ~(kAnyGround | kClear | kLocked | kindClasses_)) | ground;
    for (auto& [grounds, board] : boards_)
        board.set(cell, (ground & grounds) != 0);
    const Classes kept = ~memos_;
    const int side = 2 * memoRadius_ + 1;
    forEachCell({-memoRadius_, -memoRadius_, side, side},
                [&](Point step) { words_[cell + offsetOf(step)] &= kept; });
}

} // namespace warren
