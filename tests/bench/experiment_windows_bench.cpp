// The longest that input has to wait while an experiment runs on a large level.
#include "tests/bench/bench.h"
#include "tests/bench/window_bench.h"
#include "widgets/experiments/experiment_window.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTableView>
#include <QTreeWidget>
#include <fmt/format.h>

namespace warren::bench {
namespace {

ExperimentWindow& openExperiment(MainWindow& window, const QString& command)
{
    window.findChild<QAction*>(command)->trigger();
    QApplication::processEvents();
    return *window.findChildren<ExperimentWindow*>().back();
}

/// Twice, because the second time also has to let go of the first one's world.
void reportPause(ExperimentWindow& experiment, const char* doing, int runs)
{
    double longest = 0;
    for (int time = 0; time < 2; ++time)
        longest = std::max(longest, longestPause([&] { experiment.findChild<QPushButton*>("run")->click(); },
                                                 [&] { return !experiment.isRunning(); }));
    if (experiment.findChild<QTableView*>("runs")->model()->rowCount() != runs)
        throw std::runtime_error(experiment.status().toStdString());
    report(fmt::format("The longest pause in input while {}", doing), longest, "ms", Bound::AtMost, 50);
}

void experimentPauses()
{
    QStandardPaths::setTestModeEnabled(true); // A sweep keeps its runs in the cache folder.
    MainWindow window{History(crowdedField())};
    showAndDraw(window, {1920, 1080});

    ExperimentWindow& sweep = openExperiment(window, "sweep");
    sweep.findChild<QSpinBox*>("seeds")->setValue(2);
    sweep.findChild<QSpinBox*>("ticks")->setValue(3);
    sweep.findChild<QTreeWidget*>("traits")->topLevelItem(0)->child(0)->setText(2, "5, 10");
    reportPause(sweep, "sweeping a 2048x2048 level from the start", 4);
    sweep.findChild<QComboBox*>("from")->setCurrentIndex(1);
    reportPause(sweep, "sweeping a 2048x2048 level from this moment", 4);

    ExperimentWindow& trial = openExperiment(window, "invasionTrial");
    trial.findChild<QComboBox*>("from")->setCurrentIndex(1);
    trial.findChild<QComboBox*>("invader")->setCurrentText("sheep");
    trial.findChild<QComboBox*>("without")->setCurrentText("wolf");
    trial.findChild<QSpinBox*>("seeds")->setValue(2);
    trial.findChild<QSpinBox*>("at")->setValue(1);
    trial.findChild<QSpinBox*>("until")->setValue(3);
    reportPause(trial, "invading that moment, also without a species", 4);
}

} // namespace

WARREN_BENCH(experimentPauses)

} // namespace warren::bench
