// What libwarren costs beside the command line, and what a game's calls cost.
#include "core/api/warren.h"
#include "tests/bench/bench.h"

#include <fmt/format.h>

namespace warren::bench {
namespace {

void libraryAgainstCommandLine()
{
    for (const auto& [source, ticks] :
         {std::pair{"dwarf-halls", 50'000}, {"wolf-sheep", 5'000}, {"maze", 500'000}}) {
        const auto ratio = [source = source, ticks = ticks] {
            const auto secondsFor = [&](int count) {
                return runWarren(QString("run %1 --seed 3 --threads 1 --ticks %2").arg(source).arg(count))
                    .seconds;
            };
            warren_world* world = warren_open(source, 3);
            const double seconds = secondsOf([&] {
                for (int tick = 0; tick < ticks; ++tick)
                    warren_step(world, 1);
            });
            warren_close(world);
            return seconds / (secondsFor(ticks) - secondsFor(0));
        };
        report(fmt::format("A call of `warren_step` for each tick of `{}`, over the command line", source),
               medianOf(5, ratio), "x", Bound::AtMost, 1.05);
    }
}

WARREN_BENCH(libraryAgainstCommandLine)

void libraryFrames()
{
    constexpr int kFrames = 200;
    for (const char* size : {"128x96", "1024x1024"}) {
        warren_world* world = warren_open_with("dwarf-halls", fmt::format("size: {}", size).c_str());
        warren_step(world, 4000);
        const int64_t id = warren_release(world, "rabbit", 1, 60, 40);
        double polling = 0;
        double changing = 0;
        warren_event event{};
        warren_creature creature{};
        for (int frame = 0; frame <= kFrames; ++frame) {
            warren_step(world, 1);
            changing += secondsOf([&] {
                warren_get_creature(world, id, &creature);
                warren_apply(world,
                             fmt::format("{{paint: floor, area: [{}, 9, 1, 1]}}", 9 + frame % 2).c_str());
                warren_move(world, id, 1, 9 + frame % 2, 9);
            });
            polling += secondsOf([&] {
                while (warren_poll(world, &event) == 1) {
                }
            });
        }
        warren_close(world);
        report(fmt::format("Polling all that a tick of `dwarf-halls` has changed, {}", size),
               polling / kFrames * 1000, "ms");
        report(fmt::format("Finding a creature, digging a cell and moving it there, {}", size),
               changing / kFrames * 1000, "ms");
    }
}

WARREN_BENCH(libraryFrames)

} // namespace
} // namespace warren::bench
