#include "widgets/experiments/sweep_window.h"

#include "core/experiments/sweep_progress.h"
#include "widgets/charts/plot_view.h"
#include "widgets/document/document.h"
#include "widgets/experiments/experiment_plots.h"
#include "widgets/experiments/measure_picker.h"
#include "widgets/experiments/run_table.h"
#include "widgets/experiments/trait_picker.h"

#include <QComboBox>
#include <QDateTime>
#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTabWidget>

#include <QFormLayout>
#include <cmath>
#include <set>

namespace warren {
namespace {

/// Up to five values around the one that it has.
QString suggestedValues(const Trait& trait)
{
    const bool whole = trait.value == std::round(trait.value) && std::abs(trait.value) > 1;
    std::set<double> values{trait.value};
    for (const double factor : {0.5, 0.75, 1.5, 2.0}) {
        const double value = toDigits(trait.value == 0 ? factor / 2 : trait.value * factor, 3);
        values.insert(std::clamp(whole ? std::round(value) : value, trait.min.value_or(-HUGE_VAL),
                                 trait.max.value_or(HUGE_VAL)));
    }
    QStringList texts;
    for (const double value : values)
        texts.append(valueLabel(value));
    return texts.join(", ");
}

/// Also clears away the runs of sweeps that were given up long ago.
std::string journalFor(const Sweep& sweep)
{
    constexpr int kDaysKept = 30;
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/sweeps");
    folder.mkpath(".");
    for (const QFileInfo& file : folder.entryInfoList({"*.progress"}, QDir::Files))
        if (file.lastModified().daysTo(QDateTime::currentDateTime()) > kDaysKept)
            QFile::remove(file.filePath());
    return folder.filePath(QString::fromStdString(fingerprintOf(sweep) + ".progress")).toStdString();
}

std::vector<RunColumn> columnsOf(const SweepResults& results)
{
    const Sweep& sweep = results.sweep();
    std::vector<RunColumn> columns;
    const auto add = [&](const QString& title, const std::function<QVariant(const RunResult&)>& cell) {
        columns.push_back({title, [&results, cell](int row) { return cell(results.rows()[row]); }});
    };
    add(SweepWindow::tr("Run"), [](const RunResult& run) { return qlonglong{run.run + 1}; });
    add(SweepWindow::tr("Seed"), [&](const RunResult& run) { return qulonglong{sweep.seedOf(run.run)}; });
    for (std::size_t i = 0; i < sweep.varied.size(); ++i)
        add(sweep.varied[i].key().c_str(), [&sweep, i](const RunResult& run) {
            return sweep.varied[i].values[sweep.choiceOf(sweep.combinationOf(run.run), i)];
        });
    add(SweepWindow::tr("Ending"), [&sweep,
                                    residents = residentsOf(*sweep.origin.design)](const RunResult& run) {
        QStringList lost;
        for (const SpeciesId id : residents)
            if (!run.alive[id])
                lost.append(sweep.origin.design->species[id].name.c_str());
        if (run.exploded)
            return SweepWindow::tr("exploded at tick %1").arg(plotNumber(run.tick));
        if (lost.size() > 2)
            return SweepWindow::tr("%1 species lost").arg(lost.size());
        return lost.isEmpty() ? SweepWindow::tr("all alive") : SweepWindow::tr("no %1").arg(lost.join(", "));
    });
    for (const SpeciesId id : sweep.origin.design->listed)
        add(sweep.origin.design->species[id].name.c_str(),
            [id](const RunResult& run) { return run.counts[id]; });
    for (std::size_t i = 0; i < sweep.measures.size(); ++i)
        add(sweep.measures[i].text.c_str(),
            [i](const RunResult& run) { return std::isnan(run.measured[i]) ? QVariant() : run.measured[i]; });
    add(SweepWindow::tr("Hash"), [](const RunResult& run) { return QString::fromStdString(run.hash); });
    return columns;
}

QWidget* chartPage(PlotView* view, std::initializer_list<std::pair<QString, QComboBox*>> choices)
{
    auto* row = new QHBoxLayout;
    for (const auto& [text, box] : choices) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        row->addWidget(label);
        row->addWidget(box);
    }
    row->addStretch();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 6);
    column->addLayout(row);
    column->addWidget(view);
    return page;
}

/// Keeps the choice if it is still there.
void refill(QComboBox& box, const QStringList& items, int otherwise)
{
    const qsizetype kept = items.indexOf(box.currentText());
    const QSignalBlocker quiet(box);
    box.clear();
    box.addItems(items);
    box.setCurrentIndex(kept >= 0 ? static_cast<int>(kept) : otherwise);
}

} // namespace

