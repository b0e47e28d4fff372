// Draws a level's analysis over the map.
#pragma once

#include "core/analysis/survey.h"
#include "widgets/map/tool.h"

#include <QColor>
#include <QImage>

#include <bitset>
#include <memory>

namespace warren {

enum class Finding { Regions, Rooms, Loops, DeadEnds, Chokes, Route, Faults };
constexpr int kFindings = 7;

/// An object that cannot be reached, or a gate that has a way round.
struct Fault {
    Location at;
    QString text;
};

/// What is known of the floor in view, and of the whole.
struct Findings : LevelAnalysis {
    Survey survey;
    int floor = 0;
    std::vector<Fault> faults; // On all floors.
    bool startsOnStairs = false;
    bool endsOnStairs = false;
};

/// For any thread.
Findings findingsOf(const Site& site, int floor);

QColor colourOf(Finding finding);

class AnalysisOverlay : public Overlay {
public:
    using Overlay::Overlay;

    /// Null draws nothing.
    void setAnalysis(std::shared_ptr<const Findings> analysis);
    void setShown(Finding finding, bool shown);
    void paint(QPainter& painter, const MapView& map) override;

private:
    bool shows(Finding finding) const { return shown_[static_cast<std::size_t>(finding)]; }
    QRgb washAt(Point cell) const;
    void paintWash(QPainter& painter, const MapView& map, Rect cells);

    std::shared_ptr<const Findings> analysis_;
    std::bitset<kFindings> shown_;
    QImage wash_; // Null when it is out of date.
    Rect washCells_;
};

} // namespace warren
