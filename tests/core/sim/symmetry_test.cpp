// The engine takes no side. Random designs, which between them use every word, run on random levels, and what
// they do is summed into figures that change their sign if the level is turned, mirrored or shifted, or the
// design is relabelled. A fair engine gives each sign as often as the other. WARREN_DESIGNS and WARREN_TRIALS
// try more.
#include "core/engine/engine.h"
#include "core/engine/indexes/sight_lines.h"
#include "core/world/random.h"
#include "tests/support/random_designs.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>

#include <cmath>
#include <unordered_map>

using namespace warren;
using namespace warren::test;

namespace {

constexpr Tick kTicks = 4;

void addSeeds(int usual, int divisor = 1)
{
    QTest::addColumn<int>("seed");
    const int first = qEnvironmentVariableIntValue("WARREN_FIRST_DESIGN");
    for (int seed = 0; seed < std::max(usual, qEnvironmentVariableIntValue("WARREN_DESIGNS") / divisor);
         ++seed)
        QTest::addRow("%d", first + seed) << first + seed;
}

int trials(int usual)
{
    return std::max(usual, qEnvironmentVariableIntValue("WARREN_TRIALS"));
}

/// Figures, each of which is as likely to be negative as positive in each trial.
class Balance {
public:
    void add(const std::string& figure, double amount) { sums_[figure].trial += amount; }

    void endTrial()
    {
        for (auto& [figure, sum] : sums_) {
            sum.total += sum.trial;
            sum.squares += sum.trial * sum.trial;
            sum.trial = 0;
        }
    }

    /// By Hoeffding's inequality, a fair figure is named less than once in a million.
    QString tilted() const
    {
        QStringList found;
        for (const auto& [figure, sum] : sums_)
            if (std::abs(sum.total) > 5.4 * std::sqrt(sum.squares))
                found << QString("%1 (%2)").arg(figure.c_str()).arg(sum.total / std::sqrt(sum.squares));
        return found.join(", ");
    }

private:
    struct Sum {
        double trial = 0;
        double total = 0;
        double squares = 0;
    };

    std::map<std::string, Sum> sums_;
};

/// Sums over steps. Between them they tell any turn or mirroring of a square from all the others.
struct Leanings {
    std::array<std::int64_t, 5> sums{};

    void add(Point step)
    {
        const int flat = step.x * step.x - step.y * step.y;
        const auto signOf = [](int number) { return int{number > 0} - int{number < 0}; };
        for (std::size_t index = 0;
             const int term : {step.x, step.y, flat, step.x * step.y, step.x * step.y * flat})
            sums[index++] += signOf(term);
    }

    void addTo(Balance& balance, const std::string& what) const
    {
        for (std::size_t index = 0;
             const char* way : {"east", "south", "east-west", "south-east", "clockwise"})
            balance.add(what + ": " + way, static_cast<double>(sums[index++]));
    }
};

Simulation onRandomLevel(const DesignPtr& design, std::uint64_t seed)
{
    Random random(seed);
    Level level(design->scenario.size);
    for (Terrain& cell : level.cells()) {
        const int draw = random.below(20);
        cell = draw < 3 ? Terrain::Rock : draw == 3 ? Terrain::Door : Terrain::Floor;
    }
    Simulation simulation(design, Dungeon{{.seed = seed, .terrain = std::move(level)}}, 1);
    for (const Change& change : design->scenario.setUp)
        simulation.apply(change);
    return simulation;
}

using Kinds = Grid<std::uint16_t>;

/// A bit for each species on a cell, then one for a wall, one for a door and one for a mark.
Kinds kindsIn(const World& world)
{
    Kinds kinds(world.size());
    forEachCreature(world, [&](SpeciesId species, const Creature& one) { kinds[one.cell] |= 1 << species; });
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        const SpeciesId plant = world[kPlants].valueOr(cell, kNoSpecies);
        kinds[cell] |= (plant == kNoSpecies ? 0 : 1 << plant) | int{!isOpen(world.terrain[cell])} << 8 |
                       int{world.terrain[cell] == Terrain::Door} << 9 |
                       int{world[kMarks].valueOr(cell, {}).until > world.tick} << 10;
    });
    return kinds;
}

