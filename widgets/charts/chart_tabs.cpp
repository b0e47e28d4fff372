#include "widgets/charts/chart_tabs.h"

#include "core/io/input_error.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/food_web_view.h"
#include "widgets/charts/run_plots.h"
#include "widgets/charts/time_chart.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace warren {

ChartTabs::ChartTabs(QWidget* parent)
    : QTabWidget(parent), populations_(new TimeChart(PlotView::Detail::CompactWithoutLegend)),
      deaths_(new TimeChart(PlotView::Detail::Compact)), activity_(new TimeChart(PlotView::Detail::Compact)),
      foodWeb_(new FoodWebView), species_(new QComboBox), logScale_(new QCheckBox(tr("Log scale"))),
      clearSpan_(new QToolButton)
{
    setDocumentMode(true);
    addTab(populations_, tr("Populations"));
    addTab(deaths_, tr("Births and deaths"));
    addTab(activity_, tr("Activity"));
    addTab(foodWeb_, tr("Food web"));
    setCornerWidget(makeControls());
    for (TimeChart* chart : {populations_, deaths_, activity_}) {
        connect(chart, &TimeChart::seekRequested, this,
                [this](Tick tick) { emit seekRequested(std::clamp(tick, chart_.first, chart_.last)); });
        connect(chart, &TimeChart::spanChosen, this, &ChartTabs::setSpan);
    }
    connect(foodWeb_, &FoodWebView::speciesClicked, this, [this](SpeciesId species) {
        setSpecies(species);
        emit speciesChosen(species);
    });
    connect(this, &QTabWidget::currentChanged, this, &ChartTabs::refresh);
    refresh();
}

QWidget* ChartTabs::makeControls()
{
    species_->setAccessibleName(tr("Species"));
    species_->setToolTip(tr("The species that this chart is about"));
    species_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(species_, &QComboBox::activated, this, [this] {
        refresh();
        emit speciesChosen(species_->currentData().toInt());
    });
    logScale_->setChecked(true);
    logScale_->setToolTip(tr("Shows rare and common species side by side"));
    connect(logScale_, &QCheckBox::toggled, this, &ChartTabs::refresh);
    clearSpan_->setAutoRaise(true);
    clearSpan_->setToolTip(tr("The chosen span. Click to go back to the whole run."));
    connect(clearSpan_, &QToolButton::clicked, this, [this] { setSpan({}); });

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(clearSpan_);
    row->addWidget(species_);
    row->addWidget(logScale_);
    return controls;
}

void ChartTabs::setChart(Chart chart, DesignPtr design)
{
    chart_ = std::move(chart);
    if (design_ != design) {
        design_ = std::move(design);
        listSpecies();
    }
    if (span_ && (span_->min < chart_.first || span_->max > chart_.last))
        setSpan(span_);
    refresh();
}

void ChartTabs::listSpecies()
{
    const QString chosen = species_->currentText();
    species_->clear();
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
    }
    const int kept = species_->findText(chosen);
    species_->setCurrentIndex(kept >= 0 ? kept : std::max(firstMortal, 0));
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

void ChartTabs::setPlayhead(Tick tick)
{
    for (TimeChart* chart : {populations_, deaths_, activity_})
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
    for (TimeChart* chart : {populations_, deaths_, activity_})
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
    const QMargins margins = screenStyle(*this).compactMargins();
    return {margins.left(), 0, margins.right(), 0};
}

bool ChartTabs::showsPopulations() const
{
    return currentWidget() == populations_;
}

Range ChartTabs::webTicks() const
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
    } else {
        const bool log = logScale_->isChecked();
        plot = populationPlot(chart_, *design_, seed_, log, hidden_);
        if (comparison_)
            addComparison(plot, populationPlot(*comparison_, *design_, seed_, log, hidden_), comparisonName_);
    }
    plot.right = axisTicks().max;
    return plot;
}

void ChartTabs::refresh()
{
    QWidget* tab = currentWidget();
    species_->setVisible(tab == deaths_ || tab == activity_);
    logScale_->setVisible(tab == populations_);
    clearSpan_->setVisible(span_.has_value());
    if (!design_)
        return;
    if (tab == foodWeb_)
        foodWeb_->setWeb(foodWebOf(chart_, webTicks()), design_);
    for (TimeChart* chart : {populations_, deaths_, activity_})
        if (tab == chart)
            chart->setPlot(plotOf(tab));
}

void ChartTabs::saveCurrent(const std::string& path) const
{
    if (!design_)
        throw InputError("there is no run to chart yet");
    if (currentWidget() == foodWeb_)
        saveChart(foodWebOf(chart_, webTicks()), *design_, path);
    else
        saveChart(plotOf(currentWidget()), path);
}

} // namespace warren
