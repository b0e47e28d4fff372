#include "core/formats/tiled/world_file.h"

#include "core/formats/element.h"
#include "core/formats/tiled/reading.h"
#include "core/io/disk.h"
#include "core/io/text.h"
#include "core/language/change.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace warren {
namespace {

constexpr int kGapInWorld = 64; // Pixels.
constexpr std::size_t kMaxWorldMaps = 1000;

std::int64_t wholeAt(const nlohmann::json& entry, const char* key)
{
    return entry.contains(key) && entry[key].is_number_integer() ? entry[key].get<int>() : 0;
}

/// With a list of `count` maps.
nlohmann::json documentOf(const std::string& text, std::size_t count, const std::string& path)
{
    nlohmann::json world = nlohmann::json::parse(
        count == 0 ? R"({"type": "world", "onlyShowAdjacentMaps": false, "maps": []})" : text, nullptr,
        false);
    if (!world.is_object() || !world["maps"].is_array() || world["maps"].size() != count)
        throw InputError({path}, "a world lists its floors under 'maps', each with a 'fileName'");
    return world;
}

/// Where an export puts a floor.
bool isInUsualPlace(const nlohmann::json& entry, int floor)
{
    return floor > 0 && wholeAt(entry, "x") == 0 &&
           wholeAt(entry, "y") == (wholeAt(entry, "height") + kGapInWorld) * (floor - 1);
}

} // namespace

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

WorldFile::WorldFile(const std::string& path)
    : WorldFile(isFile(path) ? readFile(path, kMaxTilesetBytes) : "", path)
{
}

WorldFile::WorldFile(std::string_view bytes, const std::string& path) : path_(path)
{
    std::string converted;
    text_ = utf8Of(bytes, converted);
    if (trimmed(text_).empty())
        return;
    const Element root = parseJson(text_, path);
    for (const Element& entry : root.child("maps").children) {
        const Place place{path, entry.line, entry.column};
        if (entries_.size() == kMaxWorldMaps)
            throw InputError(place, fmt::format("a world has at most {} maps", kMaxWorldMaps));
        if (entry["fileName"].empty())
            throw InputError(place, "a world lists its floors under 'maps', each with a 'fileName'");
        entries_.push_back({pathIn(folderOf(path), entry["fileName"]), place});
    }
    findFloors();
}

/// A copy of a floor has its number too, so Warren's own name wins. That also stands for a map that cannot be
/// read.
void WorldFile::findFloors()
{
    const std::string stem = path_.substr(0, path_.rfind('.'));
    const std::array names{mapPathsFor(path_, kMaxFloors), mapPathsFor(stem + ".tmx", kMaxFloors),
                           mapPathsFor(stem + ".tmj", kMaxFloors)};
    std::vector<std::pair<Entry*, int>> renamed;
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
        if (std::ranges::count(entries_.begin(), entry, entry->path, &Entry::path) > 0)
            continue;
        const std::optional<TiledMap> map = readableMapAt(entry->path);
        entry->hasWork = map && !map->asWarrenWroteIt;
        int named = 0;
        for (const std::vector<std::string>& paths : names)
            for (int floor = 1; floor <= kMaxFloors; ++floor)
                named =
                    fileNameOf(paths[floor - 1]) == pathFrom(folderOf(path_), entry->path) ? floor : named;
        const int floor = !map ? named : !map->isWarrens ? 0 : map->floor == 0 && named == 1 ? 1 : map->floor;
        if (floor == named && !entryOf(floor))
            entry->floor = floor;
        else
            renamed.emplace_back(&*entry, floor);
    }
    for (const auto& [entry, floor] : renamed)
        entry->floor = entryOf(floor) || floor > kMaxFloors ? 0 : floor;
}

const WorldFile::Entry* WorldFile::entryOf(int floor) const
{
    const auto found = std::ranges::find(entries_, floor, &Entry::floor);
    return found == entries_.end() || floor == 0 ? nullptr : &*found;
}

