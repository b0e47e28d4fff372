#include "core/formats/merging/merge.h"

#include "core/formats/art/painting.h"
#include "core/formats/merging/layers.h"
#include "core/formats/merging/tree.h"
#include "core/formats/tiled/reading.h"
#include "core/formats/tiled/saving.h"
#include "core/io/disk.h"
#include "core/io/text.h"
#include "core/language/level_contents.h"
#include "core/language/mapping.h"

#include <fmt/format.h>

#include <cmath>

namespace warren {
namespace {

bool isXmlText(std::string_view text)
{
    return trimmed(text).starts_with('<');
}

/// So that everything stays on its cell when the tiles have another size.
void scalePixels(Element& element, Pixel by)
{
    const auto scale = [&](const char* name, double factor) {
        if (element.find(name))
            setNumber(element, name, numberOf(element, name) * factor);
    };
    scale("offsetx", by.x);
    scale("offsety", by.y);
    if (element.name == "object")
        for (const auto& [name, factor] :
             {std::pair("x", by.x), {"y", by.y}, {"width", by.x}, {"height", by.y}})
            scale(name, factor);
    if (element.find("points")) {
        std::string points;
        for (const std::string_view pair : wordsIn(element["points"]))
            points += fmt::format("{}{},{}", points.empty() ? "" : " ",
                                  parseNumber(split(pair, ',').front()).value_or(0) * by.x,
                                  parseNumber(split(pair, ',').back()).value_or(0) * by.y);
        setAttribute(element, "points", points);
    }
    for (Element& child : element.children)
        if (child.name != "tileset")
            scalePixels(child, by);
}

Gid highestGidOf(const TiledMap& map)
{
    std::uint32_t highest = 0;
    for (const TiledLayer& layer : map.layers)
        for (const TilePatch patch = patchOf(layer); const std::uint32_t gid : patch.tiles.cells())
            highest = std::max(highest, gid & kWithoutFlips);
    for (const TiledShape& shape : map.shapes)
        highest = std::max<std::uint32_t>(highest, shape.gid);
    return static_cast<Gid>(highest);
}

bool isWarrensNote(const Element& property)
{
    return property["name"].starts_with(kLayerProperty);
}

class MapMerger {
public:
    MapMerger(const OldMap& old, std::string_view fresh, const std::string& path, const LevelExport& level,
              const Autotiler* art, Warnings& warnings)
        : path_(path), warnings_(warnings), isXml_(isXmlText(fresh)), freshMap_(readTiledMap(fresh, path)),
          fresh_((isXml_ ? treeOfXml : treeOfJson)(fresh, path)),
          map_((isXmlText(old.text) ? treeOfXml : treeOfJson)(old.text, old.map.path)),
          merge_{old.map, freshMap_, level.design, art, numberOf(map_, "infinite") != 0}
    {
        if (const auto& contents = level.design.scenario.floor(level.world.floor).contents)
            layersRead_ = contents->layersRead;
        if (isXml_ != isXmlText(old.text))
            (isXml_ ? fitToXml : fitToJson)(map_, old.map.path);
        moveHere(old);
        forEachLayer(fresh_, [&](Element& layer) { freshLayers_.push_back(&layer); });
    }

    std::string run()
    {
        if (const Pixel scale = merge_.scale(); scale.x != 1 || scale.y != 1)
            scalePixels(map_, scale);
        merge_.gids = mergeTilesets(map_, fresh_, folderOf(path_), highestGidOf(merge_.old));
        surveyIds();
        mergeGroup(map_);
        addMissingLayers();
        for (const char* name : {"width", "height", "tilewidth", "tileheight"})
            setAttribute(map_, name, fresh_[name]);
        setNumber(map_, "nextlayerid", static_cast<double>(nextLayer_));
        setNumber(map_, "nextobjectid", static_cast<double>(merge_.nextObject));
        if (std::max(nextLayer_, merge_.nextObject) > INT32_MAX)
            throw InputError({merge_.old.path}, "the map has no ids left for further layers and objects");
        removeProperties(map_, [&](const Element& one) {
            return one["name"] == kMarkersProperty && !findProperty(fresh_, kMarkersProperty);
        });
        for (const Element& property : fresh_.child("properties").children)
            setProperty(map_, property);
        return isXml_ ? xmlOfTree(map_) : jsonOfTree(map_);
    }

private:
    void moveHere(const OldMap& old)
    {
        const std::string from = folderOf(absolutePath(old.map.path));
        const std::string to = folderOf(absolutePath(path_));
        if (!isSameFile(from, to))
            movePaths(map_, from, to);
        const auto own = std::ranges::find_if(freshMap_.tilesets, isWarrensPicture, &TiledTileset::image);
        for (Element& tileset : map_.children)
            if (const std::string& image = tileset.child("image")["source"];
                tileset.name == "tileset" && own != freshMap_.tilesets.end() && !image.empty() &&
                isSameFile(pathIn(to, image), old.picture))
                setAttribute(childOf(tileset, "image"), "source", own->image);
    }

