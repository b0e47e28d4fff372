// A part of a level that has been copied, and its text as a vault.
#pragma once

#include "core/design/draft.h"
#include "core/world/world.h"

namespace warren {

struct Clip {
    struct Cell {
        Surface surface;
        bool isLocked = false;
        bool isLeftAlone = true;
    };

    DesignPtr design; // Names its kinds.
    Grid<Cell> cells;
    std::vector<Object> objects; // From its own top left corner.

    Rect boxAt(Point corner) const { return {corner.x, corner.y, cells.width(), cells.height()}; }
    /// The corner that puts its middle on a cell.
    Point cornerAround(Point cell) const { return cell - Point{cells.width() / 2, cells.height() / 2}; }
};

/// Stairs come in pairs, so they are copied as floor.
Clip clipOf(const World& world, const DesignPtr& design, Rect area);
Clip clipOf(const Vault& vault, const DesignPtr& design);
/// From a vault's text, or from bare rows. Throws InputError.
Clip clipFrom(const std::string& text, Draft draft);

enum class Flip { Right, Left, Across, Over };
Clip flipped(const Clip& clip, Flip flip);

/// Whether all of an object lies in an area.
bool isWithin(const Object& object, Rect area);

struct WrittenVault {
    Node node;
    int objectsLeftOut = 0; // A cell has one sign, and there are only so many.
};

WrittenVault asVault(const Clip& clip, const std::string& name);

/// The cells of a box that are `wanted`. A run of them right under one of the same length makes that taller.
template <class Wanted>
std::vector<Rect> areasWhere(Rect box, Wanted wanted)
{
    std::vector<Rect> areas;
    std::vector<int> lastAt(box.width, -1); // By column, the newest area that starts in it.
    for (int y = box.y; y < box.y + box.height; ++y) {
        for (int x = box.x; x < box.x + box.width; ++x) {
            const int left = x;
            while (x < box.x + box.width && wanted(Point{x, y}))
                ++x;
            if (x == left)
                continue;
            int& last = lastAt[left - box.x];
            if (last >= 0 && areas[last].width == x - left && areas[last].y + areas[last].height == y) {
                ++areas[last].height;
            } else {
                last = static_cast<int>(areas.size());
                areas.push_back({left, y, x - left, 1});
            }
        }
    }
    return areas;
}

} // namespace warren
