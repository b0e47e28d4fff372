#include "widgets/experiments/invasion_window.h"

#include "core/design/design_files.h"
#include "core/design/library.h"
#include "core/io/disk.h"
#include "widgets/charts/plot_view.h"
#include "widgets/document/document.h"
#include "widgets/experiments/experiment_plots.h"
#include "widgets/experiments/run_table.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <fmt/format.h>

namespace warren {
namespace {

std::vector<DesignPtr> shippedDesigns()
{
    std::vector<DesignPtr> designs;
    for (const Source& source : shippedSources(Source::Kind::Scenario))
        designs.push_back(openDesign(source.name));
    return designs;
}

/// A creature that eats and that the scenario never releases is most likely there to invade.
QString likelyInvader(const Design& design)
{
    const std::vector<SpeciesId> residents = residentsOf(design);
    for (const SpeciesId id : design.listed)
        if (design.species[id].upkeep > 0 && !design.species[id].absent &&
            std::ranges::count(residents, id) == 0)
            return design.species[id].name.c_str();
    return {};
}

QString resistanceText(const Trial& trial)
{
    const InvasionResults& results = trial.results;
    const auto percent = [](double share) { return QString::number(qRound(100 * share)); };
    return InvasionWindow::tr("%1 resisted %2 of %3: %4% (%5 to %6).")
        .arg(trial.name.c_str(), plotNumber(results.failed()), plotNumber(results.judged()),
             percent(results.resistance()), percent(results.interval().low),
             percent(results.interval().high));
}

} // namespace

InvasionWindow::InvasionWindow(Document& document, QWidget* parent)
    : ExperimentWindow(document, tr("Invasion Trial"), parent), invader_(new QComboBox),
      without_(new QComboBox), scenarios_(new QListWidget), tabs_(new QTabWidget), resistance_(new PlotView),
      curves_(new PlotView), table_(new RunTable)
{
    const Invasion usual;
    invader_->setObjectName("invader");
    form().addRow(tr("&Invader"), invader_);
    count_ = addNumber("count", tr("How &many"), tr("How many to release"), {1, kMaxInvaders}, usual.count);
    established_ = addNumber("established", tr("Esta&blished at"),
                             tr("It is established if at least this many are alive at the end"),
                             {1, kMaxTick}, usual.established);
    at_ = addNumber("at", tr("Release at tic&k"), tr("Counted from tick 0"), {0, kMaxTick}, usual.at);
    releaseFloor_ =
        addFloor(tr("O&n floor"),
                 tr("Where they are released. They are counted on all floors. A scenario with fewer "
                    "floors gets them on its last."),
                 1);
    until_ = addNumber("until", tr("&End at tick"), tr("Counted from tick 0"), {1, kMaxTick}, usual.until);
    addSeeds(20);
    without_->setObjectName("without");
    without_->setToolTip(tr("Runs each scenario a second time, with a species or tag left out"));
    form().addRow(tr("Also &without"), without_);

    scenarios_->setObjectName("scenarios");
    scenarios_->setSpacing(2);
    scenarios_->setToolTip(tr("The scenarios that know this invader. They run from their own start."));
    auto* add = new QPushButton(tr("Add a scenario fi&le…"));
    addPanel(scenarios_, 1, tr("C&ompare with"));
    addPanel(add);
    makeResults();

    exportTable_ =
        addButton("exportTable", tr("Export t&able…"), tr("Save the finished runs as CSV"), [this] {
            emit tableWanted("invasion", [trials = trials_](const std::string& path) {
                saveFile(path, invasionTable(trials));
            });
        });
    exportChart_ = addButton("exportChart", tr("Export &chart…"), tr("Save the chart in view"), [this] {
        emit chartWanted("invasion-chart", (tabs_->currentIndex() == 0 ? resistance_ : curves_)->plot());
    });
    connect(add, &QPushButton::clicked, this, &InvasionWindow::scenarioWanted);
    connect(invader_, &QComboBox::currentIndexChanged, this, &InvasionWindow::showScenarios);
    reading_.start([](JobLink&) { return shippedDesigns(); },
                   [this](const std::vector<DesignPtr>& designs) {
                       for (const DesignPtr& design : designs)
                           list(design, Qt::Unchecked);
                   });
}

void InvasionWindow::makeResults()
{
    resistance_->setObjectName("resistance");
    curves_->setObjectName("curves");
    for (PlotView* view : {resistance_, curves_})
        view->setPlot(
            {.whenEmpty =
                 tr("Choose an invader, and press Run. It is established if enough are alive at the end.")});
    tabs_->addTab(resistance_, tr("Resistance"));
    tabs_->addTab(curves_, tr("The invader's curves"));
    connect(table_, &RunTable::runActivated, this, [this](int row) {
        emit runChosen(chosenRun(trials_[rows_[row].first].invasion, runIn(row).seed));
    });
    setResults(tabs_, table_);
}

void InvasionWindow::list(const DesignPtr& design, Qt::CheckState state)
{
    others_.push_back(design);
    scenarios_->addItem(design->scenario.name.c_str());
    scenarios_->item(scenarios_->count() - 1)->setCheckState(state);
    showScenarios();
}

void InvasionWindow::addScenario(const QString& path)
{
    try {
        const DesignPtr design = openDesign(path.toStdString());
        design->speciesNamed(invader_->currentText().toStdString());
        list(design, Qt::Checked);
    } catch (const InputError& error) {
        setStatus(tr("That scenario cannot be compared: %1").arg(error.what()));
    }
}

void InvasionWindow::showScenarios()
{
    const std::string invader = invader_->currentText().toStdString();
    for (int row = 0; row < scenarios_->count(); ++row) {
        const Design& other = *others_[row];
        const bool isOpen = other.sources == document().design()->sources &&
                            scenarios_->item(row)->checkState() == Qt::Unchecked;
        scenarios_->item(row)->setHidden(isOpen || std::ranges::count(other.roster.species, invader) == 0);
    }
}

void InvasionWindow::showDesign(const Design& design)
{
    const QString invader = invader_->currentText();
    const QString without = without_->currentText();
    QStringList species;
    QStringList tags;
    for (const SpeciesId id : design.listed) {
        if (design.species[id].absent)
            continue;
        species.append(design.species[id].name.c_str());
        for (const std::string& tag : design.species[id].tags)
            tags.append(tag.c_str());
    }
    tags.removeDuplicates();
    invader_->clear();
    invader_->addItems(species);
    invader_->setCurrentText(species.contains(invader) ? invader : likelyInvader(design));
    without_->clear();
    without_->addItems(QStringList(tr("(nothing)")) + tags + species);
    without_->setCurrentText(without);
    showScenarios();
}

std::vector<Trial> InvasionWindow::trialsInForm(const Origin& origin) const
{
    std::vector<Origin> origins{origin};
    for (int row = 0; row < scenarios_->count(); ++row)
        if (scenarios_->item(row)->checkState() == Qt::Checked && !scenarios_->item(row)->isHidden())
            origins.push_back({others_[row], nullptr, origin.warn});
    const double runs = 1.0 * origins.size() * seedCount().value() * (without_->currentIndex() > 0 ? 2 : 1);
    if (runs > kMaxRuns)
        throw InputError(fmt::format("this trial has {:.0f} runs, and the limit is {}", runs, kMaxRuns));

    std::vector<Trial> trials;
    const auto add = [&](const std::string& name, const Origin& from, std::vector<std::string> without) {
        trials.push_back({name,
                          {from, seeds(), invader_->currentText().toStdString(), count_->value(),
                           at_->value(), until_->value(), std::move(without), established_->value(),
                           std::min(releaseFloor_->value(), from.design->scenario.floorCount())}});
        checkInvasion(trials.back().invasion);
    };
    std::map<std::string, int> uses;
    const std::string without = without_->currentText().toStdString();
    for (const Origin& from : origins) {
        std::string name = from.design->scenario.name;
        if (const int use = ++uses[name]; use > 1)
            name += fmt::format(" ({})", use);
        add(name, from, {});
        if (without_->currentIndex() > 0)
            add(fmt::format("{}, no {}", name, without), from, {without});
    }
    return trials;
}

const InvasionRun& InvasionWindow::runIn(int row) const
{
    return trials_[rows_[row].first].results.runs().at(rows_[row].second);
}

std::vector<RunColumn> InvasionWindow::columns(std::span<const Trial> trials) const
{
    std::vector<RunColumn> columns{
        {tr("Seed"), [this](int row) { return qulonglong{runIn(row).seed}; }},
        {tr("Scenario"), [this](int row) { return QString::fromStdString(trials_[rows_[row].first].name); }},
        {tr("The invader"),
         [this](int row) { return QString(verdictName(runIn(row).verdict)).replace('_', ' '); }},
        {tr("Released"), [this](int row) { return qlonglong{runIn(row).released}; }},
        {tr("Alive at the end"), [this](int row) { return qlonglong{runIn(row).alive}; }},
        {tr("Hash"), [this](int row) { return QString::fromStdString(runIn(row).hash); }}};
    for (const std::string& name : residentNames(trials))
        columns.insert(columns.end() - 1, {QString::fromStdString(name), [this, name](int row) {
                                               const std::optional<std::int64_t> count =
                                                   residentCount(trials_[rows_[row].first], runIn(row), name);
                                               return count ? QVariant(qlonglong{*count}) : QVariant();
                                           }});
    return columns;
}

void InvasionWindow::start(const Origin& origin)
{
    std::vector<Trial> trials = trialsInForm(origin);
    const std::int64_t runs = std::ssize(trials) * seedCount().value();
    table_->setColumns(columns(trials), runs);
    trials_ = std::move(trials);
    rows_.clear();
    std::vector<Invasion> invasions;
    std::ranges::transform(trials_, std::back_inserter(invasions), &Trial::invasion);

    launch([this, invasions, runs](Feed& feed) {
        runInvasions(
            invasions, kAllCores, [&](double done) { return feed.report(done / runs); },
            [&](std::size_t trial, std::int64_t index, InvasionRun run) {
                feed.post([this, trial, index, run = std::move(run)]() mutable {
                    trials_[trial].results.add(index, std::move(run));
                    rows_.emplace_back(trial, index);
                });
            });
    });
}

QString InvasionWindow::showResults()
{
    table_->growTo(static_cast<int>(rows_.size()));
    resistance_->setPlot(resistancePlot(trials_));
    curves_->setPlot(invaderPlot(trials_));
    exportTable_->setEnabled(!rows_.empty());
    exportChart_->setEnabled(!rows_.empty());

    const std::size_t runs = trials_.size() * trials_.front().invasion.seeds.size();
    const QString count = tr("%1 of %2 runs.").arg(plotNumber(rows_.size()), plotNumber(runs));
    QStringList sentences{!isRunning() && rows_.size() < runs ? tr("Stopped after %1").arg(count) : count};
    if (trials_.front().results.judged() > 0)
        sentences.append(resistanceText(trials_.front()));
    for (const Trial& trial : trials_)
        for (const std::string& caveat : trial.results.caveats())
            sentences.append(trials_.size() == 1 ? QString::fromStdString(caveat)
                                                 : QString("%1: %2").arg(trial.name.c_str(), caveat.c_str()));
    return sentences.join(' ');
}

} // namespace warren
