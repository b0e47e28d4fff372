// Kinds of terrain, the words that lay them, and the messages for what is written wrongly.
#include "tests/core/dungeon/dungeons.h"
#include "tests/support/folder.h"

using namespace warren;
using namespace warren::test;

namespace {

constexpr const char* kKindsInPlay =
    "terrains: [{terrain: brine, like: gap, sign: w, tags: [wet]}, "
    "{terrain: seam, like: rock, sign: m}, {terrain: loam, like: floor, sign: l}]\n";

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void scenes_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("after");
        QTest::addColumn<int>("row");
        const auto row = [](const char* name, const char* keys, const char* start, const char* after,
                            int y = 2) {
            QTest::newRow(name) << QString(keys) << QString(start) << QString(after) << y;
        };
        const char* const brine = "{paint: brine, area: [1, 1, 1, 1]}";
        const char* const seam = "{paint: seam, area: [1, 1, 1, 1]}";
        row("a gap stops walking", "rules: {do: move}", brine, "... .w. ...");
        row("unless it is passed", "passes: [open, wet], rules: {do: move}", brine, "... .w. ...", 1);
        row("a gap cannot be dug", "rules: {do: dig}", brine, "... .w. ...");
        row("nor floored", "rules: {do: {lay: loam}}", brine, "... .w. ...");
        row("a gap is neither wall nor open", "rules: {if: {is: [wall, open], at: ahead}, do: {fill: left}}",
            brine, "... .w. ...");
        row("sight crosses a gap", "rules: {target: {seen: loam, within: 3}, do: {fill: left}}",
            "{paint: brine, area: [0, 1, 3, 1]}, {paint: loam, area: [1, 0, 1, 1]}", ".l. www #..");
        row("a class matches its kinds", "rules: {if: {is: rock, at: ahead}, do: [dig, move]}", seam,
            "... ... ...", 1);
        row("a kind matches itself alone", "rules: {if: {is: seam, at: ahead}, do: dig}",
            "{paint: rock, area: [1, 1, 1, 1]}", "... .#. ...");
        row("lay", "rules: {do: [{lay: seam}, {lay: loam, at: here}]}", "", "... .m. .l.");
        row("no wall is laid on a creature", "rules: {do: {lay: seam, at: here}}", "", "... ... ...");
        row("nor on an object", "rules: {do: {lay: brine}}", "{place: chest, at: [1, 1]}", "... ... ...");
        row("a picture", "rules: {do: {draw: ['wa?', '#l+', '?@?'], legend: {a: seam}}}", "", "wm. #l+ ...");
        row("a picture turns", "rules: {do: [{turn: left}, {draw: ['mw', '@?']}]}", "", "... w.. m..");
        row("all of a picture or none", "rules: {do: {draw: ['###', '?@?']}}",
            "{paint: lock, area: [2, 1, 1, 1]}", "... ... ...");
    }

    void scenes()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, start);
        Simulation simulation =
            started(fmt::format("size: 3x3\nlevel: open\n{}species: [{{name: a, {}}}]\nstart: [{{release: a, "
                                "at: [1, 2], facing: north}}, {}]",
                                kKindsInPlay, keys.toStdString(), start.toStdString()));
        run(simulation, 1);
        QTEST(signsOf(simulation), "after");
        QTEST(int{creaturesOf(simulation, "a").at(0).cell.y}, "row");
    }

    void paintTakesAShareOfWhatItIsOver()
    {
        Simulation simulation =
            started(kKindsInPlay +
                    std::string("size: 100x100\nlevel: open\nstart: [{paint: rock, area: [0, 0, 100, 50]}, "
                                "{paint: seam, density: 0.2, over: rock}]"));
        const QString signs = signsOf(simulation);
        QVERIFY(std::abs(signs.count('m') - 1000) < 120);
        QCOMPARE(signs.count('.'), 5000);
    }

    void sixtyKindsCanEachBeLookedFor()
    {
        std::string text = "size: 60x3\nlevel: open\nterrains:\n";
        std::string rules;
        std::string start;
        const std::string signs = "abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWYZ0123456789";
        for (int kind = 0; kind < 60; ++kind) {
            text += fmt::format("  - {{terrain: k{}, like: floor, sign: '{}'}}\n", kind, signs[kind]);
            start += fmt::format("{{paint: k{0}, area: [{0}, 1, 1, 1]}}, ", kind);
            rules +=
                fmt::format("{{if: {{is: k{0}, at: here}}, do: {{lay: k{1}}}}}, ", kind, (kind + 1) % 60);
        }
        Simulation simulation =
            started(fmt::format("{}species: [{{name: a, rules: [{}]}}]\nstart: [{}{{release: a, density: 1, "
                                "area: [0, 1, 60, 1], facing: north}}]",
                                text, rules, start));
        run(simulation, 1);
        QCOMPARE(signsOf(simulation).left(60).toStdString(), signs.substr(1) + 'a');
        QVERIFY(refusalOf([&] {
                    designFrom(text + "  - {terrain: more, like: floor, sign: '!'}");
                }).contains("at most 60 kinds"));
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("message");
        QTest::newRow("one sign")
            << "terrains: [{terrain: a, like: gap, sign: w}, {terrain: b, like: rock, sign: w}]"
            << "'a' and 'b' both have the sign 'w'";
        QTest::newRow("a class's sign")
            << "terrains: [{terrain: a, like: gap, sign: '#'}]" << "'rock' and 'a' both have";
        QTest::newRow("stairs on one floor") << "start: {stairs: 1}" << "stairs need a floor below";
        QTest::newRow("stairs on the last")
            << "floors: [ants, maze]\nstart: {stairs: 1, floor: 2}" << "floor 2 is the last";
        QTest::newRow("no such floor")
            << "floors: [ants, maze]\nstart: {place: a, floor: 3}" << "there is no floor 3";
        QTest::newRow("painted stairs") << "start: {paint: stairs_up}" << "stairs come in pairs";
        QTest::newRow("turns") << "floors: [{turns: listed}, {turns: together}]" << "'turns'";
        QTest::newRow("one gate twice") << "start: {gate: [red, red]}" << "two gates named 'red'";
        QTest::newRow("in") << "start: {place: a, in: rom}" << "room";
        QTest::newRow("a vault's sign")
            << "vaults: [{vault: v, map: '#q#'}]" << "character 2 in row 1 is not in the legend";
        QTest::newRow("too many cells")
            << "size: 4096x4096\nfloors: [ants, maze, ants, maze, ants]" << "cells in all";
    }

    void faultsAreNamed()
    {
        QFETCH(const QString, scenario);
        QFETCH(const QString, message);
        const QString refusal = refusalOf([&] { designFrom(scenario.toStdString()); });
        QVERIFY2(refusal.contains(message) && refusal.startsWith("test.yaml:"), qPrintable(refusal));
    }
};

WARREN_TEST(TerrainTest)

} // namespace

#include "terrain_test.moc"
