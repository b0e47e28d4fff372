#include "core/formats/tiled/world_file.h"

#include "core/formats/element.h"
#include "core/formats/tiled/map.h"
#include "core/formats/tiled/seal.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/language/change.h"

#include <fmt/format.h>

namespace warren {

bool isWorldPath(const std::string& path)
{
    return extensionOf(path) == "world";
}

std::string worldPathFor(const std::string& path)
{
    return isWorldPath(path) ? path : path.substr(0, path.rfind('.')) + ".world";
}

std::vector<std::string> mapPathsFor(const std::string& path, int floors)
{
    const std::string folder = path.substr(0, path.size() - fileNameOf(path).size());
    const std::string extension = isWorldPath(path) ? "tmx" : extensionOf(path);
    std::vector<std::string> maps;
    maps.reserve(floors);
    for (int floor = 1; floor <= floors; ++floor)
        maps.push_back(
            floor == 1 && !isWorldPath(path)
                ? path
                : fmt::format("{}{}-floor-{}.{}", folder, validUtf8(stemOf(path)), floor, extension));
    return maps;
}

std::string worldText(std::span<const std::string> maps, Size pixels)
{
    const std::int64_t pitch = std::int64_t{pixels.height} + 64;
    std::vector<std::string> entries;
    entries.reserve(maps.size());
    for (const std::string& map : maps)
        entries.push_back(fmt::format(R"({{"fileName": {}, "x": 0, "y": {}, "width": {}, "height": {}}})",
                                      jsonString(fileNameOf(map)), pitch * std::ssize(entries), pixels.width,
                                      pixels.height));
    const std::string text = fmt::format(R"({{"type": "world", "onlyShowAdjacentMaps": false, "maps": {}{})",
                                         jsonLines(entries, 0), '\n');
    Seal seal;
    seal.add(text);
    return text + seal.ending(false);
}

std::vector<std::string> mapsOfWorld(std::string_view text, const std::string& path)
{
    const Element root = parseJson(text, path);
    std::vector<std::string> maps;
    for (const Element& entry : root.child("maps").children) {
        const Place place{path, entry.line, entry.column};
        if (std::ssize(maps) == kMaxFloors)
            throw InputError(place, fmt::format("a dungeon can have at most {} floors", kMaxFloors));
        maps.push_back(fileIn(folderOf(path), entry["fileName"]));
        if (maps.back().empty())
            throw InputError(place, fmt::format("there is no map '{:.200}'", entry["fileName"]));
    }
    if (maps.empty())
        throw InputError({path}, "a world lists its floors under 'maps', each with a 'fileName'");
    return maps;
}

} // namespace warren
