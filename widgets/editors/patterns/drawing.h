// The picture of a `draw` or of a vault as a grid of signs, and what can be painted into it.
#pragma once

#include "core/language/design.h"
#include "core/language/node.h"

#include <QIcon>

namespace warren {

using Drawing = Grid<char>;

Drawing drawingOf(const Node& picture);
Node nodeOf(const Drawing& drawing);

/// Without the rows and columns round it that leave everything alone.
Drawing trimmed(const Drawing& drawing);
/// On a sheet of this size, as near as it fits to having its top left corner at `corner`.
Drawing mounted(const Drawing& drawing, Size sheet, Point corner);

/// The keys of a legend.
std::string signsIn(const Node& legend);
/// An empty value takes the key away.
void putKey(Node& map, const std::string& key, const Node& value);

struct DrawingPen {
    char sign = '?';
    QString name;
    QIcon icon;
    std::string terrain; // What the legend has to say of its sign, if anything.
};

/// For a picture with this legend: the design's terrains, and what else the legend has.
std::vector<DrawingPen> pensFor(const Design& design, const Node& legend, bool ofVault);

/// The action or the vault with another picture under `key`. Its legend gains the kinds that are new in it,
/// so that they come along into another design, and loses those that have gone.
Node withDrawing(Node holder, const std::string& key, const Drawing& drawing,
                 std::span<const DrawingPen> pens);

} // namespace warren
