// What the window knows of the run at one moment. It never changes once the worker has made it.
#pragma once

#include "core/history/history.h"
#include "widgets/document/scene.h"

#include <map>
#include <optional>

namespace warren {

/// What the panels and the map are looking at. Any part may be unset.
struct Selection {
    SpeciesId species = kNoSpecies;
    CreatureId creature = 0; // Of that species.
    std::optional<Point> cell;
    int rule = -1;            // An index into that species' rules.
    std::optional<Rect> area; // For pictures of a part of the level.

    bool operator==(const Selection&) const = default;
};

/// Names one of the maps that show a document.
using Viewer = const void*;

struct Frame {
    DesignPtr design; // At the playhead.
    std::uint64_t seed = 0;
    Size size;
    int floor = 0; // The one in view, from 0, which the scenes show.
    Tick tick = 0;
    Tick firstTick = 0;
    Tick lastTick = 0;
    BranchId branch = 0;
    bool differsFromFreshRun = false;
    std::int64_t memoryUsed = 0;
    double ticksPerSecond = 0; // As measured; 0 while paused.

    std::vector<std::int64_t> counts; // By species, as Simulation gives these two for all floors.
    std::vector<std::int64_t> living;
    std::vector<std::int64_t> countsOnFloor;
    std::int64_t openCells = 0; // Of the floor.
    Warnings warnings;          // Since the last frame.

    std::optional<Sighting> selected; // The selected creature, while it lives.
    Point selectedTarget = kNowhere;  // Of its last turn.
    std::map<Viewer, ScenePtr> scenes;
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace warren
