// Pins the future of every shipped scenario, since users' seeds and snapshots depend on it.
#include "core/design/design_files.h"
#include "core/design/library.h"
#include "core/io/disk.h"
#include "core/yaml/reading.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>

using namespace warren;
using namespace warren::test;

namespace {

class HashesTest : public QObject {
    Q_OBJECT

private slots:
    void everyShippedScenarioKeepsItsFuture()
    {
        constexpr Tick kTicks = 3000;
        constexpr std::uint64_t kSeed = 11;
        std::string hashes =
            fmt::format("behaviour {}, seed {}, tick {}\n", kBehaviourVersion, kSeed, kTicks);
        for (const Source& scenario : shippedSources(Source::Kind::Scenario)) {
            Simulation simulation(openDesign(scenario.name, {.seed = kSeed}));
            run(simulation, kTicks);
            hashes += fmt::format("{} {}\n", hashOf(simulation.floors()), scenario.name);
        }
        // Refresh only after a change to a shipped file, or after raising kBehaviourVersion.
        const std::string path = WARREN_SOURCE_DIR "/tests/core/sim/hashes.txt";
        if (qEnvironmentVariableIsSet("WARREN_REFRESH"))
            saveFile(path, hashes);
        QCOMPARE(QString::fromStdString(hashes).split('\n'),
                 QString::fromStdString(readFile(path, kMaxYamlBytes)).split('\n'));
    }
};

WARREN_TEST(HashesTest)

} // namespace

#include "hashes_test.moc"