    /// Also gives the objects their new gids.
    void surveyIds()
    {
        nextLayer_ = std::max<std::int64_t>(1, std::llround(numberOf(map_, "nextlayerid")));
        merge_.nextObject = std::max<std::int64_t>(1, std::llround(numberOf(map_, "nextobjectid")));
        const auto survey = [&](Element& element) {
            if (element.name == "object" || isLayer(element) || element.name == "group" ||
                element.name == "imagelayer") {
                std::int64_t& next = element.name == "object" ? merge_.nextObject : nextLayer_;
                next = std::max(next, idOf(element) + std::int64_t{1});
            }
            if (element.name == "object" && element.find("gid") && merge_.gids.old.changesAny())
                setNumber(element, "gid",
                          merge_.gids.old(static_cast<std::uint32_t>(std::abs(numberOf(element, "gid")))));
            if (element.name == "property" && element["type"] == "object")
                merge_.referenced.insert(
                    static_cast<int>(std::clamp(numberOf(element, "value"), 0.0, 1.0 * INT32_MAX)));
        };
        for (Element& child : map_.children)
            if (child.name != "tileset")
                forEachElement(child, survey);
    }

    void mergeGroup(Element& group)
    {
        for (Element& child : std::exchange(group.children, {})) {
            if (child.name == "group")
                mergeGroup(child);
            if (isLayer(child) && layersSeen_ == merge_.old.layers.size())
                throw InputError({merge_.old.path}, "the map has a layer of an unknown type");
            const TiledLayer* old = isLayer(child) ? &merge_.old.layers[layersSeen_++] : nullptr;
            if (old && !old->role.empty()) {
                std::ranges::move(mergedLayer(std::move(child), *old), std::back_inserter(group.children));
                continue;
            }
            if (old && !old->hasObjects)
                fitUsersTiles(child, *old, merge_);
            group.children.push_back(std::move(child));
        }
    }

    /// Rooms and doors are not read, but follow the terrain when the map is resized.
    bool isImported(const TiledLayer& layer) const
    {
        if (std::ranges::count(layersRead_, checksumOf(merge_.old, layer)) == 0)
            return false;
        const TiledLayer* terrain = cellsLayerOf(merge_.old);
        if (layer.role != kRoomLayer && layer.role != kDoorLayer)
            return layer.hasObjects || isArtLayer(layer.role) || layer.role == kTerrainLayer ||
                   layer.role == kPlantLayer;
        return terrain && isChanged(merge_.old, *terrain);
    }

    /// The layer, and those that hold what could not stay in it. One that the export no longer has goes if it
    /// is empty.
    std::vector<Element> mergedLayer(Element layer, const TiledLayer& old)
    {
        const TiledLayer* fresh = ownLayer(freshMap_, old.role);
        if (fresh && fresh->hasObjects != old.hasObjects)
            throw InputError(
                {merge_.old.path},
                fmt::format("the layer '{:.80}' has the mark of another kind of layer in its property '{}'",
                            old.name, kLayerProperty));
        const TiledLayer none;
        Element nothing;
        const LayerPair pair{old.role,
                             old,
                             fresh ? *fresh : none,
                             fresh ? *freshLayers_[fresh - freshMap_.layers.data()] : nothing,
                             isChanged(merge_.old, old),
                             !layersRead_.empty() && isImported(old)};
        for (const Element& property : pair.freshTree.child("properties").children)
            setProperty(layer, property);
        Element shell{layer.name, layer.attributes};
        Leftovers leftovers =
            old.hasObjects ? mergeObjects(layer, pair, merge_) : mergeTiles(layer, pair, merge_);
        std::vector<Element> layers;
        if (fresh || !std::ranges::all_of(layer.child("properties").children, isWarrensNote) ||
            !layer.child("object").name.empty())
            layers.push_back(std::move(layer));
        if (!old.hasObjects && !merge_.isInfinite)
            for (const char* name : {"width", "height"})
                setAttribute(shell, name, fresh_[name]);
        if (!leftovers.shown.empty())
            layers.push_back(usersLayer(shell, std::move(leftovers.shown), true));
        if (!leftovers.hidden.empty())
            layers.push_back(usersLayer(shell, std::move(leftovers.hidden), false));
        return layers;
    }

