// What each cell is and holds, as one word of class bits, so that looking at it is a masked load.
#pragma once

#include "core/engine/indexes/bitboard.h"
#include "core/language/things.h"

#include <map>
#include <utility>

namespace warren {

/// The lowest and highest bits are the cell's Grounds. The compiler hands out those between them and the
/// constants here.
using Classes = std::uint32_t;

constexpr Classes kOutside = 1 << 6; // Beside the bit of bedrock.
constexpr Classes kClear = 1 << 7;   // Sight passes it.
constexpr Classes kLocked = 1 << 8;  // So are stairs.
constexpr Classes kTaken = 1 << 9;   // A solid creature stands there.
constexpr Classes kPlanted = 1 << 10;
constexpr Classes kBare = 1 << 11;
constexpr Classes kUnripe = 1 << 12;
constexpr Classes kMarked = 1 << 13;  // It has or had a mark.
constexpr Classes kOwnCell = 1 << 14; // Never stored: whoever looks at its own cell adds it.

constexpr int kNoSidesMemo = 32;

/// A cell matches if it is of `any` of some classes, or of one in `room` and none in `blocked`.
struct ClassMask {
    Classes any = 0;
    Classes room = 0;
    Classes blocked = 0;

    bool matches(Classes word) const { return (word & (any | ((word & blocked) == 0 ? room : 0))) != 0; }
    /// The same for one that has no `any`.
    bool matchesRoom(Classes word) const { return (word & blocked) == 0 && (word & room) != 0; }
};

/// Borrows the words of some Cells. A turn has a copy, so that a look at a cell waits for one load fewer.
class CellView : public CellIndex {
public:
    Classes& operator[](Cell cell) const { return words_[cell]; }
    Classes operator[](Point point) const { return words_[cellOf(point)]; }

    /// A bit for each of kSides that matches.
    unsigned sidesMatching(Cell cell, const ClassMask& mask) const
    {
        const Classes* const centre = &words_[cell];
        return unsigned{mask.matches(centre[-stride()])} | unsigned{mask.matches(centre[1])} << 1 |
               unsigned{mask.matches(centre[stride()])} << 2 | unsigned{mask.matches(centre[-1])} << 3;
    }

    /// The classes of any of the four sides.
    Classes around(Cell cell) const
    {
        const Classes* const centre = &words_[cell];
        return centre[-stride()] | centre[1] | centre[stride()] | centre[-1];
    }

    /// sidesMatching() for some grounds. Where `memo` is theirs, a cell has to look only once.
    unsigned sidesOf(Cell cell, Grounds grounds, int memo) const
    {
        unsigned sides = std::uint64_t{words_[cell]} >> memo & 0b1111;
        if (sides == 0) [[unlikely]] {
            sides = sidesMatching(cell, {grounds});
            words_[cell] |= static_cast<Classes>(std::uint64_t{sides} << memo);
        }
        return sides;
    }

protected:
    explicit CellView(Size size) : CellIndex(size) {}

    Classes* words_ = nullptr;
};

class Cells : public CellView {
public:
    Cells(const World& world, const Design& design);
    Cells(Cells&&) = default;

    /// An unused bit, or 0 if there is none left.
    Classes newClass() { return std::exchange(nextClass_, nextClass_ << 1 & ~kindClasses_); }

    /// The same, for remembering what a test of the ground within `radius` has found. It is cleared wherever
    /// that may have changed.
    Classes newMemo(int radius);

    /// Four bits of a memo in a row, by the index of the lowest, or else kNoSidesMemo.
    int newSidesMemo();

    /// The cells that are any of these, kept up to date from now on.
    const Bitboard& boardOf(Grounds grounds);

    /// After the world's terrain or lock has changed there.
    void updateGround(const World& world, Point point);

private:
    Size size_;
    std::vector<Classes> byKind_; // What each adds to its class.
    Classes kindClasses_ = 0;
    std::vector<Classes> owned_;
    Classes nextClass_ = kOwnCell << 1;
    Classes memos_ = 0;
    int memoRadius_ = 0;
    std::map<Grounds, Bitboard> boards_;
};

} // namespace warren
