#include "core/formats/merging/tilesets.h"

#include "core/formats/merging/tree.h"
#include "core/formats/tiled/reading.h"
#include "core/formats/tiled/tile_data.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/disk.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace warren {
namespace {

Gid firstGidOf(const Element& tileset)
{
    return static_cast<Gid>(numberOf(tileset, "firstgid"));
}

/// How many gids it takes up, as far as its file says.
Gid spanOf(const Element& tileset, const std::string& folder)
{
    double span = numberOf(tileset, "tilecount");
    for (const Element& tile : tileset.children)
        span = std::max(span, tile.name == "tile" ? idOf(tile) + 1.0 : 0);
    if (const std::string path = tileset.find("source") ? fileIn(folder, tileset["source"]) : "";
        !path.empty()) {
        const TiledTileset file = readTiledTileset(readFile(path, kMaxTilesetBytes), path);
        span = std::max<double>(file.tileCount, file.tiles.empty() ? 0 : file.tiles.rbegin()->first + 1.0);
    }
    return static_cast<Gid>(std::clamp(span, 1.0, 1.0 * kMaxGid));
}

bool isSameTileset(const Element& old, const Element& fresh, const std::string& folder)
{
    const auto fileOf = [](const Element& tileset) {
        if (const Element* original = findProperty(tileset, kOriginalProperty))
            return valueOf(*original);
        return tileset.find("source") ? tileset["source"] : tileset.child("image")["source"];
    };
    const std::string was = pathIn(folder, fileOf(old));
    const bool isMoved = !isFile(was) && fileNameOf(was) == fileNameOf(fileOf(fresh));
    return !fileOf(old).empty() && (isMoved || isSameFile(was, pathIn(folder, fileOf(fresh))));
}

/// What the export says wins, and what only the old one has stays: the user's properties, animations and
/// terrain sets. A copy of the user's tileset follows its original.
void mergeParts(Element& old, const Element& fresh, bool isSameSize, bool isCopy)
{
    for (const auto& [name, value] : fresh.attributes)
        if (name != "firstgid" && (name != "name" || !old.find(name)))
            setAttribute(old, name, value);
    for (const Element& part : fresh.children) {
        const auto same = std::ranges::find_if(old.children, [&](const Element& one) {
            return one.name == part.name && (part.name != "tile" || one["id"] == part["id"]) &&
                   (part.name != "wangset" || one["name"] == part["name"]);
        });
        if (part.name == "property")
            setProperty(old, part);
        else if (part.name == "properties")
            std::ranges::for_each(part.children,
                                  [&](const Element& property) { setProperty(old, property); });
        else if (same == old.children.end())
            old.children.insert(part.name == "tile"
                                    ? std::ranges::find(old.children, "wangsets", &Element::name)
                                    : old.children.end(),
                                part);
        else if (part.name == "tile" || part.name == "image" || part.name == "wangsets")
            mergeParts(*same, part, isSameSize, isCopy);
        else if (isCopy ||
                 (part.name == "wangset" ? std::ranges::count(same->children, "wangcolor", &Element::name) <
                                               std::ranges::count(part.children, "wangcolor", &Element::name)
                                         : !isSameSize))
            *same = part;
    }
}

} // namespace

std::uint32_t Renumbering::operator()(std::uint32_t gid) const
{
    const auto after = firsts_.upper_bound(static_cast<Gid>(gid & kWithoutFlips));
    return after == firsts_.begin() ? gid : gid + (std::prev(after)->second - std::prev(after)->first);
}

bool Renumbering::changesAny() const
{
    return std::ranges::any_of(firsts_, [](const auto& first) { return first.first != first.second; });
}

bool isWarrensPicture(std::string_view image)
{
    return image.ends_with(".tileset.png");
}

std::string jsonCopyOfTileset(const std::string& path, const std::string& map, Gid first)
{
    const std::string bytes = readFile(path, kMaxTilesetBytes);
    std::string converted;
    const std::string_view text = utf8Of(bytes, converted);
    Element tileset = trimmed(text).starts_with('<') ? treeOfXml(text, path) : treeOfJson(text, path);
    tileset.name = "tileset";
    for (const char* name : {"version", "tiledversion"})
        removeAttribute(tileset, name);
    std::erase_if(tileset.children, [](const Element& part) {
        return part.name == "editorsettings" || part.name == "terraintypes";
    });
    setNumber(tileset, "firstgid", first);
    setProperty(
        tileset,
        Element{"property", {{"name", kOriginalProperty}, {"type", "file"}, {"value", fileNameOf(path)}}});
    movePaths(tileset, folderOf(absolutePath(path)), folderOf(absolutePath(map)));
    fitToJson(tileset, path);
    return jsonOfTree(tileset) + '}';
}

Renumberings mergeTilesets(Element& map, const Element& fresh, const std::string& folder, Gid highest)
{
    struct Entry {
        Element* tileset = nullptr;
        Gid old = 0;
        Gid fresh = 0;
    };
    std::vector<Entry> entries;
    for (Element& child : map.children)
        if (child.name == "tileset")
            entries.push_back({&child, firstGidOf(child)});
    std::ranges::stable_sort(entries, {}, &Entry::old);
    std::deque<Element> added;
    for (const Element& tileset : fresh.children) {
        if (tileset.name != "tileset")
            continue;
        const auto same = std::ranges::find_if(entries, [&](const Entry& entry) {
            return entry.fresh == 0 && isSameTileset(*entry.tileset, tileset, folder);
        });
        if (same == entries.end()) {
            entries.push_back({&added.emplace_back(tileset), 0, firstGidOf(tileset)});
            continue;
        }
        same->fresh = firstGidOf(tileset);
        const bool isCopy = findProperty(tileset, kOriginalProperty) != nullptr;
        if (isCopy && same->tileset->find("source"))
            *same->tileset = tileset;
        else if (!tileset.find("source"))
            mergeParts(*same->tileset, tileset, (*same->tileset)["tilewidth"] == tileset["tilewidth"],
                       isCopy);
        else if (same->tileset->find("source") && !isFile(pathIn(folder, (*same->tileset)["source"])))
            setAttribute(*same->tileset, "source", tileset["source"]);
    }

    Renumberings numbers;
    std::int64_t next = 1;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const auto [tileset, old, its] = entries[index];
        const auto first = static_cast<Gid>(std::max<std::int64_t>(next, old));
        const Gid oldEnd =
            index + 1 < entries.size() && entries[index + 1].old > 0 ? entries[index + 1].old : highest + 1;
        next = first + std::max(old > 0 ? oldEnd - old : 0,
                                its > 0 || oldEnd == highest + 1 ? spanOf(*tileset, folder) : 0);
        if (next > kMaxGid + 1)
            throw InputError(
                fmt::format("the map's tilesets would have more than {} tiles together", kMaxGid));
        setNumber(*tileset, "firstgid", first);
        if (old > 0)
            numbers.old.add(old, first);
        if (its > 0)
            numbers.fresh.add(its, first);
    }
    const auto layers = std::ranges::find_if(map.children, [](const Element& child) {
        return isLayer(child) || child.name == "group" || child.name == "imagelayer";
    });
    map.children.insert(layers, added.begin(), added.end());
    return numbers;
}

} // namespace warren
