#include "widgets/charts/chart_tabs.h"

#include "core/io/input_error.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/food_web_view.h"
#include "widgets/charts/time_chart.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace warren {

ChartTabs::ChartTabs(QWidget* parent)
    : QTabWidget(parent), populations_(new TimeChart(PlotView::Detail::Bare)),
      deaths_(new TimeChart(PlotView::Detail::Compact)), activity_(new TimeChart(PlotView::Detail::Compact)),
      phases_(new TimeChart(PlotView::Detail::Compact)), traits_(new TimeChart(PlotView::Detail::Compact)),
      foodWeb_(new FoodWebView), floors_(new QComboBox), species_(new QComboBox), against_(new QComboBox),
      trait_(new QComboBox), logScale_(new QCheckBox(tr("Log scale"))), clearSpan_(new QToolButton)
{
    setDocumentMode(true);
    addTab(populations_, tr("Populations"));
    addTab(deaths_, tr("Births and deaths"));
    addTab(activity_, tr("Activity"));
    addTab(foodWeb_, tr("Food web"));
    addTab(phases_, tr("One against another"));
    setTabVisible(addTab(traits_, tr("Traits")), false);
    setCornerWidget(makeControls());
    for (TimeChart* chart : timeCharts()) {
        connect(chart, &TimeChart::seekRequested, this,
                [this](Tick tick) { emit seekRequested(std::clamp(tick, chart_.first, chart_.last)); });
        connect(chart, &TimeChart::spanChosen, this, &ChartTabs::setSpan);
    }
    connect(populations_, &PlotView::labelClicked, this, &ChartTabs::labelClicked);
    connect(foodWeb_, &FoodWebView::speciesClicked, this, [this](SpeciesId species) {
        setSpecies(species);
        emit speciesChosen(species);
    });
    connect(this, &QTabWidget::currentChanged, this, &ChartTabs::refresh);
    refresh();
}

QWidget* ChartTabs::makeControls()
{
    floors_->setObjectName("chartedFloors");
    floors_->setAccessibleName(tr("Floors"));
    floors_->setToolTip(tr("Whether the charts cover the floor in view or the whole dungeon"));
    floors_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    floors_->addItems({tr("Floor %1").arg(1), tr("All floors")});
    connect(floors_, &QComboBox::currentIndexChanged, this, &ChartTabs::floorWantedChanged);
    species_->setAccessibleName(tr("Species"));
    species_->setToolTip(tr("The species that this chart is about"));
    species_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(species_, &QComboBox::activated, this, [this] {
        refresh();
        emit speciesChosen(species_->currentData().toInt());
    });
    against_->setAccessibleName(tr("Against"));
    against_->setToolTip(tr("The species along the bottom"));
    trait_->setAccessibleName(tr("Trait"));
    trait_->setToolTip(tr("The inherited trait that this chart is about"));
    for (QComboBox* box : {against_, trait_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &ChartTabs::refresh);
    }
    logScale_->setChecked(true);
    logScale_->setToolTip(tr("Shows rare and common species side by side"));
    connect(logScale_, &QCheckBox::toggled, this, &ChartTabs::refresh);
    clearSpan_->setAutoRaise(true);
    clearSpan_->setToolTip(tr("The chosen span. Click to go back to the whole run."));
    connect(clearSpan_, &QToolButton::clicked, this, [this] { setSpan({}); });

    auto* controls = new QWidget;
    controls_ = new QHBoxLayout(controls);
    controls_->setContentsMargins(0, 0, 6, 0);
    controls_->addWidget(clearSpan_);
    controls_->addWidget(species_);
    controls_->addWidget(against_);
    controls_->addWidget(trait_);
    controls_->addWidget(logScale_);
    controls_->addWidget(floors_);
    return controls;
}

void ChartTabs::addControl(QWidget* control)
{
    controls_->insertWidget(1, control);
}

