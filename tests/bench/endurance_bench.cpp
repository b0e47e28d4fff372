// A window that is left running.
#include "core/design/design_files.h"
#include "tests/bench/bench.h"
#include "tests/bench/window_bench.h"

#include <malloc.h>
#include <unistd.h>

#include <fstream>

namespace warren::bench {
namespace {

double residentMebibytes()
{
    std::int64_t mapped = 0;
    std::int64_t resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return static_cast<double>(resident * sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void endurance()
{
    constexpr Tick kTicks = 5'000'000;
    malloc_trim(0); // Or what other benchmarks have freed would be used again unseen.
    MainWindow window{History(openDesign("dwarf-halls"))};
    showAndDraw(window, {1600, 1000});
    const double before = residentMebibytes();
    double most = before;
    Document& document = window.document();
    document.setSpeed(kFlatOut);
    document.setPlaying(true);
    processUntil([&] {
        most = std::max(most, residentMebibytes());
        return document.frame()->tick >= kTicks;
    });
    report("The most that the window's memory grows in 5,000,000 ticks of `dwarf-halls`", most - before,
           "MiB", Bound::AtMost, static_cast<double>(HistoryOptions().budget >> 20));
}
WARREN_BENCH(endurance)

} // namespace
} // namespace warren::bench
