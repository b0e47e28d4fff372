// Why a species died out, on small designs in which the cause is known.
#include "core/history/extinction/explanation.h"
#include "core/saving/snapshot.h"
#include "tests/core/extinction/cast.h"
#include "tests/support/histories.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include "core/design/design_files.h"
#include <QRegularExpression>
#include <fmt/format.h>

using namespace warren;
using namespace warren::test;

namespace {

constexpr int kSeeds = 6;

DesignPtr designOf(const std::string& start, const std::string& events, const Settings& settings = {})
{
    return designFrom(
        fmt::format("size: 24x24\nlevel: open\nstart: [{}]\nevents: [{}]{}", start, events, kCast), settings);
}

SpeciesId idOf(History& history, const char* species)
{
    return history.simulation().design()->speciesNamed(species);
}

Explanation explanationOf(History& history, const char* species)
{
    return explainAbsence(history.currentBranch(), idOf(history, species), history.tick());
}

QString why(History& history, const char* species)
{
    return QString::fromStdString(explanationOf(history, species).text());
}

/// In a pattern, `#` is any number and `*` any words.
bool reads(const QString& text, const QString& pattern)
{
    const QString expression =
        QRegularExpression::escape(pattern).replace("\\#", "\\d+").replace("\\*", ".*");
    return QRegularExpression(QRegularExpression::anchoredPattern(expression)).match(text).hasMatch();
}

#define VERIFY_READS(text, pattern) QVERIFY2(reads(text, pattern), qPrintable(text))

History reedsTakeOver(HistoryOptions options = {.threads = 1})
{
    History history(designOf(kMeadow, kReeds), options);
    play(history, 1300);
    return history;
}

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void theMeadowLastsIfLeftAlone()
    {
        History history(designOf(kMeadow, ""));
        play(history, 2000);
        QVERIFY(countOf(history.simulation(), "shrew") > 10);
    }

    void theFirstExampleSaysWhyItsVolesDie()
    {
        History history(openDesign("dwarf-halls"));
        play(history, 2000);
        VERIFY_READS(why(history, "vole"),
                     "*starved. Its food, moss, had fallen from # to #; * replaced by *");
    }

