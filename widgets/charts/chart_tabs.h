// The charts of a run as tabs, with their controls: populations, deaths, activity, the food web, one
// population against another, and inherited traits.
#pragma once

#include "core/history/chart.h"
#include "core/language/design.h"
#include "widgets/charts/run_plots.h"

#include <QTabWidget>

#include <optional>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QToolButton;

namespace warren {

class FoodWebView;
class TimeChart;

/// Only the tab in view is redrawn.
class ChartTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ChartTabs(QWidget* parent = nullptr);

    /// About bucketsWanted() buckets hold all the detail that can be seen. The design has to know every
    /// species in the chart.
    void setChart(Chart chart, DesignPtr design, int floor = kAllFloors,
                  std::vector<CountedLine> counted = {});
    /// Offers the choice between this floor and all, if the design has several.
    void setFloorInView(int floor);
    /// The one that the user wants charted, or kAllFloors.
    int floorWanted() const;
    /// That of the chart in view.
    int floorShown() const { return floor_; }
    /// For the title of an export.
    void setSeed(std::uint64_t seed) { seed_ = seed; }
    int bucketsWanted() const;

    /// Draws another branch behind the populations, or none.
    void setComparison(std::optional<Chart> chart, const QString& branchName = {});
    /// Puts it beside the tabs.
    void addControl(QWidget* control);
    void setPlayhead(Tick tick);
    void setHiddenSpecies(const SpeciesSet& hidden);
    /// Chooses whose deaths and activity are shown.
    void setSpecies(SpeciesId species);
    /// Shows the populations with the line of this name picked out, even if it has always been at 0.
    void pickOut(const QString& name);
    /// Lets go of any line but that of this name.
    void pickNoneBut(const QString& name);

    /// The ticks that the user has chosen by dragging with Shift or the right button.
    std::optional<Range> span() const { return span_; }
    void setSpan(std::optional<Range> span);

    /// The ticks at the two ends of the horizontal axis, and its distance from this widget's sides.
    Range axisTicks() const;
    QMargins axisMargins() const;

    /// For these the numbers are the exact population table, which only a history can write.
    bool showsPopulations() const;
    /// Saves the chart in view, as saveChart() does.
    void saveCurrent(const std::string& path) const;

signals:
    void seekRequested(warren::Tick tick);
    /// The axis may have moved.
    void refreshed();
    void spanChanged();
    void floorWantedChanged();
    /// That of a line among the populations.
    void labelClicked(const QString& name);
    /// The user picked one here, from the list or in the food web.
    void speciesChosen(warren::SpeciesId species);

private:
    QWidget* makeControls();
    void listSpecies();
    void listTraits();
    std::array<TimeChart*, 5> timeCharts() const
    {
        return {populations_, deaths_, activity_, phases_, traits_};
    }
    void refresh();
    Plot plotOf(const QWidget* tab) const;
    Range chosenTicks() const;
    /// What a title says of the floors. Nothing for a single one.
    QString floorsInTitle() const;

    Chart chart_;
    DesignPtr design_;
    int floor_ = kAllFloors;
    int floorInView_ = 0;
    std::uint64_t seed_ = 0;
    std::optional<Chart> comparison_;
    QString comparisonName_;
    std::vector<CountedLine> counted_;
    SpeciesSet hidden_;
    std::optional<Range> span_;

    TimeChart* populations_;
    TimeChart* deaths_;
    TimeChart* activity_;
    TimeChart* phases_;
    TimeChart* traits_;
    FoodWebView* foodWeb_;
    QComboBox* floors_;
    QComboBox* species_;
    QComboBox* against_;
    QComboBox* trait_;
    QCheckBox* logScale_;
    QToolButton* clearSpan_;
    QHBoxLayout* controls_ = nullptr;
};

} // namespace warren