std::vector<std::string> WorldFile::floors() const
{
    if (entries_.empty())
        throw InputError({path_}, "a world lists its floors under 'maps', each with a 'fileName'");
    const int last = std::ranges::max(entries_, {}, &Entry::floor).floor;
    std::vector<std::string> maps;
    for (int index = 0; index < (last > 0 ? last : std::ssize(entries_)); ++index) {
        const Entry* entry = last > 0 ? entryOf(index + 1) : &entries_[index];
        if (!entry)
            throw InputError(
                {path_},
                fmt::format("none of its maps is floor {}, as their property 'floor' tells", index + 1));
        if (index == kMaxFloors)
            throw InputError(entry->place, fmt::format("a dungeon can have at most {} floors", kMaxFloors));
        if (fileIn("", entry->path).empty())
            throw InputError(entry->place, fmt::format("there is no map '{:.200}'",
                                                       pathFrom(folderOf(path_), entry->path)));
        maps.push_back(entry->path);
    }
    return maps;
}

void WorldFile::checkIsWarrens() const
{
    if (!trimmed(text_).empty() && std::ranges::count(entries_, 0, &Entry::floor) == std::ssize(entries_))
        throw InputError({path_}, "this world has no floor of Warren's, so it is not exported over: export "
                                  "under another name, or delete the file");
}

std::vector<std::string> WorldFile::pathsFor(const std::string& path, int floors) const
{
    std::vector<std::string> maps = mapPathsFor(path, floors);
    for (int floor = 1; floor <= floors && isWorldPath(path); ++floor)
        if (const Entry* entry = entryOf(floor); entry && entry->hasWork)
            maps[floor - 1] = entry->path;
    for (auto map = maps.begin(); map != maps.end(); ++map)
        if (std::any_of(maps.begin(), map, [&](const std::string& other) { return isSameFile(other, *map); }))
            throw InputError({*map}, "two floors would be written to this map; rename it, in the world too");
    return maps;
}

std::string WorldFile::textWith(std::span<const std::string> maps, Size pixels, const WorldFile& origin) const
{
    using Json = nlohmann::json;
    Json world = documentOf(text_, entries_.size(), path_);
    const Json other = documentOf(origin.text_, origin.entries_.size(), origin.path_);
    const auto isUsual = [](const Json& document, const std::vector<Entry>& entries) {
        return std::ranges::all_of(entries, [&](const Entry& entry) {
            return isInUsualPlace(document["maps"][&entry - entries.data()], entry.floor);
        });
    };
    const auto nameOf = [&](const std::string& map) { return validUtf8(pathFrom(folderOf(path_), map)); };
    world.insert(other.begin(), other.end());
    const bool takesLayout = isUsual(world, entries_) && !isUsual(other, origin.entries_);
    const bool isAsLaidOut = isUsual(world, entries_) && !takesLayout;
    Json& list = world["maps"];
    std::vector<int> floors(entries_.size()); // Of each in the list.
    std::ranges::transform(entries_, floors.begin(), &Entry::floor);
    if (takesLayout) {
        list.clear();
        floors.clear();
    }
    for (std::size_t index = 0; const Entry& entry : origin.entries_) {
        const Json& written = other["maps"][index++];
        const auto isIt = [&](const std::string& path) { return isSameFile(path, entry.path); };
        if (entry.floor > 0
                ? !takesLayout
                : std::ranges::any_of(entries_, isIt, &Entry::path) || std::ranges::any_of(maps, isIt))
            continue;
        list.emplace_back(written)["fileName"] = nameOf(entry.path);
        floors.push_back(entry.floor);
    }
    std::int64_t below = 0; // All that it has.
    for (const Json& entry : list)
        below = std::max(below, wholeAt(entry, "y") + wholeAt(entry, "height") + kGapInWorld);
    for (int floor = 1; const std::string& map : maps) {
        const auto index = std::ranges::find(floors, floor) - floors.begin();
        const bool isNew = index == std::ssize(floors);
        if (isNew)
            floors.push_back(floor);
        Json& entry = list[index];
        entry["fileName"] = nameOf(map);
        const std::int64_t pitch = std::int64_t{pixels.height} + kGapInWorld;
        if (isAsLaidOut || isNew) {
            entry["x"] = 0;
            entry["y"] = isAsLaidOut ? pitch * (floor - 1) : std::exchange(below, below + pitch);
        }
        entry["width"] = pixels.width;
        entry["height"] = pixels.height;
        ++floor;
    }
    for (auto index = std::ssize(floors) - 1; index >= 0; --index)
        if (floors[index] > std::ssize(maps))
            list.erase(index);
    return world.dump(4) + '\n';
}

} // namespace warren