SweepWindow::SweepWindow(Document& document, QWidget* parent)
    : ExperimentWindow(document, tr("Sweep"), parent), ticks_(addTicks()),
      traits_(new TraitPicker(tr("Values"), suggestedValues)), measures_(new MeasurePicker),
      size_(new QLabel), tabs_(new QTabWidget), curves_(new PlotView), species_(new QComboBox),
      curveTrait_(new QComboBox), heatMap_(new PlotView), outcome_(new QComboBox), across_(new QComboBox),
      up_(new QComboBox), table_(new RunTable)
{
    addSeeds(10);
    form().addRow(tr("Also &measure"), measures_);
    measuredFloor_ =
        addFloor(tr("The level's f&loor"),
                 tr("The floor that a measure of the level is of. For the whole dungeon, rooms and "
                    "the rest of the layout are those of floor 1. Counts always cover all floors."),
                 0);
    measuredFloor_->setSpecialValueText(tr("The whole dungeon"));
    addPanel(traits_, 1, tr("Traits to &vary"));
    size_->setTextFormat(Qt::PlainText);
    size_->setWordWrap(true);
    addPanel(size_);
    makeResults();
    exportTable_ =
        addButton("exportTable", tr("Export t&able…"), tr("Save the finished runs as CSV"), [this] {
            emit tableWanted("sweep", [results = std::make_shared<SweepResults>(*results_)](
                                          const std::string& path) { results->saveTable(path); });
        });
    exportChart_ = addButton("exportChart", tr("Export &chart…"), tr("Save the chart in view"), [this] {
        emit chartWanted("sweep-chart", (tabs_->currentIndex() == 0 ? curves_ : heatMap_)->plot());
    });
    connect(traits_, &TraitPicker::picksChanged, this, &SweepWindow::showSize);
    connect(&seedCount(), &QSpinBox::valueChanged, this, &SweepWindow::showSize);
}

void SweepWindow::makeResults()
{
    curves_->setObjectName("curves");
    curves_->setPlot({.whenEmpty = tr("Tick the traits to vary, and press Run.")});
    heatMap_->setObjectName("heatMap");
    outcome_->setObjectName("outcome");
    species_->setObjectName("species");
    tabs_->addTab(chartPage(curves_, {{tr("Show"), species_}, {tr("for each"), curveTrait_}}),
                  tr("Mean curves"));
    tabs_->addTab(chartPage(heatMap_, {{tr("Show"), outcome_}, {tr("across"), across_}, {tr("up"), up_}}),
                  tr("Heat map"));
    tabs_->setTabEnabled(1, false);
    curveTrait_->setEnabled(false);
    species_->addItem(tr("Every species"));
    for (QComboBox* box : {species_, curveTrait_, outcome_, across_, up_})
        connect(box, &QComboBox::currentIndexChanged, this, &SweepWindow::showChart);
    connect(tabs_, &QTabWidget::currentChanged, this, &SweepWindow::showChart);
    connect(table_, &RunTable::currentRunChanged, this, &SweepWindow::showChart);
    connect(heatMap_, &PlotView::cellActivated, this, &SweepWindow::chooseCell);
    connect(table_, &RunTable::runActivated, this,
            [this](int row) { emit runChosen(chosenRun(results_->sweep(), results_->rows()[row].run)); });
    setResults(tabs_, table_);
}

void SweepWindow::showDesign(const Design& design)
{
    traits_->setDesign(design);
    measures_->setDesign(design);
}

Sweep SweepWindow::sweepInForm(const Origin& origin) const
{
    Sweep sweep{.origin = origin, .seeds = seeds(), .ticks = ticks_->value()};
    traits_->forEachPicked(
        [&](const std::string& species, const std::string& trait, const std::string& text) {
            sweep.varied.push_back({species, trait, valuesIn(text)});
        });
    sweep.measures = measures_->picked(*origin.design, measuredFloor_->value());
    return sweep;
}

void SweepWindow::showSize()
{
    try {
        const Sweep sweep = sweepInForm({document().design()});
        double combinations = 1;
        for (const Variation& variation : sweep.varied)
            combinations *= variation.values.size();
        size_->setText(sweep.varied.empty() ? tr("Click values to change them: 1, 2, 5 or 0.1..0.5:0.1")
                                            : tr("%1 combinations, %2 runs.")
                                                  .arg(plotNumber(combinations),
                                                       plotNumber(combinations * sweep.seeds.size())));
    } catch (const InputError& error) {
        size_->setText(error.what());
    }
}

