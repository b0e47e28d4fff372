// Starts each kind of work in turn, clicks at random in the middle of it, checks that the run still makes
// sense, and closes the window with that work under way. WARREN_CLICKS sets about how many clicks there are
// in all, and WARREN_CLICK_SEED which sequence.
#include "core/design/design_files.h"
#include "core/farm/plan.h"
#include "core/saving/snapshot.h"
#include "tests/support/test.h"
#include "tests/walkthrough/fidget.h"
#include "tests/walkthrough/forms.h"
#include "widgets/experiments/balance_window.h"
#include "widgets/experiments/invasion_window.h"
#include "widgets/experiments/sweep_window.h"
#include "widgets/timeline/branches_comparison.h"
#include "widgets/timeline/timeline.h"

#include <QSignalSpy>
#include <QtWidgets>

using namespace warren;
using namespace warren::test;

namespace {

constexpr int kClicksInAVisit = 80;

/// One kind of work. `begin` throws unless it is really under way, and returns the panel where it goes on.
struct Errand {
    const char* name;
    const char* scenario;
    std::function<QWidget&(Driver&, Fidget&)> begin;
};

void awaitWork()
{
    waitUntil([] { return QThreadPool::globalInstance()->activeThreadCount() > 0; }, "the work to start");
}

QWidget& fidgetUntilEdited(Driver& driver, Fidget& fidget, QWidget& panel, const std::function<void()>& show)
{
    // Undoing and opening change the version too, but lead to no later step.
    const QUndoStack& steps = driver.document().undoStack();
    for (int click = 0; click < 3000; ++click) {
        if (click % 15 == 0) {
            fidget.clearTheWay();
            show();
        }
        const int before = steps.index();
        fidget.act(&panel);
        if (steps.index() > before)
            return panel;
    }
    throw std::runtime_error("random clicks made no edit");
}

QWidget& startRunning(Driver& driver, Fidget& fidget)
{
    const Tick tick = driver.frame().tick;
    driver.document().setSpeed(fidget.pick<double>({30, 500, kFlatOut}));
    driver.document().setPlaying(true);
    waitUntil([&] { return driver.frame().tick > tick; }, "the run");
    return driver.map();
}

QWidget& startRewinding(Driver& driver, Fidget& fidget)
{
    auto& timeline = driver.find<Timeline>();
    driver.playTo(driver.frame().tick + 300);
    QTest::mouseClick(&timeline, Qt::LeftButton, {},
                      {timeline.pixelAt(fidget.below(200)), timeline.height() - 6});
    return timeline;
}

QWidget& startComparing(Driver& driver, Fidget& fidget)
{
    startRewinding(driver, fidget);
    driver.document().apply(Reseed{7}, "Reseed");
    driver.settle();
    clickButton(driver.find<QWidget>("notice"), "Compare");
    driver.settle();
    driver.find<BranchComparison>();
    startRunning(driver, fidget);
    return driver.find<QDockWidget>("branches");
}

QWidget& startPainting(Driver& driver, Fidget& fidget)
{
    return fidgetUntilEdited(driver, fidget, driver.map(), [&] {
        driver.choose(fidget.pick<QString>(
            {"brush", "line", "rectangle", "flood", "place", "remove", "object", "select"}));
    });
}

Errand editingSpecies(const char* tab)
{
    return {tab, "dwarf-halls", [tab](Driver& driver, Fidget& fidget) -> QWidget& {
                showEditorTab(driver, tab);
                QWidget& page = *driver.find<QTabWidget>("speciesTabs").currentWidget();
                fidgetUntilEdited(driver, fidget, page, [&] {
                    driver.document().selectSpecies(fidget.pick<SpeciesId>({0, 1, 5, 9}));
                    showEditorTab(driver, tab);
                });
                return driver.find<QDockWidget>("editor");
            }};
}

Errand editingIn(const char* dock, const char* scenario)
{
    return {dock, scenario, [dock](Driver& driver, Fidget& fidget) -> QWidget& {
                return fidgetUntilEdited(driver, fidget, driver.find<QDockWidget>(dock),
                                         [&] { driver.window().showDock(dock); });
            }};
}

QWidget& startFarming(Driver& driver, Fidget& fidget)
{
    driver.press(fidget.pick<Qt::Key>({Qt::Key_H, Qt::Key_S, Qt::Key_Right}), Qt::ShiftModifier);
    driver.press(Qt::Key_W, Qt::ShiftModifier);
    waitUntil([&] { return driver.frame().tick > 0; }, "the keeper to start");
    return driver.map();
}

template <class Window>
Errand experimenting(const char* command, const char* button)
{
    return {command, "dwarf-halls", [=](Driver& driver, Fidget& fidget) -> QWidget& {
                driver.choose(command);
                QWidget& window =
                    driver.find<Window>(std::is_same_v<Window, QDialog> ? "levelBrowser" : QString());
                if (const auto* traits = window.findChild<QTreeWidget*>("traits")) {
                    const QTreeWidgetItem& species =
                        *traits->topLevelItem(fidget.below(traits->topLevelItemCount()));
                    species.child(fidget.below(species.childCount()))->setCheckState(0, Qt::Checked);
                }
                QThreadPool::globalInstance()->waitForDone();
                clickButton(window, button);
                awaitWork();
                return window;
            }};
}

QWidget& startOpening(Driver& driver, Fidget& fidget)
{
    const QSignalSpy opened(&driver.document(), &Document::opened);
    const QStringList others{"ants", "contested", "wolf-sheep", "fire-grassland", "auto-farm", "slip-past"};
    driver.window().open(fidget.pick(others));
    waitUntil([&] { return !opened.isEmpty(); }, "another scenario");
    driver.choose("examples");
    awaitWork();
    driver.window().open(fidget.pick(others));
    return driver.window();
}

QWidget& startWriting(Driver& driver, Fidget& fidget)
{
    driver.choose("exportAnimation");
    clickButton(driver.dialog(), "Export…");
    auto& name = *driver.dialog().findChild<QLineEdit*>("fileNameEdit");
    name.setText(driver.pathTo("run.gif"));
    QTest::keyClick(&name, Qt::Key_Return);
    startRunning(driver, fidget);
    driver.window().saver().saveTo(driver.pathTo("run.warren").toStdString());
    return driver.window();
}

std::vector<Errand> errands()
{
    return {{"running", "dwarf-halls", startRunning},
            {"rewinding", "dwarf-halls", startRewinding},
            {"comparing", "dwarf-halls", startComparing},
            {"painting", "dwarf-halls", startPainting},
            editingSpecies("Rules"),
            editingSpecies("Traits"),
            editingSpecies("Body"),
            editingSpecies("Look"),
            editingSpecies("YAML"),
            editingIn("scenario", "dwarf-halls"),
            editingIn("farm", "auto-farm"),
            {"keeping", "first-harvest", startFarming},
            experimenting<SweepWindow>("sweep", "run"),
            experimenting<InvasionWindow>("invasionTrial", "run"),
            experimenting<BalanceWindow>("balance", "run"),
            experimenting<QDialog>("findLevels", "dig"),
            {"opening", "dwarf-halls", startOpening},
            {"writing", "dwarf-halls", startWriting}};
}

/// Two pairs that have to match: the playhead and its snapshot's, then the snapshot's end and a replay's.
std::vector<std::string> hashesToMatch(History& history)
try {
    constexpr Tick kLongestReplay = 3000;
    History reopened(parseSnapshot(snapshotBytes(history.recording())));
    std::vector found{hashOf(history.simulation().floors()), hashOf(reopened.simulation().floors())};
    // Past every edit of the tick, which the playhead itself may not be.
    const Tick last = history.lastTick();
    reopened.seek(last);
    found.push_back(hashOf(reopened.simulation().floors()));
    history.replay(last - kLongestReplay, last, [&](Simulation& simulation) {
        if (simulation.tick() == last)
            found.push_back(hashOf(simulation.floors()));
        return true;
    });
    return found;
} catch (const std::exception& error) {
    return {error.what()};
}

/// Gives up any changes, and either waits for the window's own work or cancels it.
void closeAtOnce(Driver& driver, Fidget& fidget)
{
    int patience = fidget.pick<int>({0, 200});
    waitUntil(
        [&] {
            QWidget* front = QApplication::activeModalWidget();
            if (front && front->objectName() == "unsaved") {
                clickButton(*front, "Discard");
                return false;
            }
            if (front && front->findChild<QPushButton*>("giveUpGame")) {
                clickButton(*front, "giveUpGame");
                return false;
            }
            fidget.clearTheWay();
            if (driver.window().isVisible() && !driver.window().close() && --patience < 0)
                for (Job* job : driver.window().statusBar()->findChildren<Job*>())
                    job->cancel();
            return !driver.window().isVisible();
        },
        "the window to close");
}

DesignPtr smallDesign(const std::string& scenario)
{
    return openDesign(scenario, scenario == "dwarf-halls" ? Settings{.size = Size{64, 48}} : Settings{});
}

} // namespace

