// The model of the `wolf-sheep` scenario, specialised by hand for one thread: the speed that a
// general rule engine is measured against. It keeps no ids, statistics or history.
//
// Usage: baseline SIDE TICKS SEED    Prints one line of JSON.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

namespace {

using u32 = std::uint32_t;
using u64 = std::uint64_t;

constexpr u32 kRegrowTicks = 10;
constexpr double kGrassEnergy = 5;
constexpr double kSheepEnergy = 13;
constexpr double kSheepBirthChance = 0.4;
constexpr double kWolfBirthChance = 0.2;
constexpr double kEaten = -1; // The energy that marks a sheep for removal.

// A counter passed through a multiply-and-fold.
struct Rng {
    u64 state;
    u64 operator()()
    {
        state += 0xa0761d6478bd642fULL;
        const auto product = static_cast<__uint128_t>(state) * (state ^ 0xe7037ed1a0b428dbULL);
        return static_cast<u64>(product >> 64) ^ static_cast<u64>(product);
    }
    u32 below(u32 n) { return static_cast<u32>((static_cast<__uint128_t>((*this)()) * n) >> 64); }
    double unit() { return static_cast<double>((*this)() >> 11) * 0x1p-53; }
};

struct Herd {
    std::vector<u32> cell;
    std::vector<double> energy;
    u32 size = 0;
    void makeRoom(std::size_t n)
    {
        if (cell.size() < n) {
            cell.resize(n + n / 4);
            energy.resize(n + n / 4);
        }
    }
};

class World {
public:
    World(u32 side, u64 seed) : side_(side), rng_{Rng{seed * 0x9e3779b97f4a7c15ULL}()}
    {
        while ((1U << shift_) < side)
            ++shift_;
        edibleAt_.resize(std::size_t{side} << shift_);
        firstSheep_.resize(edibleAt_.size());
        for (u32 y = 0; y < side; ++y)
            for (u32 x = 0; x < side; ++x)
                edibleAt_[y << shift_ | x] = (rng_() & 1) ? 1 : 1 + rng_.below(kRegrowTicks);
        scatter(sheep_, side * side / 10, 2 * kGrassEnergy);
        scatter(wolves_, side * side / 20, 2 * kSheepEnergy);
        liveSheep_ = sheep_.size;
    }

    void step()
    {
        ++tick_;
        graze();
        hunt();
    }

    u32 sheep() const { return liveSheep_; }
    u32 wolves() const { return wolves_.size; }
    u32 grass() const
    {
        u32 grown = 0;
        for (u32 y = 0; y < side_; ++y)
            for (u32 x = 0; x < side_; ++x)
                grown += edibleAt_[y << shift_ | x] <= tick_ + 1;
        return grown;
    }

private:
    void scatter(Herd& herd, u32 count, double maxEnergy)
    {
        herd.makeRoom(count);
        herd.size = count;
        for (u32 i = 0; i < count; ++i) {
            const u32 y = rng_.below(side_);
            herd.cell[i] = y << shift_ | rng_.below(side_);
            herd.energy[i] = rng_.unit() * maxEnergy;
        }
    }

    static u32 neighbour(u32 cell, Rng& rng, u32 shift, u32 side)
    {
        static constexpr int dx[] = {1, -1, 0, 0};
        static constexpr int dy[] = {0, 0, 1, -1};
        for (;;) {
            const u64 way = rng() & 3;
            const u32 x = (cell & ((1U << shift) - 1)) + dx[way];
            const u32 y = (cell >> shift) + dy[way];
            if (x < side && y < side) [[likely]]
                return y << shift | x;
        }
    }

    // A move depends on nobody else, so the whole herd moves first. Leaves it, shuffled, in queue_.
    void moveAndShuffle(Herd& herd)
    {
        Rng rng = rng_;
        const u32 shift = shift_, side = side_;
        u32* cell = herd.cell.data();
        double* energy = herd.energy.data();
        u32 alive = 0;
        for (u32 i = 0, n = herd.size; i < n; ++i) {
            const double e = energy[i];
            cell[alive] = neighbour(cell[i], rng, shift, side);
            energy[alive] = e;
            alive += e >= 0;
        }
        for (u32 i = alive; i > 1; --i) {
            const u32 j = rng.below(i);
            std::swap(cell[i - 1], cell[j]);
            std::swap(energy[i - 1], energy[j]);
        }
        std::swap(herd, queue_);
        queue_.size = alive;
        herd.makeRoom(2 * std::size_t{alive} + 2);
        rng_ = rng;
    }

