// Another branch of a run on a map of its own, at the same tick and through the same camera as the main one.
#pragma once

#include "widgets/document/document.h"

#include <QWidget>

namespace warren {

class MapView;

/// Where the main playhead goes past the other branch's end, a copy of that branch runs on beside it.
class BranchComparison : public QWidget {
    Q_OBJECT

public:
    /// `followed` is what History::follow() gave for the branch.
    BranchComparison(MapView& mainMap, BranchId branch, History followed, QWidget* parent = nullptr);
    ~BranchComparison() override;

    Document& document() { return other_; }
    MapView& map() { return *map_; }

    /// The floor that charted() covers, or kAllFloors.
    void setChartedFloor(int floor);

signals:
    void charted(const warren::Chart& chart, const QString& title);
    /// The user has closed it, or the branch or the run is gone.
    void finished();
    /// The compared branch has become the present one, so the comparison should be with the one that was.
    void swapped(warren::BranchId branch);

private:
    class Caption;

    void linkCameras(MapView& from, MapView& to);
    void keepInStep();
    void refreshTitles();
    void refreshChart();

    Document& main_;
    BranchId branch_;
    BranchId present_;
    Document other_;
    MapView* map_;
    Caption* mainCaption_;
    Caption* caption_;
    QString title_;
    Tick reached_; // The last tick that the other branch has run.
    std::optional<Tick> sought_;
    int chartedFloor_ = kAllFloors;
    bool seeking_ = false;
    bool linking_ = false;
};

} // namespace warren
