// The part of a world that is in view, copied out so that another thread can draw it.
#pragma once

#include "core/language/design.h"
#include "core/world/object.h"
#include "core/world/world.h"

#include <QColor>
#include <QString>

#include <functional>
#include <memory>
#include <vector>

namespace warren {

class Simulation;
struct Scene;

/// What shows of one cell.
struct Spot {
    enum Flag : std::uint8_t { TerrainBits = 7, Ripe = 8, Locked = 16 };

    std::uint8_t ground = 0; // A Terrain, with flags.
    LookId plant = kNoSpecies;
    LookId creature = kNoSpecies;
    std::uint8_t tint = 0; // 0 for none, then along the tint's ramp up to 255.

    Terrain terrain() const { return static_cast<Terrain>(ground & TerrainBits); }
};

struct Sighting {
    CreatureId id = 0;
    Point cell;
    SpeciesId species = kNoSpecies;
    Facing facing = 0;
    bool hiding = false;
    LookId look = species;
};

/// The types of the tokens that stand for stairs where their tiles are too small to find.
constexpr std::string_view kDownToken = "stairs down";
constexpr std::string_view kUpToken = "stairs up";

using TokenSort = std::pair<std::string, std::string>;

/// What shows of an object.
struct Token {
    std::string type;
    std::string name; // Only of a gate or a key.
    Point cell;

    /// Those of one sort look the same.
    TokenSort sort() const { return {name, type}; }
};

Token tokenOf(const Object& object);

/// An overlay that is worked out from the world, and colours cells.
struct Tint {
    QString title;
    /// From a value of 1 to one of 255. A single colour makes a plain highlight.
    std::vector<QColor> ramp;
    /// Runs on the worker for each frame, so it holds only copies. It sets the spots' tints and the labels.
    std::function<void(Simulation&, Scene&)> fill;
    bool dimsTheRest = true;
    bool standsForCreatures =
        false; // It is opaque, and hides those that are too small to show it round them.
};

using TintPtr = std::shared_ptr<const Tint>;

/// What a map wants to be shown.
struct View {
    Rect cells;
    int stride = 1;        // One spot stands for this many cells each way.
    bool detailed = false; // Lists the creatures, for sprites. Needs a stride of 1.
    bool follows = false;  // Moves `cells` to have the selected creature in the middle.
    TintPtr tint;

    bool operator==(const View&) const = default;
};

struct Scene {
    DesignPtr design;
    Tick tick = 0;
    std::uint64_t seed = 0;
    Size level;
    Rect cells; // On the level, and starting at multiples of the stride.
    int stride = 1;
    Grid<Spot> spots;
    Grid<KindId> kinds; // One for each spot. Empty if the world has none.
    bool detailed = false;
    std::vector<Sighting> creatures; // One for each cell that has any.
    std::vector<Token> tokens;       // Without the scenario's markers.
    std::vector<Token> stairs;
    std::vector<Rect> vaults;

    TintPtr tint;
    QString lowLabel; // The ends of the tint's legend.
    QString highLabel;

    /// Null outside the scene.
    const Spot* spotAt(Point cell) const;
    Spot* spotAt(Point cell);
    /// Bedrock outside the scene.
    Surface surfaceAt(Point cell) const;

    /// The cells that some rows of spots show, which repeat down the level: each one's column, and its row
    /// within the spot. They vary, or a regular maze could look like solid rock.
    Grid<Point> scatteredCells() const;

    /// Calls `visit(spot, cell)` for each spot, row by row, with the cell that it shows.
    template <class Visit>
    void forEachSpot(Visit visit)
    {
        // Copies, since the compiler has to assume that writing a spot's bytes changes any member.
        const Rect area = cells;
        const int step = stride;
        const int width = spots.width();
        const Grid<Point> scatter = step > 1 ? scatteredCells() : Grid<Point>();
        const int lastRow = level.height - 1;
        Spot* row = spots.cells().data();
        for (int y = area.y; y < area.y + area.height; y += step, row += width) {
            if (step == 1) {
                for (int x = 0; x < width; ++x)
                    visit(row[x], Point{area.x + x, y});
                continue;
            }
            const Point* shown = &scatter[{0, y / step % scatter.height()}];
            for (int x = 0; x < width; ++x)
                visit(row[x], Point{shown[x].x, std::min(y + shown[x].y, lastRow)});
        }
    }

    /// Sets every spot's tint to `valueAt(cell)`.
    template <class ValueAt>
    void tintEach(ValueAt valueAt)
    {
        forEachSpot([&](Spot& spot, Point cell) { spot.tint = valueAt(cell); });
    }
};

using ScenePtr = std::shared_ptr<const Scene>;

/// Leaves the view's tint to the caller, which has the simulation that it needs.
Scene sceneOf(const World& world, DesignPtr design, const View& view, const SpeciesSet& hidden = {});

/// Null if it is not alive.
const Creature* findCreature(const World& world, SpeciesId species, CreatureId id);

} // namespace warren
