// A designer sweeps, tries an invader and rescues a collapsing set, all from the Experiments menu.
#include "core/experiments/origin.h"
#include "tests/support/cellars.h"
#include "tests/support/folder.h"
#include "tests/support/pond.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/driver.h"
#include "widgets/charts/plot_view.h"
#include "widgets/experiments/balance_window.h"
#include "widgets/experiments/invasion_window.h"
#include "widgets/experiments/run_table.h"
#include "widgets/experiments/sweep_window.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFile>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

using namespace warren;
using namespace warren::test;

namespace {

/// One experiment's window, opened from the menu.
template <class Window>
struct Bench {
    Driver& driver;
    Window& window;
    RunTable& table;
    QAbstractItemModelTester tester;

    Bench(Driver& driver, const QString& command)
        : driver(driver), window((driver.choose(command), driver.find<Window>())),
          table(part<RunTable>("runs")), tester(table.model())
    {
    }

    template <class T>
    T& part(const QString& name) const
    {
        return *window.template findChild<T*>(name);
    }
    void type(const QString& name, int value) const
    {
        typeInto(part<QSpinBox>(name), QString::number(value));
    }
    void giveFrogs(const QString& trait, const QString& values) const
    {
        auto& tree = part<QTreeWidget>("traits");
        QTreeWidgetItem* frog = tree.findItems("frog", Qt::MatchExactly).front();
        for (int row = 0; row < frog->childCount(); ++row) {
            if (frog->child(row)->text(0) != trait)
                continue;
            const QRect cell = tree.visualRect(tree.indexFromItem(frog->child(row), 2));
            QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, cell.center());
            QWidget* editor = tree.indexWidget(tree.indexFromItem(frog->child(row), 2));
            typeInto(*editor, values);
            QTest::keyClick(editor, Qt::Key_Return);
            QApplication::processEvents();
        }
    }
    /// Runs or stops, and waits for the end.
    void pressRun() const
    {
        clickButton(window, "run");
        waitUntil([&] { return !window.isRunning(); }, "the experiment's end");
    }
    int rows() const { return table.model()->rowCount(); }
    std::string hashIn(int row) const
    {
        return table.model()->index(row, table.model()->columnCount() - 1).data().toString().toStdString();
    }
    void open(int row) const
    {
        const QModelIndex index = table.model()->index(row, 0);
        table.scrollTo(index);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(index).center());
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(index).center());
        driver.settle();
    }
    QStringList exported(const QString& button) const
    {
        clickButton(window, button);
        driver.chooseFile(driver.pathTo(button + ".csv"));
        driver.settle();
        QFile file(driver.pathTo(button + ".csv"));
        file.open(QIODevice::ReadOnly);
        return QString(file.readAll()).trimmed().split('\n');
    }
};

class ExperimentsTest : public QObject {
    Q_OBJECT

private slots:
    void invadesOneFloorAndOpensTheRunThere()
    {
        Driver driver(designFrom(kDrawnCellar));
        const Bench<InvasionWindow> trial(driver, "invasionTrial");
        trial.part<QComboBox>("invader").setCurrentText("mole");
        for (const auto& [name, value] :
             {std::pair{"seeds", 1}, {"count", 99}, {"at", 1}, {"until", 3}, {"floor", 2}})
            trial.type(name, value);
        trial.pressRun();
        trial.open(0);
        QCOMPARE(driver.frame().counts, std::vector<std::int64_t>{13});
        QCOMPARE(driver.document().floor(), 1);
    }

    void sweepsTwoTraitsAndOpensARun()
    {
        Driver driver(designFrom(kPond));
        const std::string own = driver.hash();
        const Bench<SweepWindow> sweep(driver, "sweep");
        sweep.type("seeds", 3);
        sweep.giveFrogs("breed", "0.3..0.1:0.1");
        sweep.pressRun();
        QVERIFY(sweep.window.status().contains("frog.breed: the range '0.3..0.1' is empty"));

        sweep.giveFrogs("breed", "0, 0.4");
        sweep.giveFrogs("life", "18..20");
        sweep.pressRun();
        QCOMPARE(sweep.rows(), 18);
        QCOMPARE(sweep.exported("exportTable").size(), 19);
        QCOMPARE(sweep.exported("exportChart").mid(0, 3),
                 QStringList({"frog.breed,frog.life,\"Share of runs, %\"", "0,18,0", "0.4,18,100"}));

        auto& heatMap = sweep.part<PlotView>("heatMap");
        QTest::mouseDClick(&heatMap, Qt::LeftButton, {}, heatMap.dataArea().topRight() + QPoint(-5, 5));
        const auto& curves = sweep.part<PlotView>("curves");
        QVERIFY(curves.isVisible());
        QVERIFY(curves.plot().title.endsWith("frog.breed=0.4, frog.life=20"));

        sweep.open(13);
        QCOMPARE(driver.hash(), sweep.hashIn(13));
        driver.choose("undo");
        QCOMPARE(driver.hash(), own);
    }

