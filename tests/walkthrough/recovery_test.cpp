// Unsaved work survives a killed window, and a damaged file never disturbs the open one.
#include "app/window/files/recovery_dialog.h"
#include "app/window/launch.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "tests/support/histories.h"
#include "tests/support/test.h"
#include "tests/walkthrough/driver.h"
#include "widgets/document/autosave.h"
#include "widgets/panels/notice.h"

#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QSignalSpy>

using namespace warren;
using namespace warren::test;

namespace {

constexpr const char* kVictimsHome = "WARREN_VICTIMS_HOME";

QDir keptFolder()
{
    return qEnvironmentVariable("XDG_DATA_HOME") + "/warren/recovery";
}

qsizetype keptFiles()
{
    return keptFolder().entryList({"*.warren"}).size();
}

void editAndAwaitAutosave(Driver& driver, Point cell = {2, 2})
{
    const QSignalSpy kept(&driver.find<Autosave>(), &Autosave::kept);
    driver.document().apply(floorAt(cell), "Dig");
    waitUntil([&] { return !kept.isEmpty(); }, "the autosave");
}

/// Runs this test program as a window that does some work, and kills it. Returns the hash that it had.
std::string killAWindowAtWork()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(kVictimsHome, environment.value("XDG_DATA_HOME"));
    environment.insert("TMPDIR", environment.value("XDG_DATA_HOME"));
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.setReadChannel(QProcess::StandardError);
    victim.start(QCoreApplication::applicationFilePath(), {"recovery_test"});
    waitUntil([&] { return victim.canReadLine(); }, "the other window's autosave");
    if (!lostWork().empty())
        throw std::runtime_error("a living window's work is offered");
    victim.kill();
    victim.waitForFinished();
    return victim.readLine().trimmed().toStdString();
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet(kVictimsHome))
            return;
        qputenv("XDG_DATA_HOME", qgetenv(kVictimsHome));
        Driver driver(busyDesign());
        driver.playTo(30);
        editAndAwaitAutosave(driver);
        std::fputs((driver.hash() + '\n').c_str(), stderr);
        waitUntil([] { return false; }, "being killed");
    }

    void cleanup() { keptFolder().removeRecursively(); }

    void workSurvivesAKillAndAnUnansweredOffer()
    {
        const std::string hash = killAWindowAtWork();
        {
            Driver undecided("maze");
            QVERIFY(offerRecovery(undecided.window()));
            QTest::keyClick(&undecided.dialog(), Qt::Key_Escape);
            QVERIFY(undecided.window().close());
        }
        Driver driver("maze");
        driver.choose("recover");
        clickButton(driver.dialog(), "Recover");
        driver.settle();
        QCOMPARE(driver.hash(), hash);
        QCOMPARE(driver.frame().firstTick, 0);
        QVERIFY(driver.document().isModified());
        QVERIFY(lostWork().empty());
        QCOMPARE(keptFiles(), 1);

        driver.choose("save");
        driver.chooseFile(driver.pathTo("rescued.warren"));
        waitUntil([] { return keptFiles() == 0; }, "the recovery file to go");
        QCOMPARE(hashOf(openSnapshot(driver.pathTo("rescued.warren").toStdString()).simulation().world()),
                 hash);
    }

    void theOfferComesBeforeTheLastWork()
    {
        openWindow(prepareLaunch("maze", {}, false));
        killAWindowAtWork();
        const auto window = openWindow(prepareLaunch({}, {}, false));
        QCOMPARE(window->document().title(), "maze");
        QVERIFY(QApplication::activeModalWidget());
        clickButton(*QApplication::activeModalWidget(), "Recover");
        waitUntil([&] { return window->document().isModified(); }, "the recovered work");
        QCOMPARE(window->document().frame()->tick, 30);
    }

    void twoWindowsKeepTheirOwnFiles()
    {
        Driver first(busyDesign());
        {
            Driver second(busyDesign());
            editAndAwaitAutosave(first);
            editAndAwaitAutosave(second, {5, 2});
            QCOMPARE(keptFiles(), 2);
            QVERIFY(!offerRecovery(second.window()));
            second.window().close();
            clickButton(second.dialog(), "Discard");
            waitUntil([&] { return !second.window().isVisible(); }, "the window to close");
        }
        const QFileInfoList left = keptFolder().entryInfoList({"*.warren"});
        QCOMPARE(left.size(), 1);
        QCOMPARE(hashOf(openSnapshot(left.front().filePath().toStdString()).simulation().floors()),
                 first.hash());
    }

    void aFailedAutosaveIsTold()
    {
        Driver driver(busyDesign());
        QVERIFY(keptFolder().mkpath(".") && keptFolder().removeRecursively());
        saveFile(keptFolder().path().toStdString(), "a file in the folder's way");
        driver.document().apply(floorAt({2, 2}), "Dig");
        waitUntil([&] { return driver.find<Notice>().text().contains("Autosave has failed"); }, "the notice");
        QVERIFY(QFile::remove(keptFolder().path()));
        waitUntil([] { return keptFiles() == 1; }, "another try");
    }

    void aDamagedSnapshotLeavesTheDocumentAlone()
    {
        Driver driver(busyDesign());
        driver.playTo(10);
        driver.document().apply(floorAt({2, 2}), "Dig");
        driver.settle();
        const std::string before = driver.hash();
        const std::string bytes = snapshotBytes(History(busyDesign()).recording());
        saveFile(driver.pathTo("cut.warren").toStdString(), bytes.substr(0, bytes.size() - 9));

        driver.choose("open");
        driver.chooseFile(driver.pathTo("cut.warren"));
        QVERIFY(driver.dismissError().contains("cut.warren: the snapshot is damaged"));
        QCOMPARE(driver.hash(), before);
        QVERIFY(driver.document().isModified() && driver.document().undoStack().canUndo());
    }
};

WARREN_TEST(RecoveryTest)
#include "recovery_test.moc"