    // Eating, starving and breeding without a branch: each animal is written twice, and the
    // write position advances by 0, 1 or 2.
    template <class Eat>
    void live(Herd& herd, double birthChance, Eat eat)
    {
        static constexpr double share[] = {1, 0.5};
        Rng rng = rng_;
        const auto threshold = static_cast<u64>(birthChance * 0x1p53);
        const u32* queuedCell = queue_.cell.data();
        const double* queuedEnergy = queue_.energy.data();
        u32* cell = herd.cell.data();
        double* energy = herd.energy.data();
        u32 out = 0;
        for (u32 i = 0, n = queue_.size; i < n; ++i) {
            const u32 at = queuedCell[i];
            const double e = queuedEnergy[i] - 1 + eat(at, rng);
            const u32 alive = e >= 0;
            const u32 birth = (rng() >> 11) < threshold;
            cell[out] = cell[out + 1] = at;
            energy[out] = energy[out + 1] = e * share[birth];
            out += alive << birth;
        }
        herd.size = out;
        rng_ = rng;
    }

    void graze()
    {
        moveAndShuffle(sheep_);
        std::uint16_t* edibleAt = edibleAt_.data();
        const u32 now = tick_, regrown = tick_ + kRegrowTicks + 1;
        live(sheep_, kSheepBirthChance, [=](u32 at, Rng&) {
            const u32 ripe = edibleAt[at];
            const u32 ate = ripe <= now;
            edibleAt[at] = static_cast<std::uint16_t>(ripe + ((regrown - ripe) & -ate));
            return kGrassEnergy * ate;
        });
        liveSheep_ = sheep_.size;
    }

    void hunt()
    {
        moveAndShuffle(wolves_);
        if (nextSheep_.size() <= sheep_.size)
            nextSheep_.resize(2 * std::size_t{sheep_.size} + 1);
        u32* first = firstSheep_.data();
        u32* next = nextSheep_.data();
        double* sheepEnergy = sheep_.energy.data();
        for (u32 i = 0, n = sheep_.size; i < n; ++i)
            next[i + 1] = std::exchange(first[sheep_.cell[i]], i + 1);
        u32 kills = 0;
        live(wolves_, kWolfBirthChance, [=, &kills](u32 at, Rng& rng) {
            if (!first[at])
                return 0.0;
            u32* link = first + at;
            if (next[*link]) {
                u32 count = 0;
                for (u32 j = *link; j; j = next[j])
                    ++count;
                for (u32 skip = rng.below(count); skip; --skip)
                    link = next + *link;
            }
            sheepEnergy[*link - 1] = kEaten;
            *link = next[*link];
            ++kills;
            return kSheepEnergy;
        });
        std::ranges::fill(firstSheep_, 0U);
        liveSheep_ -= kills;
    }

    u32 side_;
    Rng rng_;
    u32 shift_ = 1; // A cell's index is y << shift_ | x.
    u32 tick_ = 0;
    u32 liveSheep_ = 0;
    std::vector<std::uint16_t> edibleAt_;
    std::vector<u32> firstSheep_, nextSheep_; // Each cell's list of sheep, counted from 1.
    Herd sheep_, wolves_, queue_;
};

} // namespace

int main(int argc, char** argv)
{
    const int side = argc == 4 ? std::strtol(argv[1], nullptr, 10) : 0;
    const int ticks = argc == 4 ? std::strtol(argv[2], nullptr, 10) : 0;
    if (side < 2 || side > 8192 || ticks < 0 || ticks > 60000) {
        std::fputs("usage: baseline SIDE TICKS SEED (side 2 to 8192, at most 60000 ticks)\n", stderr);
        return 2;
    }
    World world(static_cast<u32>(side), std::strtoull(argv[3], nullptr, 10));
    unsigned long long creatureTicks = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        creatureTicks += world.sheep() + world.wolves();
        world.step();
    }
    std::printf("{\"creature_ticks\": %llu, \"sheep\": %u, \"wolf\": %u, \"grass\": %u}\n", creatureTicks,
                world.sheep(), world.wolves(), world.grass());
}
