#include "core/io/disk.h"
#include "core/language/reference.h"
#include "core/language/sentence.h"
#include "core/language/word.h"
#include "core/yaml/reading.h"
#include "tests/support/test.h"

using namespace warren;

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void thePageIsCurrent()
    {
        const std::string path = WARREN_SOURCE_DIR "/docs/rules.md";
        const std::string page = readFile(path, kMaxYamlBytes);
        const std::string current = page.substr(0, page.find("-->\n") + 4) + referencePage();
        if (qEnvironmentVariableIsSet("WARREN_REFRESH"))
            saveFile(path, current);
        QVERIFY2(readFile(path, kMaxYamlBytes) == current, "run this test with WARREN_REFRESH=1");
    }

    void everyWordReadsAndRuns()
    {
        for (const Type type : {Type::Tests, Type::Target, Type::Actions}) {
            for (const Word& word : wordsOf(type)) {
                QVERIFY(!phraseOf(Node::scalar(std::string(word.name())), word).empty());
                QCOMPARE(wordNamed(word.name(), type), &word);
                QCOMPARE(word.test.run && word.test.holds && word.test.holdsIn, type == Type::Tests);
                QCOMPARE(word.target.run && word.target.pick, type == Type::Target);
                QCOMPARE(word.action.run && word.action.can, type == Type::Actions);
            }
        }
    }

    void rulesReadAsSentences_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("plain") << "do: move" << "Move.";
        QTest::newRow("pattern")
            << "{chance: 0.25, pattern: o@, mirror: true, rotate: false, do: [{turn: left}, {dig: [-1, 2]}]}"
            << "With chance 25%, where its pattern fits or mirrored, turn left, dig 1 behind and 2 right.";
        QTest::newRow("tests")
            << "{if: [{energy: {min: $breed}}, {count: kin, within: 9, max: 0}], do: breed}"
            << "If its energy is at least $breed and there is no kin within 9, breed.";
        QTest::newRow("target")
            << "{target: {seen: [vole, rabbit], within: 7}, where: {not: hidden}, do: approach, takes: 2}"
            << "Pick the nearest vole or rabbit in sight within 7 where not (it is hidden), then approach "
               "it, taking 2 ticks.";
    }

    void rulesReadAsSentences()
    {
        QFETCH(QString, rule);
        QTEST(QString::fromStdString(sentenceOf(parseYaml(rule.toStdString(), "rule"), ruleForm())),
              "sentence");
    }
};

WARREN_TEST(ReferenceTest)
#include "reference_test.moc"