    Element usersLayer(Element layer, std::vector<Element> children, bool isShown)
    {
        const std::string from = layer["name"];
        layer.children = std::move(children);
        setNumber(layer, "id", static_cast<double>(nextLayer_++));
        setAttribute(layer, "name", from + (isShown ? " (yours)" : " (kept)"));
        setNumber(layer, "visible", isShown ? 1 : 0);
        if (!isShown)
            setProperty(layer, kLayerProperty, kKeptLayer);
        warnings_.push_back(
            {{path_},
             fmt::format(fmt::runtime(isShown ? "your own tiles in '{:.80}' have moved to the layer '{:.90}'"
                                              : "your work in '{:.80}' that this run does not have is in the "
                                                "hidden layer '{:.90}'"),
                         from, layer["name"])});
        return layer;
    }

    /// Each goes above the one that it follows in a new export, or that one's group.
    void addMissingLayers()
    {
        std::string below;
        for (std::size_t index = 0; index < freshLayers_.size(); below = freshMap_.layers[index++].role) {
            const TiledLayer& fresh = freshMap_.layers[index];
            if (ownLayer(merge_.old, fresh.role))
                continue;
            const Element& tree = *freshLayers_[index];
            Element layer{tree.name, tree.attributes, {}, {}, {tree.child("properties")}};
            setNumber(layer, "id", static_cast<double>(nextLayer_++));
            if (!fresh.hasObjects)
                layer.children.push_back({"data", tree.child("data").attributes});
            const TiledLayer none{
                .offset = {fresh.offset.x / merge_.scale().x, fresh.offset.y / merge_.scale().y}};
            const LayerPair pair{fresh.role, none, fresh, *freshLayers_[index]};
            fresh.hasObjects ? mergeObjects(layer, pair, merge_) : mergeTiles(layer, pair, merge_);
            map_.children.insert(placeAbove(below), std::move(layer));
        }
    }

    std::vector<Element>::iterator placeAbove(const std::string& role)
    {
        const auto found = std::ranges::find_if(map_.children, [&](const Element& child) {
            bool holdsIt =
                role.empty() && (isLayer(child) || child.name == "group" || child.name == "imagelayer");
            const auto check = [&](const Element& layer) {
                const Element* mark = findProperty(layer, kLayerProperty);
                holdsIt |= isLayer(layer) && mark && valueOf(*mark) == role;
            };
            check(child);
            forEachLayer(child, check);
            return holdsIt;
        });
        return found == map_.children.end() || role.empty() ? found : std::next(found);
    }

    const std::string& path_;
    Warnings& warnings_;
    bool isXml_;
    TiledMap freshMap_;
    Element fresh_;
    Element map_;
    Merge merge_;
    std::vector<Element*> freshLayers_; // As in freshMap_.
    std::vector<std::uint32_t> layersRead_;
    std::size_t layersSeen_ = 0;
    std::int64_t nextLayer_ = 1;
};

} // namespace

std::optional<OldMap> oldMapAt(const std::string& path)
{
    constexpr std::string_view kAdvice = "export under another name, or delete the file";
    const std::string bytes = isFile(path) ? readFile(path, kMaxMapBytes) : "";
    std::string converted;
    OldMap old{std::string(utf8Of(bytes, converted))};
    if (trimmed(old.text).empty())
        return std::nullopt;
    try {
        old.map = parseTiledMap(old.text, path, Backups::Keep);
        nameArtTiles(old.map, {});
    } catch (const InputError& error) {
        throw InputError(error.place(), fmt::format("{}. So '{}' cannot be exported over: mend it, {}",
                                                    error.cause(), fileNameOf(path), kAdvice));
    }
    if (!old.map.isWarrens)
        throw InputError(
            {path}, fmt::format("this map is not one of Warren's, so it is not exported over: {}", kAdvice));
    for (const TiledTileset& tileset : old.map.tilesets)
        if (const std::string picture = pathIn(tileset.folder, tileset.image);
            tileset.path.empty() && isWarrensPicture(picture) &&
            (old.picture.empty() || isSameFile(picture, tilesetPathFor(path))))
            old.picture = picture;
    return old;
}

std::string mergedMap(const OldMap& old, std::string_view fresh, const std::string& path,
                      const LevelExport& level, const Autotiler* art, Warnings& warnings)
{
    return MapMerger(old, fresh, path, level, art, warnings).run();
}

} // namespace warren
