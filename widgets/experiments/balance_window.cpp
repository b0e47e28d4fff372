#include "widgets/experiments/balance_window.h"

#include "core/design/draft.h"
#include "widgets/charts/plot_view.h"
#include "widgets/document/document.h"
#include "widgets/experiments/experiment_plots.h"
#include "widgets/experiments/run_table.h"
#include "widgets/experiments/trait_picker.h"

#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace warren {
namespace {

QString suggestedRange(const Trait& trait)
{
    const Interval range = defaultRange(trait);
    return valueLabel(range.low) + ".." + valueLabel(range.high);
}

} // namespace

BalanceWindow::BalanceWindow(Document& document, QWidget* parent)
    : ExperimentWindow(document, tr("Balance"), parent), ticks_(addTicks()),
      traits_(new TraitPicker(tr("May move within"), suggestedRange)), keep_(new QListWidget),
      survival_(new PlotView), changes_(new RunTable)
{
    addSeeds(5);
    rounds_ = addNumber("rounds", tr("Rounds at &most"), tr("Each round tries eight sets of values"),
                        {1, 10'000}, balance_.rounds);
    keep_->setObjectName("keep");
    keep_->setFlow(QListView::LeftToRight);
    keep_->setWrapping(true);
    keep_->setResizeMode(QListView::Adjust);
    keep_->setGridSize({fontMetrics().averageCharWidth() * 16, fontMetrics().height() + 4});
    keep_->setMaximumHeight(6 * fontMetrics().height());
    addPanel(traits_, 1, tr("Traits that may m&ove"));
    addPanel(keep_, 0, tr("These have to sur&vive"));
    survival_->setPlot(
        {.whenEmpty =
             tr("Tick the traits that may move and the species that have to survive, and press Run.")});
    changes_->setAccessibleName(tr("The changes"));
    setResults(survival_, changes_);

    apply_ = addButton("apply", tr("&Apply"), tr("Change these traits at the playhead, as one step to undo"),
                       [this] { apply(false); });
    applyAndRestart_ = addButton("applyAndRestart", tr("Apply and r&estart"),
                                 tr("Change these traits and start the run again, as one step to undo"),
                                 [this] { apply(true); });
    connect(keep_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        chosenToKeep_[item->text()] = item->checkState() == Qt::Checked;
    });
}

void BalanceWindow::showDesign(const Design& design)
{
    traits_->setDesign(design);
    const std::vector<SpeciesId> residents = residentsOf(design);
    keep_->clear();
    for (const SpeciesId id : design.listed) {
        if (design.species[id].absent)
            continue;
        auto* item = new QListWidgetItem(design.species[id].name.c_str());
        const auto chosen = chosenToKeep_.find(item->text());
        const bool kept =
            chosen == chosenToKeep_.end() ? std::ranges::count(residents, id) > 0 : chosen->second;
        item->setCheckState(kept ? Qt::Checked : Qt::Unchecked);
        keep_->addItem(item);
    }
}

void BalanceWindow::start(const Origin& origin)
{
    Balance balance{.origin = origin, .seeds = seeds(), .ticks = ticks_->value(), .rounds = rounds_->value()};
    traits_->forEachPicked(
        [&](const std::string& species, const std::string& trait, const std::string& text) {
            balance.traits.push_back({species, trait, intervalIn(text)});
        });
    for (int row = 0; row < keep_->count(); ++row)
        if (keep_->item(row)->checkState() == Qt::Checked)
            balance.keep.push_back(origin.design->speciesNamed(keep_->item(row)->text().toStdString()));
    checkBalance(balance);
    balance_ = balance;
    result_.reset();
    doing_.clear();

    launch(
        [this, balance](Feed& feed) {
            std::string said;
            const BalanceResult result =
                findBalance(balance, kAllCores, [&](double fraction, const std::string& doing) {
                    if (std::exchange(said, doing) != doing)
                        feed.post([this, doing] { doing_ = QString::fromStdString(doing); });
                    return feed.report(fraction);
                });
            feed.post([this, result] { result_ = result; });
        },
        true);
}

void BalanceWindow::showChanges()
{
    const std::vector<TraitValue> changes = result_ ? result_->changes : std::vector<TraitValue>();
    const DesignPtr design = balance_.origin.design;
    changes_->setColumns(
        {{tr("Species"), [changes](int row) { return QString::fromStdString(changes[row].species); }},
         {tr("Trait"), [changes](int row) { return QString::fromStdString(changes[row].trait); }},
         {tr("Old value"),
          [changes, design](int row) {
              return traitNamed(*design, changes[row].species, changes[row].trait).value;
          }},
         {tr("New value"), [changes](int row) { return changes[row].value; }}},
        std::ssize(changes));
    changes_->growTo(static_cast<int>(changes.size()));
    apply_->setEnabled(!changes.empty());
    applyAndRestart_->setEnabled(!changes.empty());
}

QString BalanceWindow::showResults()
{
    showChanges();
    survival_->setPlot(result_ ? survivalPlot(*result_)
                               : Plot{.whenEmpty = isRunning() ? tr("Searching…") : ""});
    return result_ ? QString::fromStdString(summaryOf(balance_, *result_)) : doing_;
}

void BalanceWindow::apply(bool restart)
{
    if (!result_)
        return;
    try {
        const DesignPtr design = withTraitValues(*document().design(), result_->changes);
        if (restart)
            document().restart(design, tr("Balance"));
        else if (!document().apply(design, tr("Balance")))
            return;
        setStatus(tr("Applied. Undo in the main window takes it back."));
    } catch (const InputError& error) {
        setStatus(tr("These values no longer fit the design: %1").arg(error.what()));
    }
}

} // namespace warren