    void blamesNoBystander_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("expected");
        const char* fasts = "{if: {age: {min: 400}}, do: wait}";
        QTest::newRow("a rival amid plenty") << fasts << "{at: 1, do: {release: goat, count: 10}}"
                                             << "*starved. Its food, herb, numbered # or more, but each had*";
        QTest::newRow("a fall of food that came too late")
            << fasts << "{at: 440, do: {remove: herb, area: [0, 0, 14, 16]}}"
            << "*starved. It had stopped eating herb by tick #, *";
        QTest::newRow("a cull long ago")
            << "{if: {age: {min: 9000}}, do: wait}"
            << "{at: 100, do: {remove: cow, area: [0, 0, 20, 16]}}, {at: 1200, do: {release: wolf, count: 3}}"
            << "*: the last # were eaten by wolf.*";
        QTest::newRow("a cause is no rule")
            << "{if: {age: {min: 200}}, do: {die: plague}}" << "" << "*died of 'plague'.*";
    }

    void blamesNoBystander()
    {
        QFETCH(QString, rule);
        QFETCH(QString, rest);
        QFETCH(QString, expected);
        const std::string grazes = "{target: {here: food}, do: {eat: 10}}, {do: [{turn: any}, move]}";
        History history(designFrom(fmt::format(R"(
size: 24x16
level: open
species:
  - {{name: herb, kind: plant, regrow: 20}}
  - {{name: cow, energy: {{start: 50, upkeep: 1, max: 100}}, diet: herb, rules: [{0}, {1}]}}
  - {{name: goat, energy: {{start: 50, upkeep: 1, max: 100}}, diet: herb, rules: [{1}]}}
  - {{name: wolf, diet: cow, rules: [{{target: {{neighbour: cow}}, do: {{eat: 1}}}},
                                     {{target: {{seen: cow, within: 20}}, do: approach}}]}}
start: [{{release: herb, density: 1}}, {{release: cow, count: {3}}}]
events: [{2}]
)",
                                               rule.toStdString(), grazes, rest.toStdString(),
                                               rest.contains("goat") ? 3 : 20)));
        play(history, 1500);
        VERIFY_READS(why(history, "cow"), expected);
    }

    void findsTheKnownCause_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("events");
        QTest::addColumn<QString>("trait");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("species");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& start, const QString& events,
                            const char* species, const char* expected, const char* trait = "",
                            double value = 0) {
            QTest::newRow(name) << start << events << trait << value << species
                                << QString("%1 died out at tick #: %2").arg(species, expected);
        };
        const QString meadow = kMeadow;
        const QString ferns = "{paint: rock, density: 0.03}, {release: fern, density: 1}";
        row("its food is crowded out", meadow, kReeds, "shrew",
            "*# starved*. Its food, herb, had fallen from # to #; they had been replaced by reed.");
        row("competition for room", meadow, kReeds, "herb",
            "the last # were replaced by reed. reed had arrived at tick 700.");
        row("competition for food", meadow, "{at: 700, do: [{release: goat, count: 900}]}", "shrew",
            "*# starved*. Its food, herb, *goat got #% of the meals.");
        row("predation", meadow, "{at: 700, do: [{release: stoat, count: 12}]}", "shrew",
            "*# were eaten by stoat*. stoat had arrived at tick 700.");
        row("a chain of three", meadow + ", {release: owl, count: 2}", kReeds, "owl",
            "the last 2 starved. Its food, shrew, had fallen from # to #; * had starved; its food, herb, had "
            "fallen from # to #; they had been replaced by reed.");
        row("its food is removed", meadow, "{name: blight, at: 700, do: [{remove: herb}]}", "shrew",
            "*# starved*. Its food, herb, had fallen from # to 0; they had been removed: that was the event "
            "'blight'.");
        row("no food", "{release: shrew, count: 30}", "", "shrew",
            "the last # starved. There was none of its food, herb.");
        row("meals are too small", meadow, "", "shrew",
            "*# starved*. A meal gives less energy than it spends while eating it.", "meal", 1);
        row("upkeep is too high", meadow, "", "shrew",
            "*# starved*. Its food, herb, numbered # or more, but each had a meal only every # ticks, and "
            "needs one every 2.",
            "upkeep", 9);
        row("habitat is dug away", ferns, "{at: 100, do: [{release: mole, count: 60}]}", "fern",
            "the last # died for lack of habitat. Only mole could have changed the terrain.");
        row("habitat is painted over", ferns, "{name: quake, at: 100, do: [{paint: floor}]}", "fern",
            "the last # died for lack of habitat. The event 'quake' had changed the terrain.");
        row("old age without young", meadow, "", "shrew",
            "the last # died of old age. No rule makes new ones.", "breeding", 0);
        row("an event", meadow, "{name: cull, at: 704, do: [{remove: shrew}]}", "shrew",
            "the event 'cull' removed the last of them.");
        row("an event that repeats", meadow, "{name: cull, at: 700, every: 50, do: [{remove: shrew}]}",
            "shrew", "*# were removed*. That was the event 'cull'.");
        row("growing up", "{release: grub, count: 40}", "", "grub", "the last # turned into moth.");
        row("its young are gone", "{release: grub, count: 40}", "", "moth",
            "the last 40 died of old age. grub, from which it comes, had fallen from # to 0; they had turned "
            "into moth.");
        row("its own rule", "{release: spark, count: 40}", "", "spark",
            "the last # died by the rule 'go out'. No rule makes new ones.");
    }

    void findsTheKnownCause()
    {
        QFETCH(QString, start);
        QFETCH(QString, events);
        QFETCH(QString, trait);
        QFETCH(double, value);
        QFETCH(QString, species);
        QFETCH(QString, expected);
        for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
            Settings settings{.seed = seed};
            if (!trait.isEmpty())
                settings.traits = {{"shrew", trait.toStdString(), value}};
            History history(designOf(start.toStdString(), events.toStdString(), settings), {.threads = 1});
            play(history, 1600);
            VERIFY_READS(why(history, qPrintable(species)), expected);
        }
    }

    void itsFiguresAndLinksAreThoseOfTheRun()
    {
        History history = reedsTakeOver();
        const std::vector<Explanation::Part> parts = explanationOf(history, "shrew").parts;
        const auto countAt = [&](Tick tick, const char* species) {
            history.seek(tick);
            return countOf(history.simulation(), species);
        };
        QCOMPARE(countAt(parts[0].tick, "shrew"), 0);
        QVERIFY(countAt(parts[0].tick - 1, "shrew") > 0);

        const auto food = std::ranges::find(parts, idOf(history, "herb"), &Explanation::Part::species);
        const auto replacer = std::ranges::find(parts, idOf(history, "reed"), &Explanation::Part::species);
        QVERIFY(food != parts.end() && replacer != parts.end());
        QCOMPARE(food->text, fmt::format("Its food, herb, had fallen from {} to {}",
                                         countAt(replacer->tick, "herb"), countAt(food->tick, "herb")));
    }

    void foodThatFellLongBeforeIsNotBlamed()
    {
        const std::string mowing = "{at: 100, do: [{remove: herb, area: [0, 0, 24, 15]}]}";
        History history(designOf(kMeadow, mowing));
        play(history, 1500);
        QVERIFY(countOf(history.simulation(), "shrew") > 0);
        history.apply(designOf(kMeadow, mowing, {.traits = {{"shrew", "upkeep", 9}}}), "Set upkeep");
        play(history, 300);
        VERIFY_READS(
            why(history, "shrew"),
            "*starved*. Its food, herb, numbered # or more*. This came after the edit 'Set upkeep'.");
    }

    void foodOutOfReachIsNoExplanation()
    {
        History history(
            designOf("{paint: rock, area: [12, 0, 1, 24]}, {release: herb, count: 50, area: [0, 0, 12, 24]}, "
                     "{release: shrew, count: 9, area: [13, 0, 11, 24]}",
                     ""));
        play(history, 200);
        VERIFY_READS(why(history, "shrew"),
                     "*starved. It ate nothing, though there were up to 50 herb; the figures do "
                     "not show why.");
    }

    void namesAnEditAndWhatIsLeftOut()
    {
        History history(designOf(kMeadow, ""));
        play(history, 64);
        history.apply(Change(Removal{SpeciesSet().set(idOf(history, "shrew"))}), "Remove");
        const QString removed = "shrew died out at tick 64: the edit 'Remove' removed the last of them.";
        QCOMPARE(why(history, "shrew"), removed);
        play(history, 100);
        QCOMPARE(why(history, "shrew"), removed);

        History without(designOf(kMeadow, "", {.without = {"herb"}}));
        play(without, 200);
        VERIFY_READS(why(without, "shrew"), "*starved. Its food, herb, is left out of this run.");
        QCOMPARE(why(without, "herb"), "herb is left out of this run.");
    }

    void oneThatNeverCameDidNotDieOut()
    {
        History history(designOf("{release: fern, count: 5}", kReeds));
        play(history, 50);
        QCOMPARE(why(history, "reed"),
                 "reed has not appeared. It waits to be released by the event 'reeds'.");
        QCOMPARE(why(history, "fern"), "fern has not appeared. Its release placed none.");
        QCOMPARE(why(history, "moth"), "moth has not appeared. It can come from grub.");
        QCOMPARE(why(history, "owl"),
                 "owl has not appeared. Neither the scenario's start nor an event releases it.");
    }

    void followsTheFloorOnWhichItStarved()
    {
        History history(designFrom(
            std::string("size: 24x24\n"
                        "floors: [{name: top, level: open}, {name: cellar, level: open}]\n"
                        "start: [{release: herb, density: 0.9}, {release: shrew, count: 30, floor: 2}]\n"
                        "events: [{at: 300, do: [{release: reed, count: 12, floor: 2}]}]") +
            kCast));
        play(history, 900);
        VERIFY_READS(
            why(history, "shrew"),
            "*starved*. Its food, herb, had fallen from # to # on floor 2; they had been replaced by reed.");
        const std::vector<Explanation::Part> parts = explanationOf(history, "shrew").parts;
        QCOMPARE(std::ranges::find(parts, idOf(history, "herb"), &Explanation::Part::species)->floor, 1);
    }

    void aSnapshotSaysTheSameOrThatItCannot()
    {
        History history = reedsTakeOver();
        History whole(parseSnapshot(snapshotBytes(history.recording())));
        QCOMPARE(why(whole, "shrew"), why(history, "shrew"));
        History moment(parseSnapshot(snapshotBytes(history.recording(), SnapshotScope::ThisMoment)));
        QCOMPARE(why(moment, "shrew"), "shrew is gone, and the history does not show when or why.");
    }

    void aThinnedHistoryIsRightOrSaysThatItCannotTell()
    {
        History history = reedsTakeOver(kTinyBudget);
        QVERIFY(history.currentBranch().record.tallyTicks > 1);
        VERIFY_READS(why(history, "shrew"), "*starved*they had been replaced by reed.");

        // Hundreds die of old age between two samples, and the stoats take a few dozen.
        History late(designOf(kMeadow, "{at: 40900, do: [{release: stoat, count: 12}]}"), kTinyBudget);
        play(late, 41300);
        QVERIFY(late.currentBranch().record.censusTicks >= 1024);
        VERIFY_READS(why(late, "shrew"),
                     "shrew died out at tick #. The history is too thin by now to tell why.");
    }
};

} // namespace

WARREN_TEST(ExplanationTest)
#include "explanation_test.moc"
