// What fields, inherited traits and memories cost.
#include "core/design/design_files.h"
#include "core/sim/simulation.h"
#include "tests/bench/bench.h"

#include <fmt/format.h>

namespace warren::bench {
namespace {

constexpr int kSide = 1024;
constexpr int kTicks = 200;

Simulation simulationOf(const std::string& scenario)
{
    return Simulation(reviseDesign({.files = {{Source::Kind::Scenario, "bench", "bench", scenario}}}, {}), 1);
}

double secondsFor(Simulation simulation, Tick ticks)
{
    simulation.step();
    return secondsOf([&] {
        for (Tick tick = 0; tick < ticks; ++tick)
            simulation.step();
    });
}

/// Spreads, fades and grows as a field does, with no walls and no care for rounding.
double secondsOfPlainLoop()
{
    constexpr int kStride = kSide + 2;
    std::vector<std::int32_t> amounts(std::size_t{kStride} * kStride);
    std::vector<std::int32_t> next = amounts;
    const double seconds = secondsOf([&] {
        for (int tick = 0; tick < kTicks; ++tick) {
            for (int y = 1; y <= kSide; ++y) {
                for (int at = y * kStride + 1; at <= y * kStride + kSide; ++at) {
                    const std::int32_t spread =
                        amounts[at] / 2 +
                        (amounts[at - 1] + amounts[at + 1] + amounts[at - kStride] + amounts[at + kStride]) /
                            8;
                    next[at] = spread - spread / 1024 + 1000;
                }
            }
            std::swap(amounts, next);
        }
    });
    return amounts[amounts.size() / 2 + kSide / 2] > 0
               ? seconds
               : throw std::logic_error("the plain loop has done nothing");
}

void numbersFields()
{
    constexpr double kNanosecondsEach = 1e9 / kSide / kSide / kTicks;
    const auto secondsWith = [](const char* field) {
        return secondsFor(
            simulationOf(fmt::format("size: {0}x{0}\nlevel: open\nfields: {{f: {{{1}}}}}", kSide, field)),
            kTicks);
    };
    report("A field that moves on all of 1024x1024, a cell and tick, less a plain loop's",
           medianOf(5,
                    [&] {
                        return (secondsWith("spreads: 0.5, fades: 0.001, grows: 1") - secondsOfPlainLoop()) *
                               kNanosecondsEach;
                    }),
           "ns", Bound::AtMost, 1);
    report("The same field at rest",
           medianOf(5, [&] { return secondsWith("spreads: 0.5, start: 7") * kNanosecondsEach; }), "ns",
           Bound::AtMost, 0.01);
}
WARREN_BENCH(numbersFields)

} // namespace
} // namespace warren::bench