void SweepWindow::start(const Origin& origin)
{
    Sweep sweep = sweepInForm(origin);
    checkSweep(sweep);
    sweep.samples = affordableSamples(sweep);
    auto fresh = std::make_unique<SweepResults>(sweep);
    table_->setColumns(columnsOf(*fresh), sweep.runs());
    results_ = std::move(fresh);
    listChoices();

    launch([this, sweep](Feed& feed) {
        const auto take = [&](RunResult run) {
            feed.post([this, run = std::move(run)]() mutable { results_->add(std::move(run)); });
        };
        checkDesigns(sweep);
        SweepProgress progress(sweep, {}, journalFor(sweep));
        progress.forEachFinished(take);
        if (progress.run(kAllCores, [&](double done) { return feed.report(done / sweep.runs()); }, take))
            progress.discard();
    });
}

void SweepWindow::listChoices()
{
    const Sweep& sweep = results_->sweep();
    const Design& design = *sweep.origin.design;
    QStringList species{tr("Every species")};
    for (const SpeciesId id : design.listed)
        if (!sweep.varied.empty())
            species.append(design.species[id].name.c_str());
    outcomes_ = outcomesOf(sweep);
    QStringList outcomes;
    for (const SweepOutcome& outcome : outcomes_)
        outcomes.append(outcome.name.c_str());
    QStringList keys;
    for (const Variation& variation : sweep.varied)
        keys.append(variation.key().c_str());

    refill(*species_, species, 0);
    refill(*outcome_, outcomes, 0);
    refill(*curveTrait_, keys, 0);
    refill(*across_, keys, 0);
    refill(*up_, keys, 0);
    up_->setEnabled(keys.size() > 1);
    tabs_->setTabEnabled(1, !keys.isEmpty());
    if (!keys.isEmpty() && !sweep.measures.empty()) {
        outcome_->setCurrentText(QString::fromStdString(sweep.measures.front().text));
        tabs_->setCurrentIndex(1);
    }
    if (keys.size() > 1 && up_->currentIndex() == across_->currentIndex()) {
        up_->setCurrentIndex(across_->currentIndex() == 0 ? 1 : 0);
        tabs_->setCurrentIndex(1);
    }
}

void SweepWindow::showChart()
{
    if (!results_)
        return;
    const Sweep& sweep = results_->sweep();
    const std::optional<int> row = table_->currentRun();
    const std::int64_t combination = row ? sweep.combinationOf(results_->rows()[*row].run) : 0;
    const int species = species_->currentIndex() - 1;
    curveTrait_->setEnabled(species >= 0);
    if (tabs_->currentIndex() == 1 && !sweep.varied.empty())
        heatMap_->setPlot(heatMapPlot(*results_, outcomes_[outcome_->currentIndex()], across_->currentIndex(),
                                      up_->currentIndex()));
    else if (species < 0)
        curves_->setPlot(meanCurvesPlot(*results_, combination));
    else
        curves_->setPlot(traitCurvesPlot(*results_, combination, curveTrait_->currentIndex(),
                                         sweep.origin.design->listed[species]));
}

/// Goes to the cell's first run in the table, and so to its curves.
void SweepWindow::chooseCell(int column, int row)
{
    const Sweep& sweep = results_->sweep();
    const auto found = std::ranges::find_if(results_->rows(), [&](const RunResult& run) {
        const auto choice = [&](const QComboBox* box) {
            return static_cast<int>(sweep.choiceOf(sweep.combinationOf(run.run), box->currentIndex()));
        };
        return choice(across_) == column &&
               (up_->currentIndex() == across_->currentIndex() || choice(up_) == row);
    });
    if (found == results_->rows().end())
        return;
    showResults();
    table_->setCurrentRun(static_cast<int>(found - results_->rows().begin()));
    tabs_->setCurrentIndex(0);
}

QString SweepWindow::showResults()
{
    const auto finished = static_cast<int>(results_->rows().size());
    table_->growTo(finished);
    showChart();
    exportTable_->setEnabled(finished > 0);
    exportChart_->setEnabled(finished > 0);
    const QString count = tr("%1 of %2 runs").arg(plotNumber(finished), plotNumber(results_->sweep().runs()));
    if (!isRunning() && finished < results_->sweep().runs())
        return tr("Stopped after %1. Run goes on from there.").arg(count);
    return finished > 0 ? tr("%1. Double-click one to open it.").arg(count) : count + '.';
}

} // namespace warren
