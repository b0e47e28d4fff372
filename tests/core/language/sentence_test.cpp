// With WARREN_PRINT=1, this prints the sentence of every shipped rule.
#include "core/design/design_files.h"
#include "core/design/draft.h"
#include "core/design/library.h"
#include "core/language/sentence.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"

#include <QRegularExpression>

using namespace warren;
using namespace warren::test;

namespace {

QString sentenceIn(const Draft& draft, const Design& design, const Species& species, const Rule& rule)
{
    return QString::fromStdString(
        sentenceOf(draft[draft.rule(rule)], ruleForm(), scopeOfRules(design, &species)));
}

/// Up to the imp's rules.
const std::string kImpAmongOthers = R"(
fields: {scent: {}}
species:
  - {name: owl, tags: [hunter, armoured], traits: {shell: {value: 0, min: 0, max: 9, varies: 1}}}
  - {name: cave_moss, kind: plant, rules: [{do: {mark: chalk, for: 9}}]}
  - name: imp
    solid: true
    diet: cave_moss
    memory: {work: 0}
    states: {awake: {}, asleep: {}}
    traits:
      breed: 0.04
      full: 200
      sight: {value: 4, min: 2, max: 9, varies: 1}
      nerve: {value: 1, min: 0, max: 9, varies: 1}
    rules:
      - )";

} // namespace

class SentenceTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleReadsAsOneWouldSayIt_data()
    {
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* rule, const char* sentence) { QTest::newRow(rule) << sentence; };

        row("{chance: $breed, do: breed}", "With chance 4% (breed), breed.");
        row("{if: {energy: {max: $full + 50}}, do: {eat: 40}, takes: 1}",
            "If its energy is at most 250 (full + 50), eat food for 40 energy, taking 1 tick.");
        row("{target: {seen: owl, within: $sight}, do: [flee, {gain: -1}]}",
            "Pick the nearest owl that it can see within 2 to 9 cells (sight, inherited), then flee from it "
            "and "
            "lose 1 energy.");
        row("{if: {value: $work, min: 2, max: $full / 4}, do: {add: work, amount: -1}}",
            "If its work is between 2 and 50 (full / 4), take 1 from work.");
        row("{do: {set: work, to: 'max($work - $nerve, 0) * 2'}}",
            "Set work to (the greater of its work - its inherited nerve and 0) × 2.");
        row("{target: {most: scent}, where: {value: $target.scent - $scent, min: 1}, do: move}",
            "Pick the cell with the most scent within 1 step, but only where the target's scent - the scent "
            "here "
            "is at least 1, then move there.");

        row("{if: {count: diggable, within: 4, at: [5, 0], min: 81}, do: dig}",
            "If the 9x9 square centred 5 ahead is all diggable, dig ahead.");
        row("{if: {count: open, max: 1}, do: fill}",
            "If at most 1 cell in the 3x3 square around it is open, fill in the cell ahead.");
        row("{if: {count: door, within: 5, max: 0}, do: {door: here}}",
            "If there is no door within 5 cells, place a door here.");
        row("{if: {count: kin, within: 6, max: 2}, do: breed}",
            "If there are at most 2 others of its kind within 6 cells, breed.");
        row("{if: {count: owl, sides: true, min: 2}, do: hide}",
            "If at least 2 cells beside it hold an owl, hide.");
        row("{if: {not: {count: hunter, within: 3}}, do: {hide: false}}",
            "If there is no hunter within 3 cells, come out of hiding.");
        row("{if: [{is: own chalk}, {not: {is: door, at: [-2, 1]}}], do: {put: cave_moss}}",
            "If its cell holds its own chalk mark, and the cell 2 behind and 1 to the right is not a door, "
            "put "
            "cave moss here.");

        row("{if: {not: [hidden, {age: {min: 5}}]}, do: wait}",
            "If either it is not hidden or it is less than 5 ticks old, wait.");
        row("{if: {not: {any: [{state: asleep}, {timer: nap, max: 4}]}}, do: {enter: asleep}}",
            "If both its state is not asleep and its nap timer shows more than 4 ticks, change its state to "
            "asleep.");
        row("{target: {neighbour: armoured}, where: {energy: {max: 9}}, do: {eat: 0}}",
            "Pick something armoured next to it, but only where the target's energy is at most 9, then eat "
            "it.");

        row("{pattern: '%@', rotate: true, if: hidden, do: [dig, move, dig, move, dig, move]}",
            "If its pattern fits in any direction and it is hidden, dig ahead and move forward, 3 times.");
        row("{if: {is: free, at: left}, mirror: true, do: [{turn: left}, move], continue: true}",
            "If the cell to the left is free, turn left and move forward, or the same mirrored, then go on "
            "to the "
            "next rule.");
        row("{rotate: true, if: {is: floor, at: [1, -1]}, do: [{turn: back}, move, move]}",
            "Trying each direction, if the cell ahead on the left is floor, turn around and move forward "
            "twice.");
        row("{target: {walk: 4}, do: {put: owl}}",
            "Pick the end of a random walk of up to 4 steps, then put an owl there.");
    }

    void aRuleReadsAsOneWouldSayIt()
    {
        const DesignPtr design = designFrom(kImpAmongOthers + QTest::currentDataTag() + '\n');
        const Species& imp = design->species[design->speciesNamed("imp")];
        QTEST(sentenceIn(Draft(*design), *design, imp, imp.rules.front()), "sentence");
    }

    void noShippedRuleShowsItsSyntax()
    {
        const QRegularExpression syntax(
            R"([$\[\]{}<>|*]|  | [,.] |\(s\)|\bnot \(|\b1 (ticks|cells)|not so that)");
        int rules = 0;
        for (const Source& source : shippedSources(Source::Kind::Species)) {
            const DesignPtr design = openAnyFile(WARREN_SOURCE_DIR "/" + source.path);
            const Draft draft(*design);
            const Species& species = design->species[design->speciesNamed(source.name)];
            for (const Rule& rule : species.rules) {
                const QString sentence = sentenceIn(draft, *design, species, rule);
                if (qEnvironmentVariableIsSet("WARREN_PRINT"))
                    qInfo("%s: %s", source.name.c_str(), qPrintable(sentence));
                QVERIFY2(!sentence.contains(syntax), qPrintable(sentence));
                ++rules;
            }
        }
        QVERIFY(rules > 300);
    }
};

WARREN_TEST(SentenceTest)
#include "sentence_test.moc"
