// A designer edits a file that was written by hand, saves it, opens it again and runs it from the command
// line.
#include "tests/support/folder.h"
#include "tests/support/test.h"
#include "tests/walkthrough/forms.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>

using namespace warren;
using namespace warren::test;

namespace {

const QString kHead =
    "# My badger.\r\nname: badger\r\ntraits:\r\n  whim:   0.2   # Tuned by eye.\r\nrules:\r\n";
const QString kVeer = "  # Keeps the sett crooked.\r\n  - {name: veer, chance: $whim, do: {turn: side}}\r\n";
const QString kDig =
    "  - name: dig\r\n    pattern: |\r\n      #%#\r\n      ?@?\r\n    do: [dig, move]  # In that order.\r\n";
const QString kTail = "  - use: wander\r\n# The end.\r\n";
const QString kBadger = kHead + kVeer + kDig + kTail;
const std::string kSett =
    "size: 48x32 # Small.\nspecies: [badger]\nstart: [{release: badger, count: 4, at: centre}]\n";

QString writeSett(const Folder& folder)
{
    folder.write("badger.yaml", kBadger.toStdString());
    return QString::fromStdString(folder.write("sett.yaml", kSett));
}

double whimIn(Driver& driver)
{
    return driver.document().design()->species[0].traits[0].value;
}

} // namespace

class CommentedFileTest : public QObject {
    Q_OBJECT

private slots:
    void editSaveReopenAndRun()
    {
        const Folder folder;
        const QString sett = writeSett(folder);
        Driver driver(sett);
        showEditorTab(driver, "Traits");
        fillIn(driver, driver.find<QWidget>("whimTrait"), "value", "0.35");
        showEditorTab(driver, "Rules");
        auto& rules = driver.find<QListWidget>("rules");
        dragWithin(driver, *rules.viewport(), rules.visualItemRect(rules.item(0)).center(),
                   rules.visualItemRect(rules.item(1)).bottomRight());
        driver.playTo(300);
        const std::string edited = driver.hash();
        QVERIFY(driver.document().isModified());
        driver.choose("save");
        QVERIFY(!driver.document().isModified());
        QCOMPARE(folder.read("badger.yaml"), QString(kHead).replace("0.2", "0.35") + kDig + kVeer + kTail);
        QCOMPARE(folder.read("sett.yaml").toStdString(), kSett);

        driver.choose("open");
        driver.chooseFile(sett);
        QCOMPARE(driver.frame().tick, 0);
        driver.playTo(300);
        QCOMPARE(driver.hash(), edited);

        QProcess program;
        program.start(WARREN_PROGRAM, {"run", sett, "--ticks", "300", "--json"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(QJsonDocument::fromJson(program.readAllStandardOutput())["hash"].toString().toStdString(),
                 edited);
    }

    void savingAScenarioAsksBeforeItLeavesOutABranch()
    {
        const Folder folder;
        Driver driver(writeSett(folder));
        driver.playTo(50);
        driver.document().seek(10);
        driver.settle();
        showEditorTab(driver, "Traits");
        fillIn(driver, driver.find<QWidget>("whimTrait"), "value", "0.35");
        driver.choose("save");
        QVERIFY(driver.document().isModified());
        QCOMPARE(folder.read("badger.yaml"), kBadger);
        clickButton(driver.dialog(), "oneBranch");
        driver.settle();
        QVERIFY(folder.read("badger.yaml").contains("0.35"));
    }

    void savingAnEarlierBranchSaysWhatTheFileWouldLose()
    {
        const Folder folder;
        Driver driver(writeSett(folder));
        driver.playTo(50);
        showEditorTab(driver, "Traits");
        fillIn(driver, driver.find<QWidget>("whimTrait"), "value", "0.35");
        driver.choose("save");
        driver.document().seek(10);
        driver.settle();
        fillIn(driver, driver.find<QWidget>("whimTrait"), "value", "0.45");
        driver.choose("save");
        QVERIFY(static_cast<QMessageBox&>(driver.dialog()).text().contains("at tick 50"));
        QVERIFY(folder.read("badger.yaml").contains("0.35"));
        clickButton(driver.dialog(), "dropSaved");
        driver.settle();
        QVERIFY(folder.read("badger.yaml").contains("0.45"));
    }

    void aHalfTypedErrorDisturbsNothingAndIsKept()
    {
        const Folder folder;
        Driver driver(writeSett(folder));
        const DesignPtr before = driver.document().design();
        showEditorTab(driver, "YAML");
        auto& text = driver.find<QPlainTextEdit>("yaml");
        QTest::keyClick(&text, Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(&text, "pace: ");
        auto& problem = driver.find<QLabel>("yamlProblem");
        waitUntil([&] { return problem.isVisible(); });
        QVERIFY2(problem.text().startsWith("Line 15: 'pace' has no value"), qPrintable(problem.text()));

        showEditorTab(driver, "Traits");
        fillIn(driver, driver.find<QWidget>("whimTrait"), "value", "0.9");
        driver.choose("save");
        QVERIFY(driver.dismissError().contains("badger"));
        QCOMPARE(driver.document().design(), before);

        showEditorTab(driver, "YAML");
        text.setFocus();
        QTest::keyClicks(&text, "3");
        driver.choose("save");
        QVERIFY(!driver.document().isModified());
        QCOMPARE(driver.document().design()->species[0].pace, 3);
        QCOMPARE(folder.read("badger.yaml"), kBadger + "pace: 3");
    }

    void typingAsksBeforeItReplacesALaterChange()
    {
        const Folder folder;
        Driver driver(writeSett(folder));
        showEditorTab(driver, "YAML");
        auto& text = driver.find<QPlainTextEdit>("yaml");
        QTest::keyClick(&text, Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(&text, "pace: ");
        folder.write("badger.yaml", QString(kBadger).replace("0.2", "0.4").toStdString());
        waitUntil([&] { return whimIn(driver) == 0.4; }, "the reload");
        QTest::keyClicks(&text, "3");
        waitUntil([&] { return driver.find<QWidget>("applyYaml").isVisible(); }, "the question");
        QCOMPARE(whimIn(driver), 0.4);
        clickButton(driver.window(), "applyYaml");
        QCOMPARE(whimIn(driver), 0.2);
    }

    void aFileChangedElsewhereReloadsOrAsks()
    {
        const Folder folder;
        Driver driver(writeSett(folder));
        const auto writeWhim = [&](const char* whim) {
            folder.write("badger.yaml", QString(kBadger).replace("0.2", whim).toStdString());
        };
        writeWhim("0.4");
        waitUntil([&] { return whimIn(driver) == 0.4; }, "the reload");
        QVERIFY(!driver.document().isModified());

        writeWhim("much");
        waitUntil([&] { return driver.find<QWidget>("notice").isVisible(); }, "the notice");
        QCOMPARE(whimIn(driver), 0.4);

        showEditorTab(driver, "Traits");
        fillIn(driver, driver.find<QWidget>("whimTrait"), "value", "0.5");
        writeWhim("0.6");
        clickButton(driver.dialog(), "keepMine");
        driver.settle();
        QCOMPARE(whimIn(driver), 0.5);
        writeWhim("0.7");
        clickButton(driver.dialog(), "takeTheirs");
        QCOMPARE(whimIn(driver), 0.7);
    }
};

WARREN_TEST(CommentedFileTest)
#include "commented_file_test.moc"