/// How creatures have moved, where they face, and where they aim.
void weighMoves(Balance& balance, const World& before, const World& after)
{
    std::unordered_map<CreatureId, Creature> were;
    forEachCreature(before, [&](SpeciesId, const Creature& one) { were[one.id] = one; });
    std::vector<std::array<Leanings, 4>> leanings(after.herds.size());
    forEachCreature(after, [&](SpeciesId species, const Creature& one) {
        auto& [facing, aim, move, handed] = leanings[species];
        facing.add(kSides[one.facing]);
        if (one.target != PackedPoint(kNowhere))
            aim.add(Point(one.target) - one.cell);
        if (const auto was = were.find(one.id); was != were.end()) {
            const Point step = Point(one.cell) - was->second.cell;
            const Point right = kSides[turned(one.facing, 1)];
            move.add(step);
            handed.add({step.x * right.x + step.y * right.y, 0});
            handed.add({0, kSides[turned(one.facing, -was->second.facing)].x});
        }
    });
    for (std::size_t species = 0; species < leanings.size(); ++species) {
        for (std::size_t index = 0; const char* what : {"faces", "aims", "moves"})
            leanings[species][index++].addTo(balance, fmt::format("species {} {}", species, what));
        balance.add(fmt::format("species {} moves to its right", species),
                    static_cast<double>(leanings[species][3].sums[0]));
        balance.add(fmt::format("species {} turns right", species),
                    static_cast<double>(leanings[species][3].sums[1]));
    }
}

/// Where each kind has come or gone, as seen from each kind that was near.
void weighChanges(Balance& balance, const Kinds& before, const Kinds& after)
{
    constexpr int kKinds = 11;
    std::array<std::array<Leanings, kKinds>, 2 * kKinds> leanings{};
    forEachCell(wholeOf(before.size()), [&](Point cell) {
        forEachBit(before[cell] ^ after[cell], [&](int changed) {
            auto& byCause = leanings[2 * changed + (after[cell] >> changed & 1)];
            forEachCell({-2, -2, 5, 5}, [&](Point step) {
                forEachBit(before.valueOr(cell - step, 0), [&](int cause) { byCause[cause].add(step); });
            });
        });
    });
    for (int change = 0; change < 2 * kKinds; ++change)
        for (int cause = 0; cause < kKinds; ++cause)
            if (leanings[change][cause].sums != Leanings().sums)
                leanings[change][cause].addTo(balance,
                                              fmt::format("kind {} {} near kind {}", change / 2,
                                                          change % 2 == 0 ? "goes" : "comes", cause));
}

/// Each kind on the two rows at the edges of the herds' bands, against each other and against two in the
/// middle.
void weighRows(Balance& balance, const Kinds& kinds)
{
    for (int edge = kBandRows; edge < kinds.height() - kMaxReach - 1; edge += kBandRows) {
        const int middle = edge + (edge == kBandRows ? kMaxReach : -kMaxReach);
        for (const auto& [row, other] : {std::pair{edge - 1, edge}, {edge - 1, middle}, {edge, middle}}) {
            for (int kind = 0; kind < 11; ++kind) {
                const auto has = [kind](int bits) { return (bits >> kind & 1) != 0; };
                balance.add(
                    fmt::format("kind {} on row {}, against {}", kind, row % kBandRows, other % kBandRows),
                    static_cast<double>(std::ranges::count_if(kinds.row(row), has) -
                                        std::ranges::count_if(kinds.row(other), has)));
            }
        }
    }
}

/// Ends early in one that breeds without bound.
void runBriefly(Simulation& simulation)
{
    while (simulation.tick() < kTicks && simulation.creatures() < 4 * simulation.world().size().area())
        simulation.step();
}

QString tiltOnLevels(int seed, Size size, int count)
{
    const DesignPtr design = designFrom(evenHandedScenario(seed, size));
    Balance balance;
    for (int trial = 0; trial < count; ++trial) {
        Simulation simulation = onRandomLevel(design, keyed(seed, trial));
        const World before = simulation.world();
        runBriefly(simulation);
        const Kinds after = kindsIn(simulation.world());
        weighMoves(balance, before, simulation.world());
        weighChanges(balance, kindsIn(before), after);
        weighRows(balance, after);
        balance.endTrial();
    }
    if (!balance.tilted().isEmpty())
        fmt::print("{}", evenHandedScenario(seed, size));
    return balance.tilted();
}

