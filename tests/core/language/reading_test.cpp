#include "core/design/design_files.h"
#include "core/language/clause.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kMeadow = R"(size: 100x50
species:
  - {name: herb, kind: plant, tags: [green], regrow: {min: 5, max: 9}}
  - name: doe
    tags: [shy]
    traits: {far: {value: 3, min: 1, max: 6}, fat: 10.5}
    energy: {start: $fat * 2, upkeep: 0.25}
    diet: green
    rules:
      - pattern: |
          h?
          %@
        legend: {h: ripe herb}
        if: [{count: [herb, wall], within: $far + 0.6}, {energy: {max: $fat - 1}}]
        target: {walk: 4}
        do: [{eat: 2}, breed, {die: fright}]
start:
  - {release: doe, count: 10, at: [99, 0]}
  - {release: herb, density: 0.5, area: [50, 10, 50, 10]}
events:
  - {open_cells: 400, do: {release: doe, count: 7}}
)";

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void valuesReachTheirFields()
    {
        const DesignPtr design = designFrom(kMeadow);
        const Species& doe = design->species[1];
        QCOMPARE(doe.startEnergy, (Range{21'000, 21'000}));
        QCOMPARE(doe.upkeep, 250);
        QCOMPARE(design->species[0].passes, groundOf(Terrain::Floor));
        const Rule& rule = doe.rules.at(0);
        QCOMPARE(rule.pattern.size(), 2U);
        QCOMPARE(rule.pattern[0].offset, (Offset{1, -1}));
        QCOMPARE(rule.pattern[1].things.grounds, kDiggable);
        QCOMPARE(rule.tests[0].within, 4);
        QCOMPARE(rule.tests[0].range.min, 1);
        QCOMPARE(rule.tests[1].range, (Range{INT32_MIN, 9'500}));
        QCOMPARE(rule.target.value_or(Clause{}).range, (Range{1, 4}));
        QCOMPARE(rule.actions[1].species, 1);
        QCOMPARE(design->roster.causes.at(rule.actions[2].amount), "fright");
    }

    void onlyRipePlantsAreFood()
    {
        const DesignPtr design = designFrom(kMeadow);
        const Rule& rule = design->species[1].rules[0];
        QVERIFY(rule.tests[0].things.unripePlants[0]);
        for (const Things& things :
             {rule.pattern[0].things, rule.actions[0].things, design->species[1].diet}) {
            QCOMPARE(things.flora, std::vector<SpeciesId>{0});
            QVERIFY(!things.unripePlants[0]);
        }
    }

    void anotherSizeScalesTheStart()
    {
        const Scenario scenario = designFrom(kMeadow, {.size = Size{20, 25}})->scenario;
        const auto& does = std::get<Release>(scenario.setUp[0]);
        QCOMPARE(does.count, 1);
        QCOMPARE(does.at, (Point{19, 0}));
        QCOMPARE(std::get<Release>(scenario.setUp[1]).area, (Rect{10, 5, 10, 5}));
        QCOMPARE(scenario.events[0].openCells, 50);
        QCOMPARE(std::get<Release>(scenario.events[0].changes[0]).count, 7);
        QCOMPARE(designFrom(kMeadow, {.size = Size{400, 400}})->scenario.events[0].openCells, 400);
    }

    void settingsWinOverTheScenarioAndTheSpecies()
    {
        const std::string set = kMeadow + "set: {doe.far: 5}";
        QCOMPARE(designFrom(set)->species[1].rules[0].tests[0].within, 6);
        QCOMPARE(designFrom(set, {.traits = {{"doe", "far", 1}}})->species[1].rules[0].tests[0].within, 2);
        QCOMPARE(refusalOf([&] { designFrom(set, {.traits = {{"doe", "farr", 1}}}); }),
                 "doe.farr: unknown trait 'doe.farr'; did you mean 'doe.far'?");
        QCOMPARE(refusalOf([&] { designFrom(set, {.traits = {{"doe", "far", 7}}}); }),
                 "doe.far: the trait 'far' has to be at most 6, not 7");
    }

    void whatIsLeftOutMatchesNothing()
    {
        const DesignPtr design = designFrom(kMeadow, {.without = {"green"}});
        QVERIFY(design->species[0].absent);
        QVERIFY(design->species[1].diet.plants.none());
        QCOMPARE(design->scenario.setUp.size(), 1U);
    }

    void aRosterKeepsItsNumbers()
    {
        const DesignPtr design =
            restoreDesign(designFrom(kMeadow)->sources, {}, {.species = {"gone", "doe"}});
        QCOMPARE(design->listed, (std::vector<SpeciesId>{2, 1}));
        QVERIFY(design->species[0].deleted && design->species[0].absent);
        QVERIFY(refusalOf([&] { design->speciesNamed("gone"); }).startsWith("unknown species 'gone'"));
    }

    void speciesThatBecomeEachOtherShareTimers()
    {
        const DesignPtr design = designFrom("species: [{name: a, rules: {do: [{reset: z}, {become: b}]}},"
                                            " {name: b, rules: {do: [{reset: y}, {reset: z}]}}, {name: c}]");
        for (const SpeciesId id : {0, 1})
            QVERIFY(std::ranges::equal(design->species[id].columns, std::array{"timer y", "timer z"}, {},
                                       &Column::name));
        QVERIFY(design->species[2].columns.empty());
    }

    void mistakesAreRefusedAtTheirPlace_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, int column, const char* cause) {
            QTest::newRow(line) << line << column << cause;
        };
        row("colour: red", 1, "unknown key 'colour'; did you mean 'color'?");
        row("color: #ff0000", 1, "'color' has no value; put one that starts with #");
        row("color: red", 8, "takes \"#rrggbb\"");
        row("name: again", 1, "duplicate key 'name'; it is also on line 1");
        row("glyph: ab", 8, "one character");
        row("about: \"open", 8, "quote is not closed");
        row("tags: &a [x]", 7, "anchors and aliases");
        row("tags: [floor]", 8, "is a word of the rule language");
        row("---\npace: 2", 1, "a second document");
        row("pace:\xc2\xa0two", 6, "no-break space");
        row("pace: 0", 7, "from 1 to");
        row("pace: 1.5", 7, "a whole number");
        row("pace: .nan", 7, "takes a number");
        row("pace: [1]", 7, "a single number");
        row("pace: $quick", 8, "unknown trait 'quick'");
        row("energy: {upkeep: 0,5}", 20, "decimals with a point");
        row("energy: {upkeep: 0.0001}", 18, "would be 0");
        row("energy: {start:5}", 10, "a space after its colon");
        row("solid: maybe", 8, "true or false");
        row("regrow: 5", 1, "only for plants");
        row("diet: rock", 7, "takes plants and creatures");
        row("diet: grazr", 7, "unknown species, tag, mark or terrain 'grazr'");
        row("habitat: {chance: 0.5}", 10, "only its surroundings");
        row("traits: {a: {value: 9, max: 3}}", 21, "at most 3");
        row("rules: [{do: digg}]", 14, "unknown action 'digg'; did you mean 'dig'?");
        row("rules: [{name: x}]", 9, "'do' is missing");
        row("rules: [{do: eat}]", 14, "needs a value");
        row("rules: [{do: flee}]", 14, "needs a target");
        row("rules: [{do: {put: nobody}}]", 20, "unknown species 'nobody'");
        row("rules: [{do: {dig: ahead, move: ahead}}]", 27, "an item of their own");
        row("rules: [{do: move, pattern: '## @'}]", 29, "row 2 of the pattern has 1 characters");
        row("rules: [{do: move, pattern: '##'}]", 29, "needs one @");
        row("rules: [{do: move, pattern: 'q@'}]", 29, "nor in its legend");
        row("rules: [{use: wandr}]", 15, "did you mean 'wander'?");
        row("rules: [{do: [{move: [20, 0]}, {dig: [0, 13]}]}]", 9, "can reach 33 cells");
        row("rules: [{do: {move: [9, 0]}, continue: true}, {target: {seen: kin, within: 24}, do: wait}]", 47,
            "33 cells");
        row("rules: [{do: [breed, breed, breed, breed, breed]}]", 9, "can make 5 creatures");
        std::string timers = "rules: [{do: [";
        for (int timer = 10; timer < 73; ++timer)
            timers += fmt::format("{{reset: t{}}}, ", timer);
        row((timers + "{reset: last}]}]").c_str(), 3 + static_cast<int>(timers.size()) - 2,
            "at most 63 timers");
    }

    void mistakesAreRefusedAtTheirPlace()
    {
        QFETCH(QString, line);
        QFETCH(int, column);
        QFETCH(QString, cause);
        const Folder folder;
        const std::string path =
            folder.write("a.yaml", "name: a\nkind: creature\n" + line.toStdString() + "\n");
        const QString refusal = refusalOf([&] { openAnyFile(path); });
        QVERIFY2(refusal.contains(QString("a.yaml:3:%1: ").arg(column)) && refusal.contains(cause),
                 qPrintable(refusal));
    }

    void limitsAreRefused_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("cause");
        QString crowd = "species:\n";
        for (int i = 0; i <= kMaxSpecies; ++i)
            crowd += QString("  - name: s%1\n").arg(i);
        const QString user = "species: [{name: a, rules: {use: g0}}]\ngroups:\n";
        QString doubling = user + "  - {group: g60}\n";
        for (int i = 0; i < 60; ++i)
            doubling += QString("  - {group: g%1, rules: [{use: g%2}, {use: g%2}]}\n").arg(i).arg(i + 1);
        QTest::newRow("species") << crowd << "at most 250 species";
        QTest::newRow("doubling") << doubling << "more than 200 times";
        QTest::newRow("cycle") << user + "  - {group: g0, rules: {use: g0}}" << "includes itself";
        QTest::newRow("size") << "size: 4097x10" << "from 3 to 4096";
        QTest::newRow("overflow") << "size: 99999999999x10" << "from 3 to 4096";
        QTest::newRow("nesting") << "about: " + QString(100'000, '[') << "nested more than 32 deep";
        QTest::newRow("bytes") << QString(3 << 20, '#') << "limit of 2 MB";
        QTest::newRow("comma") << "{size: 9x9}," << "after the end";
        QTest::newRow("indented") << "  size: 9x9\nseed: 4" << "a second document";
        QTest::newRow("outside") << "size: 9x9\nmarkers: {exit: [9, 0]}" << "from 0 to 8";
    }

    void limitsAreRefused()
    {
        QFETCH(QString, scenario);
        QFETCH(QString, cause);
        const QString refusal = refusalOf([&] { designFrom(scenario.toStdString()); });
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }
};

WARREN_TEST(ReadingTest)
#include "reading_test.moc"
