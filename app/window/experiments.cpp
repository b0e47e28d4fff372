// The Experiments menu: invasion trials, sweeps and balancing, each in a window of its own.
#include "app/window/features.h"
#include "widgets/charts/chart_export.h"
#include "widgets/experiments/balance_window.h"
#include "widgets/experiments/invasion_window.h"
#include "widgets/experiments/sweep_window.h"
#include "widgets/panels/file_dialogs.h"

#include <QFileInfo>

namespace warren {
namespace {

void openChosenRun(MainWindow& window, const ChosenRun& run)
{
    const QString name = QString::fromStdString(run.name());
    window.raise();
    window.activateWindow();
    window.newJob(QObject::tr("Running %1").arg(name))
        .start(
            [run, options = window.document().historyOptions()](JobLink& link) {
                return historyOf(run, options, [&](double fraction) { return link.report(fraction); });
            },
            [&window, name, release = run.release](History history) {
                window.document().setPlaying(false);
                window.document().borrow(std::move(history), QObject::tr("Open an experiment's run"));
                if (release)
                    window.document().lookAt(release->floor - 1);
                window.showNotice(
                    QObject::tr("This is the end of %1. Undo brings your own run back.").arg(name));
            });
}

void showExported(MainWindow& window, const QString& path)
{
    window.showStatus(QObject::tr("Exported %1").arg(QFileInfo(path).fileName()));
}

void offerExports(MainWindow& window, ExperimentWindow* experiment)
{
    const auto exportTable = [&window, experiment](const QString& name, const TableWriter& write) {
        chooseFileToSave(experiment, QObject::tr("Export Table"), name, {QObject::tr("Table (*.csv)")},
                         [&window, write](const QString& path) {
                             window.writeInBackground(
                                 QObject::tr("Exporting the table"),
                                 [path](History&) { return path.toStdString(); },
                                 [write](const std::string& file, JobLink&) { write(file); },
                                 [&window, path] { showExported(window, path); });
                         });
    };
    const auto exportChart = [&window, experiment](const QString& name, const Plot& plot) {
        const QStringList filters{QObject::tr("PNG picture (*.png)"), QObject::tr("SVG picture (*.svg)"),
                                  QObject::tr("PDF document (*.pdf)"), QObject::tr("Table (*.csv)")};
        chooseFileToSave(experiment, QObject::tr("Export Chart"), name, filters,
                         [&window, plot](const QString& path) {
                             try {
                                 saveChart(plot, path.toStdString());
                                 showExported(window, path);
                             } catch (const std::runtime_error& error) {
                                 window.showError(error.what());
                             }
                         });
    };
    QObject::connect(experiment, &ExperimentWindow::tableWanted, &window, exportTable);
    QObject::connect(experiment, &ExperimentWindow::chartWanted, &window, exportChart);
}

/// Its window is made when it is first wanted, and then kept with its results.
template <class Experiment>
std::function<void()> commandToShow(MainWindow& window, const std::function<void(Experiment&)>& wire = {})
{
    const auto made = madeOnce([&window, wire] {
        auto* experiment = new Experiment(window.document(), &window);
        QObject::connect(experiment, &ExperimentWindow::runChosen, &window,
                         [&window](const ChosenRun& run) { openChosenRun(window, run); });
        offerExports(window, experiment);
        QObject::connect(&window, &MainWindow::closing, experiment, &QWidget::close);
        if (wire)
            wire(*experiment);
        return experiment;
    });
    return [made] {
        QWidget* experiment = made();
        experiment->setWindowState(experiment->windowState() & ~Qt::WindowMinimized);
        experiment->show();
        experiment->raise();
        experiment->activateWindow();
    };
}

void offerScenarioFiles(InvasionWindow& invasion)
{
    QObject::connect(&invasion, &InvasionWindow::scenarioWanted, &invasion, [&invasion] {
        chooseFileToOpen(&invasion, QObject::tr("Compare with"), {QObject::tr("Scenarios (*.yaml *.yml)")},
                         [&invasion](const QString& path) { invasion.addScenario(path); });
    });
}

} // namespace

void addExperiments(MainWindow& window)
{
    window.addCommand(Menu::Experiments, "invasionTrial", QObject::tr("&Invasion Trial…"),
                      QObject::tr("Release an invader into many runs, and see how often it takes hold."), {},
                      commandToShow<InvasionWindow>(window, offerScenarioFiles));
    window.addCommand(Menu::Experiments, "sweep", QObject::tr("&Sweep…"),
                      QObject::tr("Run many seeds with every combination of some traits' values."), {},
                      commandToShow<SweepWindow>(window));
    window.addCommand(Menu::Experiments, "balance", QObject::tr("&Balance…"),
                      QObject::tr("Search for traits under which the species survive."), {},
                      commandToShow<BalanceWindow>(window));
}

} // namespace warren
