// The tool that places, moves and edits objects, among them the scenario's markers, and their flags.
#pragma once

#include "widgets/editors/level/level_editor.h"
#include "widgets/editors/level/level_tools.h"

namespace warren {

class MarkerFlags : public Overlay {
public:
    using Overlay::Overlay;

    void paint(QPainter& painter, const MapView& map) override;
};

class ObjectTool : public LevelTool {
public:
    ObjectTool(ToolOptions& options, LevelEditor& editor, MapView& map);

    unsigned parts() const override { return ToolOptions::Objects; }
    QString hint() const override;

    bool press(MapView& map, const Pointer& pointer) override;
    void drag(MapView& map, const Pointer& pointer) override;
    void release(MapView& map, const Pointer& pointer) override;
    void click(MapView& map, const Pointer& pointer) override;
    void abandon(MapView& map) override;
    bool key(MapView& map, const QKeyEvent& event) override;
    bool claims(const QKeyEvent& event) const override;
    void paint(QPainter& painter, const MapView& map) override;

private:
    struct Held {
        std::optional<Object> was; // Nothing for a new one.
        Object now;
        Point grip; // The pointer's cell, from the object's.
        bool wasChosen = false;
    };

    void refresh();
    void choose(std::optional<Object> object);
    std::optional<Object> objectUnder(Point cell) const;
    void replace(const QString& label, const std::optional<Object>& was, const std::optional<Object>& now);
    void remove(const std::optional<Object>& object);
    void editChosen();

    ToolOptions& row_;
    LevelEditor& editor_;
    MapView& map_;
    QAction* properties_;
    FloorContents contents_; // Kept fresh while it is the map's tool.
    bool isAsking_ = false;
    bool isStale_ = false;
    std::optional<Object> chosen_;
    std::optional<Held> held_;
};

/// The usual ones, and those that a floor has.
QStringList objectTypesWith(const std::vector<Object>& objects);

} // namespace warren