void weighCensus(Balance& balance, const DesignPtr& design, std::uint64_t seed, double sign)
{
    Simulation simulation = onRandomLevel(design, seed);
    runBriefly(simulation);
    for (const auto& [key, total] : simulation.world().census) {
        const bool namesOther = key.figure == Figure::Meals || key.figure == Figure::KilledBy;
        const std::string detail = namesOther                     ? design->species[key.detail].name
                                   : key.figure == Figure::Deaths ? design->roster.causes[key.detail]
                                                                  : std::to_string(key.detail);
        balance.add(fmt::format("figure {} of {}, {}", static_cast<int>(key.figure),
                                design->species[key.species].name, detail),
                    sign * static_cast<double>(total));
    }
}

class SymmetryTest : public QObject {
    Q_OBJECT

private slots:
    void theBalanceTellsATilt()
    {
        Balance balance;
        Random random(1);
        for (int trial = 0; trial < 1000; ++trial) {
            balance.add("fair", random.below(5) - 2);
            balance.add("tilted", random.below(6) - 2);
            balance.endTrial();
        }
        QVERIFY(balance.tilted().startsWith("tilted") && !balance.tilted().contains("fair"));
    }

    void turningOrMirroringALevelChangesNoOdds_data() { addSeeds(30); }

    void turningOrMirroringALevelChangesNoOdds()
    {
        const QFETCH(int, seed);
        QCOMPARE(tiltOnLevels(seed, {24, 24}, trials(100)), "");
    }

    void norDoesThatOrAShiftWhereBandsAreAtWork_data() { addSeeds(2, 20); }

    void norDoesThatOrAShiftWhereBandsAreAtWork()
    {
        const QFETCH(int, seed);
        QCOMPARE(tiltOnLevels(seed, {192, 192}, trials(60)), "");
    }

    void relabellingADesignChangesNoOdds_data() { addSeeds(30); }

    void relabellingADesignChangesNoOdds()
    {
        const QFETCH(int, seed);
        const DesignPtr one = designFrom(evenHandedScenario(seed, {24, 24}));
        const DesignPtr other = designFrom(evenHandedScenario(seed, {24, 24}, true));
        QVERIFY(one->species[0].name != other->species[0].name);
        Balance balance;
        for (int trial = 0; trial < trials(60); ++trial) {
            weighCensus(balance, one, keyed(seed, trial), 1);
            weighCensus(balance, other, keyed(seed, trial), -1);
            balance.endTrial();
        }
        QCOMPARE(balance.tilted(), "");
    }

    void sightIsMutualAndTheSameEveryWayRound_data() { addSeeds(12, 10); }

    void sightIsMutualAndTheSameEveryWayRound()
    {
        const QFETCH(int, seed);
        constexpr int kSide = 20;
        Random random(seed);
        Level level({kSide, kSide});
        for (Terrain& cell : level.cells())
            cell = random.below(4 + 2 * (seed % 8)) == 0 ? Terrain::Rock : Terrain::Floor;
        const auto turnedRound = [](Point cell) { return Point{kSide - 1 - cell.y, cell.x}; };
        const auto mirrored = [](Point cell) { return Point{kSide - 1 - cell.x, cell.y}; };
        const auto cellsOf = [&](auto moved) {
            World world{.terrain = level};
            forEachCell(wholeOf(level.size()), [&](Point cell) { world.terrain[moved(cell)] = level[cell]; });
            Design design;
            design.terrains.resize(1);
            return Cells(world, design);
        };
        const Cells plain = cellsOf(std::identity());
        const Cells turnedCells = cellsOf(turnedRound);
        const Cells mirroredCells = cellsOf(mirrored);
        SightLines lines;
        lines.extendTo(plain, kSide - 1);
        const auto sees = [&](const Cells& cells, Point from, Point to) {
            return lines.isClear(cells, cells.cellOf(from), to - from);
        };
        std::array<int, 2> seen{};
        int differing = 0;
        forEachCell(wholeOf(level.size()), [&](Point from) {
            forEachCell(wholeOf(level.size()), [&](Point to) {
                const bool usual = sees(plain, from, to);
                ++seen[usual];
                differing += int{usual != sees(plain, to, from) ||
                                 usual != sees(turnedCells, turnedRound(from), turnedRound(to)) ||
                                 usual != sees(mirroredCells, mirrored(from), mirrored(to))};
            });
        });
        QCOMPARE(differing, 0);
        QVERIFY(seen[0] > 1000 && seen[1] > 1000);
    }
};

WARREN_TEST(SymmetryTest)

} // namespace

#include "symmetry_test.moc"
