// Finds the nearest thing in sight.
#include "core/engine/indexes/square.h"
#include "core/words/parts.h"

namespace warren {
namespace {

/// The cells of a square that may hold what is looked for, by rows from the middle outwards.
class Candidates {
public:
    explicit Candidates(const Square& square) : radius_(square.radius())
    {
        for (int y = radius_; y > 0; --y) {
            filled_ = 2 * filled_ + unsigned{(rows_[2 * y] = square.row(y)) != 0};
            filled_ = 2 * filled_ + unsigned{(rows_[2 * y - 1] = square.row(-y)) != 0};
        }
        filled_ = 2 * filled_ + unsigned{(rows_[0] = square.row(0)) != 0};
    }

    bool empty() const { return filled_ == 0; }

    /// Returns how far it is from the middle.
    Point take()
    {
        const int number = __builtin_ctzll(filled_);
        const int bit = __builtin_ctzll(rows_[number]);
        keep(number, rows_[number] - 1);
        return {bit - radius_, (number >> 1) ^ -(number & 1)};
    }

    /// Drops those that no line could reach, because no clear cells lead there.
    void dropWalledOff(const Square& clear)
    {
        const auto spread = [this](std::uint64_t reached, std::uint64_t through) {
            reached |= ((through + reached) ^ through) & through;
            for (int shift = 1; shift <= radius_; through &= through >> shift, shift *= 2)
                reached |= reached >> shift & through;
            return reached;
        };
        const std::uint64_t centre = std::uint64_t{1} << radius_;
        const std::uint64_t middle = spread(centre, clear.row(0) | centre);
        keep(0, middle | middle << 1 | middle >> 1);
        std::uint64_t reachedRows = 1;
        for (const int outwards : {-1, 1}) {
            std::uint64_t nearer = middle;
            int number = (outwards + 3) / 2;
            for (int y = outwards; nearer != 0 && filled_ >> (number - 1) > 1; y += outwards, number += 2) {
                const std::uint64_t open = clear.row(y);
                const std::uint64_t reached = spread(nearer & open, open);
                keep(number, std::exchange(nearer, reached) | reached << 1 | reached >> 1);
                reachedRows |= std::uint64_t{1} << number;
            }
        }
        filled_ &= reachedRows;
    }

private:
    void keep(int number, std::uint64_t bits)
    {
        filled_ &= ~(std::uint64_t{(rows_[number] &= bits) == 0} << number);
    }

    std::array<std::uint64_t, 2 * kMaxReach>
        rows_;                 // NOLINT(*-member-init): the middle, 1 up, 1 down, 2 up...
    std::uint64_t filled_ = 0; // A bit for each of those that has any.
    int radius_;
};

/// Where only hidden ones are, or none any more, nobody need look again. Nor for a mark that has faded.
[[gnu::noinline]] void forgetUnseen(Turn& turn, const Step& step, Cell cell)
{
    Engine& engine = turn.engine;
    for (const SpeciesId species : step.matcher.things.fauna) {
        Population& others = engine.populations[species];
        if (others.shown.empty())
            continue;
        Handle one = others.occupancy.first(cell);
        while (one != Handle::None && !isInView(others, engine.creatureAt({species, one})))
            one = others.occupancy.next(one);
        others.shown.set(cell, one != Handle::None);
    }
    if (step.matcher.things.hasMarks() &&
        engine.world[kMarks].valueOr(turn.cells.pointOf(cell), {}).until <= engine.now) {
        engine.marked.set(cell, false);
        turn.cells[cell] &= ~kMarked;
    }
}

Square squareOfSight(const Turn& turn, const Step& step)
{
    return {turn.cells, step.matcher.boards, turn.cell, step.within};
}

bool findNearestSeen(Turn& turn, const Step& step)
{
    constexpr int kBlockedBeforeDropping = 2;
    const auto lotOf = [&](Point apart) { // Settles a tie.
        return keyed(keyed(turn.key, step.salt), (apart.y + step.within) * kWordBits + apart.x + step.within);
    };
    Point nearest;
    int least = INT32_MAX;
    int blocked = 0;
    for (Candidates candidates(squareOfSight(turn, step)); !candidates.empty();) {
        const Point apart = candidates.take();
        if (std::abs(apart.y) > least)
            break;
        const int distance = std::abs(apart.x) + std::abs(apart.y);
        if (distance > least || (distance == least && lotOf(apart) >= lotOf(nearest)))
            continue;
        const Cell cell = turn.cell + turn.cells.offsetOf(apart);
        const bool matches = step.matcher.exact || holds(turn, step.matcher, cell);
        if (matches && !turn.engine.sight.isClear(turn.cells, turn.cell, apart)) {
            if (++blocked == kBlockedBeforeDropping && step.own)
                candidates.dropWalledOff(
                    {turn.cells, {&step.ownAs<const Bitboard*>(), 1}, turn.cell, step.within});
        } else if (matches && aimAt(turn, step, cell, Sense::Sight)) {
            nearest = apart;
            least = distance;
        } else {
            forgetUnseen(turn, step, cell);
        }
    }
    return least != INT32_MAX;
}

} // namespace

bool findSeen(Turn& turn, const Step& step)
{
    return squareOfSight(turn, step).mayHaveAny() && findNearestSeen(turn, step);
}

/// Mostly nothing is near, which takes no further call and so saves no registers.
void runSeen(Turn& turn, const Step& step)
{
    if (squareOfSight(turn, step).mayHaveAny())
        runStep<findNearestSeen>(turn, step);
    else
        runOtherwise(turn, step);
}

void prepareSeen(Step& step, Compiler& compiler)
{
    Engine& engine = compiler.engine();
    engine.sight.extendTo(engine.cells, step.within);
    if (engine.speedups.boards)
        step.own = std::make_shared<const Bitboard*>(&engine.cells.boardOf(kClear));
    if (step.matcher.possible() == 0)
        step.guard.here = 0;
}

} // namespace warren
