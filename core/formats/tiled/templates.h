// Tiled's object templates: an object has all that its template has, unless it says otherwise.
#pragma once

#include "core/formats/element.h"
#include "core/formats/tiled/map.h"

namespace warren {

class Templates {
public:
    /// Paths start from the folder of this map.
    explicit Templates(std::string map) : map_(std::move(map)) {}

    /// The object that will be the map's next shape, with what it inherits. A template that cannot be read
    /// gets a warning.
    Element applied(Element object, TiledMap& map);
    /// A template numbers its tile by itself, so the gids have to wait for the map's tilesets.
    void renumber(TiledMap& map) const;

private:
    struct Template {
        Element object;
        std::string tileset;
        Gid tile = 0; // Its id there.
    };

    Template read(const std::string& name, const Element& user, Warnings& warnings);

    std::string map_;
    std::map<std::string, Template> byName_;
    std::vector<std::pair<std::size_t, const Template*>> tiles_; // The shapes that inherit theirs.
    std::int64_t bytesLeft_ = kMaxTilesetBytes;
};

} // namespace warren