    void theKeyboardEditsValuesWithoutStartingTheSweep()
    {
        Driver driver(designFrom(kPond));
        const Bench<SweepWindow> sweep(driver, "sweep");
        auto& tree = sweep.part<QTreeWidget>("traits");
        QTreeWidgetItem* trait = tree.topLevelItem(0)->child(0);
        tree.setCurrentItem(trait, 2);
        QTest::keyClick(&tree, Qt::Key_Return);
        QWidget* editor = tree.indexWidget(tree.indexFromItem(trait, 2));
        typeInto(*editor, "0.25");
        QTest::keyClick(editor, Qt::Key_Return);
        waitUntil([&] { return trait->text(2) == "0.25"; });
        QVERIFY(!sweep.window.isRunning() && sweep.rows() == 0);
        QCOMPARE(trait->checkState(0), Qt::Checked);
        QTest::keyClick(&tree, Qt::Key_Space);
        QCOMPARE(trait->checkState(0), Qt::Unchecked);
    }

    void aRestartRightAfterRunDoesNotLeaveTheSweepHanging()
    {
        Driver driver(designFrom(kPond));
        const Bench<SweepWindow> sweep(driver, "sweep");
        sweep.part<QPushButton>("run").click();
        driver.document().restart(driver.document().design(), "Restart");
        waitUntil([&] { return !sweep.window.isRunning(); }, "the sweep's end");
        QCOMPARE(sweep.rows(), 10);
    }

    void aStoppedSweepGoesOnInAnotherWindow()
    {
        const auto startSweep = [](const Bench<SweepWindow>& sweep) {
            sweep.type("seeds", 100'000);
            clickButton(sweep.window, "run");
        };
        int finished = 0;
        {
            Driver driver(designFrom(kPond));
            const Bench<SweepWindow> sweep(driver, "sweep");
            startSweep(sweep);
            waitUntil([&] { return sweep.rows() > 0; });
            sweep.pressRun();
            QVERIFY(sweep.window.status().startsWith("Stopped after"));
            finished = sweep.rows();
        }
        Driver driver(designFrom(kPond));
        const Bench<SweepWindow> sweep(driver, "sweep");
        startSweep(sweep);
        sweep.pressRun();
        QVERIFY(sweep.rows() >= finished);
    }

    void comparesInvasionsFromThisMoment()
    {
        const Folder folder;
        const QString barren = QString(kPond).replace("pond", "barren").replace("{breed: 0.3}", "{breed: 0}");
        Driver driver(designFrom(kPond));
        driver.playTo(10);
        const Bench<InvasionWindow> trial(driver, "invasionTrial");
        trial.part<QComboBox>("from").setCurrentIndex(1);
        trial.part<QComboBox>("invader").setCurrentText("newt");
        trial.part<QComboBox>("without").setCurrentText("native");
        clickButton(trial.window, "Add a scenario file…");
        driver.chooseFile(folder.write("barren.yaml", barren.toStdString()).c_str());
        trial.type("count", 5);
        trial.type("seeds", 3);
        trial.type("at", 5);
        trial.type("until", 150);
        trial.pressRun();
        QVERIFY(trial.window.status().contains("is in the past"));

        trial.type("at", 10);
        trial.pressRun();
        const Plot& bars = trial.part<PlotView>("resistance").plot();
        QCOMPARE(bars.categories, QStringList({"pond", "pond, no native", "barren", "barren, no native"}));
        QCOMPARE(bars.series[1].points[0].y, 0);
        QCOMPARE(bars.series[3].points[0].y, 100);
        QCOMPARE(trial.part<PlotView>("curves").plot().series.size(), 4);
        QCOMPARE(trial.exported("exportTable").size(), 13);
        for (int row = 0; row < 4; ++row) {
            trial.open(row);
            QCOMPARE(driver.hash(), trial.hashIn(row));
        }
    }

    void balanceIsOneEditThatKeepsComments()
    {
        const QString detuned = QString(kPond).replace("value: 0.2,", "value: 0.01,");
        Driver driver(designFrom(detuned.toStdString()));
        const auto text = [&] {
            return QString::fromStdString(driver.document().design()->sources.files[0].text);
        };
        const Bench<BalanceWindow> balance(driver, "balance");
        balance.pressRun();
        QVERIFY(balance.window.status().contains("at least one trait"));
        balance.giveFrogs("breed", "0..0.4");
        balance.pressRun();
        QVERIFY(balance.window.status().startsWith("Found"));

        clickButton(balance.window, "apply");
        driver.settle();
        const double breed = traitNamed(*driver.document().design(), "frog", "breed").value;
        QCOMPARE(text(), QString(detuned).replace("0.01", QString::number(breed)));
        driver.playTo(150);
        QVERIFY(!driver.world().herds[0][0].creatures.empty());
        driver.choose("undo");
        QCOMPARE(text(), detuned);
        QVERIFY(!driver.document().undoStack().canUndo());
    }
};

} // namespace

WARREN_TEST(ExperimentsTest)
#include "experiments_test.moc"