class RandomClicksTest : public QObject {
    Q_OBJECT

private slots:
    /// The off-screen platform's complaints would use up the warnings that Qt Test prints.
    void initTestCase()
    {
        static const QtMessageHandler print = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"))
                    print(type, context, text);
            });
    }

    void theRunStillReplaysAndSaves_data() { addVisits(); }

    void theRunStillReplaysAndSaves()
    {
        QFETCH(int, visit);
        const Errand errand = errandOf(visit);
        Driver driver(smallDesign(errand.scenario));
        Fidget fidget(driver, seedOf(visit));
        const QPointer<QWidget> panel = &begin(errand, driver, fidget);
        for (int click = 0; click < kClicksInAVisit; ++click)
            fidget.act(panel && panel->isVisible() && fidget.below(2) == 0 ? panel.get() : nullptr);
        fidget.clearTheWay();
        driver.document().setPlaying(false);

        std::vector<std::string> hashes;
        driver.document().ask(
            this, hashesToMatch, [&](std::vector<std::string> found) { hashes = std::move(found); },
            IfReplaced::Answer);
        waitUntil([&] { return !hashes.empty(); }, "the replay");
        closeAtOnce(driver, fidget);
        QVERIFY2(hashes.size() == 4, hashes.front().c_str());
        QCOMPARE(hashes[0], hashes[1]);
        QCOMPARE(hashes[2], hashes[3]);
    }

    void theWindowClosesInTheMiddle_data() { addVisits(); }

    void theWindowClosesInTheMiddle()
    {
        QFETCH(int, visit);
        const Errand errand = errandOf(visit);
        Driver driver(smallDesign(errand.scenario));
        Fidget fidget(driver, ~seedOf(visit));
        begin(errand, driver, fidget);
        QTest::qWait(fidget.pick<int>({0, 0, 3, 30}));
        closeAtOnce(driver, fidget);
    }

    /// Work that a closed window has left behind stops by itself.
    void cleanup() { QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000)); }

private:
    static void addVisits()
    {
        QTest::addColumn<int>("visit");
        const int visits = std::max(qEnvironmentVariableIntValue("WARREN_CLICKS") / kClicksInAVisit,
                                    static_cast<int>(errands().size()));
        for (int visit = 0; visit < visits; ++visit)
            QTest::addRow("%s %d", errandOf(visit).name, visit) << visit;
    }

    static Errand errandOf(int visit) { return errands()[visit % errands().size()]; }

    static std::uint64_t seedOf(int visit)
    {
        return static_cast<std::uint64_t>(qEnvironmentVariableIntValue("WARREN_CLICK_SEED")) << 32 | visit;
    }

    static QWidget& begin(const Errand& errand, Driver& driver, Fidget& fidget)
    {
        // Until then, the halls have no plants or animals.
        if (!farmPlanOf(*driver.document().design()))
            driver.playTo(900);
        return errand.begin(driver, fidget);
    }
};

WARREN_TEST(RandomClicksTest)
#include "random_clicks_test.moc"
