// Draws a level's analysis over the map.
#pragma once

#include "core/analysis/level_analysis.h"
#include "widgets/map/tool.h"

#include <QColor>
#include <QImage>

#include <bitset>
#include <memory>

namespace warren {

enum class Finding { Regions, Rooms, Loops, DeadEnds, Chokes, Route };
constexpr int kFindings = 6;

QColor colourOf(Finding finding);

class AnalysisOverlay : public Overlay {
public:
    using Overlay::Overlay;

    /// Null draws nothing.
    void setAnalysis(std::shared_ptr<const LevelAnalysis> analysis);
    void setShown(Finding finding, bool shown);
    void paint(QPainter& painter, const MapView& map) override;

private:
    bool shows(Finding finding) const { return shown_[static_cast<std::size_t>(finding)]; }
    QRgb washAt(Point cell) const;
    void paintWash(QPainter& painter, const MapView& map, Rect cells);

    std::shared_ptr<const LevelAnalysis> analysis_;
    std::bitset<kFindings> shown_;
    QImage wash_; // Null when it is out of date.
    Rect washCells_;
};

} // namespace warren
