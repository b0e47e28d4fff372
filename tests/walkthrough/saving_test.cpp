// A designer saves, while other programs change the same files.
#include "core/design/design_files.h"
#include "core/saving/snapshot.h"
#include "tests/support/pond_files.h"
#include "tests/support/test.h"
#include "tests/walkthrough/forms.h"
#include "widgets/document/autosave.h"
#include "widgets/editors/restart.h"
#include "widgets/panels/notice.h"

#include <QFileDialog>
#include <QPlainTextEdit>
#include <QSignalSpy>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kSheepPen = "size: 20x20\nlevel: open\nspecies: [sheep]\n";

void placeSheep(Driver& driver)
{
    driver.document().apply(Change(Release{.species = 0, .count = 1, .at = Point{3, 3}}), "Place");
    driver.settle();
}

void answer(Driver& driver, const QString& button)
{
    clickButton(driver.dialog(), button);
    driver.settle();
}

void typeYaml(Driver& driver, const QString& text)
{
    showEditorTab(driver, "YAML");
    auto& yaml = driver.find<QPlainTextEdit>("yaml");
    QTest::keyClick(&yaml, Qt::Key_End, Qt::ControlModifier);
    QTest::keyClicks(&yaml, text);
}

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void aBorrowedRunHasNoFileName()
    {
        const Folder folder;
        Driver driver(folder.write("pen.yaml", kSheepPen).c_str());
        placeSheep(driver);
        driver.document().borrow(History(openDesign("wolf-sheep")), "Open an experiment's run");
        driver.choose("save");
        static_cast<QFileDialog&>(driver.dialog()).reject();
        QCOMPARE(folder.read("pen.yaml").toStdString(), kSheepPen);
        waitUntil(
            [] {
                return !QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/warren/recovery", "*.warren")
                            .isEmpty(QDir::Files);
            },
            "the own run to be kept");

        QVERIFY(!driver.window().close());
        QCOMPARE(driver.document().title(), "pen.yaml");
        answer(driver, "Save");
        answer(driver, "keep");
        waitUntil([&] { return !driver.window().isVisible(); }, "the window to close");
        QCOMPARE(folder.read("pen.yaml").count("release"), 1);
    }

    void aLevelThatIsEditedElsewhereShows()
    {
        const Folder folder;
        Driver driver(writePond(folder).c_str());
        folder.write("pond.txt", "####\n#..#\n#..#\n####\n");
        waitUntil([&] { return driver.frame().size == Size{4, 4}; }, "the new level");
        folder.write("pond.txt", "#####\n#...#\n#####\n");
        driver.choose("save");
        QCOMPARE(driver.frame().size, (Size{5, 3}));
        QVERIFY(folder.read("pond.yaml").startsWith("level: pond.txt\n"));
    }

    void aSnapshotThatIsOverwrittenElsewhereIsAskedAbout()
    {
        const Folder folder;
        History history(openDesign("wolf-sheep"));
        const std::string path = folder.write("a.warren", snapshotBytes(history.recording()));
        Driver driver(path.c_str());
        history.step();
        saveSnapshot(history, path);
        placeSheep(driver);
        driver.choose("save");
        QTest::keyClick(&driver.dialog(), Qt::Key_Return);
        driver.settle();
        QCOMPARE(openSnapshot(path).tick(), 1);
        driver.choose("save");
        answer(driver, "takeTheirs");
        QVERIFY(driver.frame().tick == 1 && !driver.document().isModified());
    }

    void whatWasKeptIsNotKeptTwice()
    {
        const Folder folder;
        Driver driver(folder.write("pen.yaml", kSheepPen).c_str());
        placeSheep(driver);
        driver.choose("save");
        answer(driver, "keep");
        for (int round = 1; round <= 3; ++round) {
            const std::string edited = folder.read("pen.yaml").toStdString() + "# Round.\n";
            folder.write("pen.yaml", edited);
            waitUntil([&] { return driver.document().design()->sources.files[0].text == edited; },
                      "the reload");
            driver.choose("save");
            QCOMPARE(folder.read("pen.yaml").toStdString(), edited);
            placeSheep(driver);
            driver.choose("save");
            QCOMPARE(folder.read("pen.yaml").count("release"), round + 1);
        }
        restartRevised(driver.document(), &driver.window(), "Restart");
        answer(driver, "keep");
        QCOMPARE(driver.frame().counts[0], 4);
    }

    void unappliedTextStopsAnySaveAndOutlivesACrash()
    {
        const Folder folder;
        const std::string path =
            folder.write("a.warren", snapshotBytes(History(openDesign("maze")).recording()));
        auto driver = std::make_unique<Driver>(path.c_str());
        const QSignalSpy kept(&driver->find<Autosave>(), &Autosave::kept);
        typeYaml(*driver, "pace: [");
        QVERIFY(!driver->window().close());
        clickButton(driver->dialog(), "Save");
        QVERIFY(driver->dismissError().contains("has not been applied"));
        QVERIFY(driver->window().isVisible());
        waitUntil([&] { return !kept.empty(); }, "the autosave");

        driver.reset();
        driver = std::make_unique<Driver>("ants");
        driver->choose("recover");
        answer(*driver, "Recover");
        showEditorTab(*driver, "YAML");
        QVERIFY(driver->find<QPlainTextEdit>("yaml").toPlainText().endsWith("pace: ["));
    }

    void savingAfterARewindKeepsTheLaterEdits()
    {
        const Folder folder;
        Driver driver(writePond(folder).c_str());
        driver.playTo(5);
        driver.document().apply(withHaste(driver.document().design(), 0.25), "Edit");
        driver.choose("rewind");
        driver.choose("save");
        answer(driver, "withLater");
        QVERIFY(folder.read("newt.yaml").contains("0.25"));
        QVERIFY(!driver.document().isModified());
    }

    void aFileBesideTheNewNameCanBeNamed()
    {
        const Folder folder;
        folder.write("paddle.yaml", "group: paddle\nrules: [{do: wait}]\n");
        Driver driver("maze");
        driver.window().saver().saveTo(folder.path("mine.yaml"));
        driver.settle();
        typeYaml(driver, "  - use: paddle");
        emit driver.document().typingWanted();
        QCOMPARE(std::ranges::count(driver.document().files().paths(), folder.path("paddle.yaml")), 1);
    }

    void aReleaseThatFallsShortIsShown()
    {
        Driver driver(designFrom("{size: 5x5, species: [moss], events: [{at: 2, do: {release: moss}}]}"));
        driver.document().step(3);
        waitUntil(
            [&] { return driver.find<Notice>().text().contains("no moss could be released at tick 2"); });
    }
};

} // namespace

WARREN_TEST(SavingTest)
#include "saving_test.moc"
