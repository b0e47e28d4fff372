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
                QVERIFY(!word.sentence.empty());
                QCOMPARE(wordNamed(word.name(), type), &word);
                QCOMPARE(word.test.run && word.test.holds && word.test.holdsIn, type == Type::Tests);
                QCOMPARE(word.target.run && word.target.pick, type == Type::Target);
                QCOMPARE(word.action.run && word.action.can, type == Type::Actions);
            }
        }
    }
};

WARREN_TEST(ReferenceTest)
#include "reference_test.moc"
