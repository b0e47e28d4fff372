// Joins the tilesets of a new export to those of the map that it goes into.
#pragma once

#include "core/formats/element.h"
#include "core/formats/tiled/map.h"

namespace warren {

/// What becomes of the gids of one of the two maps.
class Renumbering {
public:
    void add(Gid first, Gid newFirst) { firsts_[first] = newFirst; }
    /// It keeps its flip flags.
    std::uint32_t operator()(std::uint32_t gid) const;
    bool changesAny() const;

private:
    std::map<Gid, Gid> firsts_;
};

struct Renumberings {
    Renumbering old;
    Renumbering fresh;
};

/// A tileset keeps its first gid unless one before it has grown. The paths in both trees are from `folder`,
/// and no tile of the old map is above `highest`. Throws InputError.
Renumberings mergeTilesets(Element& map, const Element& fresh, const std::string& folder, Gid highest);

/// The tileset at `path` as a part of the .tmj at `map`, since Phaser does not follow a reference. Throws
/// InputError.
std::string jsonCopyOfTileset(const std::string& path, const std::string& map, Gid first);

/// Whether this is the picture of a tileset that Warren made, for a map of any name.
bool isWarrensPicture(std::string_view image);

} // namespace warren
