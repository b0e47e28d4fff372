// A scenario's start, exit and named markers on the map, and the tool that places them.
#pragma once

#include "widgets/editors/forms/design_editor.h"
#include "widgets/editors/level/level_tools.h"

namespace warren {

class MarkerFlags : public Overlay {
public:
    using Overlay::Overlay;

    void paint(QPainter& painter, const MapView& map) override;
};

class MarkerTool : public LevelTool {
public:
    MarkerTool(const ToolOptions& options, Document& document);

    unsigned parts() const override { return ToolOptions::MarkerName; }
    QString hint() const override;

    bool press(MapView& map, const Pointer& pointer) override;
    void drag(MapView& map, const Pointer& pointer) override;
    void release(MapView& map, const Pointer& pointer) override;
    void click(MapView& map, const Pointer& pointer) override;
    void abandon(MapView& map) override;
    bool key(MapView& map, const QKeyEvent& event) override;
    void paint(QPainter& painter, const MapView& map) override;

private:
    bool removeAt(const MapView& map, Point cell);

    DesignEditor editor_;
    std::optional<Marker> held_;
};

} // namespace warren