void ChartTabs::setFloorInView(int floor)
{
    floorInView_ = floor;
    floors_->setItemText(0, tr("Floor %1").arg(floor + 1));
    emit floorWantedChanged();
}

int ChartTabs::floorWanted() const
{
    return floors_->currentIndex() == 0 ? floorInView_ : kAllFloors;
}

QString ChartTabs::floorsInTitle() const
{
    if (design_->scenario.floorCount() == 1)
        return {};
    return floor_ == kAllFloors ? tr(", on all floors") : tr(", on floor %1").arg(floor_ + 1);
}

void ChartTabs::setChart(Chart chart, DesignPtr design, int floor, std::vector<CountedLine> counted)
{
    chart_ = std::move(chart);
    counted_ = std::move(counted);
    floor_ = design && design->scenario.floorCount() > 1 ? floor : kAllFloors;
    if (design_ != design) {
        const QSignalBlocker quiet(this); // Hiding the tab in view would draw another from half of the lists.
        design_ = std::move(design);
        listSpecies();
        listTraits();
    }
    if (span_ && (span_->min < chart_.first || span_->max > chart_.last))
        setSpan(span_);
    refresh();
}

void ChartTabs::listSpecies()
{
    const QString chosen = species_->currentText();
    const QString rival = against_->currentText();
    species_->clear();
    against_->clear();
    if (!design_)
        return;
    int firstMortal = -1; // Its deaths say more than those of a digger or a plant.
    for (const SpeciesId id : design_->listed) {
        const Species& species = design_->species[id];
        if (firstMortal < 0 && species.kind == Kind::Creature && !species.absent && species.upkeep > 0)
            firstMortal = species_->count();
        QPixmap swatch(10, 10);
        swatch.fill(legibleOn(palette().color(QPalette::Button), plotColorOf(species)));
        species_->addItem(swatch, QString::fromStdString(species.name), int{id});
        against_->addItem(swatch, tr("against %1").arg(QString::fromStdString(species.name)), int{id});
    }
    const int kept = species_->findText(chosen);
    species_->setCurrentIndex(kept >= 0 ? kept : std::max(firstMortal, 0));
    // At first it is shown against its food.
    int food = species_->currentIndex() == 0 ? 1 : 0;
    for (int index = against_->count(); index-- > 0;)
        if (design_->species[species_->currentData().toInt()].diet.includes(
                against_->itemData(index).toInt()))
            food = index;
    against_->setCurrentIndex(against_->findText(rival) >= 0 ? against_->findText(rival) : food);
    setTabVisible(indexOf(phases_), against_->count() > 1);
}

void ChartTabs::listTraits()
{
    const QString chosen = trait_->currentText();
    trait_->clear();
    for (const OwnNumber& trait : design_ ? inheritedTraitsOf(*design_) : std::vector<OwnNumber>())
        trait_->addItem(QString::fromStdString(trait.key));
    trait_->setCurrentIndex(std::max(trait_->findText(chosen), 0));
    setTabVisible(indexOf(traits_), trait_->count() > 0);
}

int ChartTabs::bucketsWanted() const
{
    // Any narrower, and the edges of a band would be a blur.
    return std::max(width() / 2, 200);
}

void ChartTabs::setComparison(std::optional<Chart> chart, const QString& branchName)
{
    comparison_ = std::move(chart);
    comparisonName_ = branchName;
    refresh();
}

void ChartTabs::pickOut(const QString& name)
{
    populations_->pin(name);
    setCurrentWidget(populations_);
    refresh();
}

void ChartTabs::pickNoneBut(const QString& name)
{
    if (populations_->pinned().isEmpty() || populations_->pinned() == name)
        return;
    populations_->pin({});
    refresh();
}

void ChartTabs::setPlayhead(Tick tick)
{
    for (TimeChart* chart : timeCharts())
        chart->setPlayhead(tick);
}

void ChartTabs::setHiddenSpecies(const SpeciesSet& hidden)
{
    if (std::exchange(hidden_, hidden) != hidden)
        refresh();
}

void ChartTabs::setSpecies(SpeciesId species)
{
    if (const int index = species_->findData(int{species}); index >= 0 && index != species_->currentIndex()) {
        species_->setCurrentIndex(index);
        refresh();
    }
}

void ChartTabs::setSpan(std::optional<Range> span)
{
    if (span)
        span = Range{std::max(span->min, chart_.first), std::min(span->max, chart_.last)};
    if (span && span->min >= span->max)
        span.reset();
    if (std::exchange(span_, span) == span)
        return;
    for (TimeChart* chart : timeCharts())
        chart->setSpan(span);
    if (span)
        clearSpan_->setText(tr("Ticks %1 to %2  ×").arg(plotNumber(span->min), plotNumber(span->max)));
    refresh();
    emit spanChanged();
}

Range ChartTabs::axisTicks() const
{
    const Range own = axisTicksOf(chart_);
    const Range other = comparison_ ? axisTicksOf(*comparison_) : own;
    return {std::min(own.min, other.min), std::max(own.max, other.max)};
}

QMargins ChartTabs::axisMargins() const
{
    const bool overTicks = currentWidget() != foodWeb_ && currentWidget() != phases_;
    const PlotView* view = overTicks ? static_cast<PlotView*>(currentWidget()) : populations_;
    const QRect axes = view->dataArea();
    return {axes.left(), 0, view->width() - axes.left() - axes.width(), 0};
}

bool ChartTabs::showsPopulations() const
{
    return currentWidget() == populations_;
}

Range ChartTabs::chosenTicks() const
{
    return span_.value_or(Range{chart_.first, chart_.last});
}

Plot ChartTabs::plotOf(const QWidget* tab) const
{
    Plot plot;
    if (tab == deaths_ || tab == activity_) {
        if (species_->count() > 0)
            plot = (tab == deaths_ ? deathsPlot : activityPlot)(chart_, *design_,
                                                                species_->currentData().toInt());
    } else if (tab == phases_) {
        if (against_->count() > 1)
            plot = phasePlot(chart_, *design_, against_->currentData().toInt(),
                             species_->currentData().toInt(), chosenTicks());
    } else if (tab == traits_) {
        if (trait_->count() > 0)
            plot = traitPlot(chart_, *design_, inheritedTraitsOf(*design_)[trait_->currentIndex()]);
    } else {
        const bool log = logScale_->isChecked();
        plot = populationPlot(chart_, *design_, seed_, log, hidden_, counted_);
        if (comparison_)
            addComparison(plot, populationPlot(*comparison_, *design_, seed_, log, hidden_), comparisonName_);
        QStringList kept{populations_->pinned()};
        for (const CountedLine& line : counted_)
            kept << line.name;
        dropUnseen(plot, kept);
    }
    plot.title += floorsInTitle();
    plot.right = axisTicks().max;
    return plot;
}

void ChartTabs::refresh()
{
    QWidget* tab = currentWidget();
    species_->setVisible(tab == deaths_ || tab == activity_ || tab == phases_);
    against_->setVisible(tab == phases_);
    trait_->setVisible(tab == traits_);
    logScale_->setVisible(tab == populations_);
    clearSpan_->setVisible(span_.has_value());
    floors_->setVisible(design_ && design_->scenario.floorCount() > 1);
    if (!design_)
        return;
    if (tab == foodWeb_)
        foodWeb_->setWeb(foodWebOf(chart_, chosenTicks()), design_);
    for (TimeChart* chart : timeCharts())
        if (tab == chart)
            chart->setPlot(plotOf(tab));
    emit refreshed();
}

void ChartTabs::saveCurrent(const std::string& path) const
{
    if (!design_)
        throw InputError("there is no run to chart yet");
    if (currentWidget() == foodWeb_)
        saveChart(foodWebOf(chart_, chosenTicks()), *design_, path, kChartSize, floorsInTitle());
    else
        saveChart(plotOf(currentWidget()), path);
}

} // namespace warren
