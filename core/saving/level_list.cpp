#include "core/saving/level_list.h"

#include "core/formats/base64.h"
#include "core/formats/element.h"
#include "core/io/disk.h"
#include "core/io/text.h"
#include "core/saving/snapshot.h"

#include <fmt/format.h>

#include <set>

namespace warren {
namespace {

constexpr int kListVersion = 1;
constexpr std::int64_t kMaxListBytes = 128 << 20;
constexpr std::size_t kLongestLevelName = 120; // Bytes.

LevelList::iterator findLevel(LevelList& list, std::string_view name)
{
    return std::ranges::find(list, folded(name), [](const ListedLevel& level) { return folded(level.name); });
}

void checkLevelName(std::string_view name, const Place& place)
{
    if (!isLevelName(name))
        throw InputError(place,
                         fmt::format("{} cannot name a level, because its files are named after it: "
                                     "use up to {} letters, no dot at the start and none of /\\:*?\"<>|",
                                     jsonString(name.substr(0, 80)), kLongestLevelName));
}

std::string levelListJson(const LevelList& list)
{
    std::vector<std::string> items;
    items.reserve(list.size());
    for (const auto& [name, handEdited, snapshot] : list)
        items.push_back(fmt::format("{{\"name\": {}, \"hand_edited\": {},\n     \"snapshot\": \"{}\"}}",
                                    jsonString(name), handEdited, toBase64(snapshot)));
    return fmt::format("{{\n  \"version\": {},\n  \"levels\": {}\n}}\n", kListVersion, jsonLines(items, 2));
}

} // namespace

bool isLevelListPath(const std::string& path)
{
    return extensionOf(path) == "levels";
}

bool isLevelName(std::string_view name)
{
    return !name.empty() && name.size() <= kLongestLevelName && name.find_first_of(". ") != 0 &&
           name.find_first_of("/\\:*?\"<>|") == std::string_view::npos &&
           std::ranges::none_of(name, [](unsigned char next) { return next < ' ' || next == 0x7f; });
}

LevelList openLevelList(const std::string& path)
{
    return parseLevelList(readFile(path, kMaxListBytes), path);
}

LevelList parseLevelList(std::string_view bytes, const std::string& path)
{
    std::string converted;
    const Element root = parseJson(utf8Of(bytes, converted), path);
    if (root["version"] != std::to_string(kListVersion) || root.child("levels").name.empty())
        throw InputError({path}, fmt::format("this is not a list of levels of version {}", kListVersion));
    LevelList list;
    std::set<std::string> names;
    for (const Element& entry : root.child("levels").children) {
        const std::string& name = entry["name"];
        checkLevelName(name, {path});
        if (!names.insert(folded(name)).second)
            throw InputError({path}, fmt::format("two levels are named '{}'", name));
        list.push_back({name, entry["hand_edited"] == "1", fromBase64(entry["snapshot"])});
    }
    return list;
}

LevelList changeLevelList(const std::string& path, const std::function<void(LevelList&)>& change)
{
    const FileLock lock(path);
    LevelList list = isTaken(path) ? openLevelList(path) : LevelList();
    change(list);
    const std::string json = levelListJson(list);
    if (std::ssize(json) > kMaxListBytes)
        throw SaveError(fmt::format("{}: a list holds at most {} MB of levels; start another", path,
                                    kMaxListBytes >> 20));
    saveFile(path, json);
    return list;
}

void addLevel(LevelList& list, ListedLevel level)
{
    if (std::ranges::count(list, level.snapshot, &ListedLevel::snapshot) > 0)
        return;
    const std::string wanted = level.name;
    for (int copy = 2; findLevel(list, level.name) != list.end(); ++copy)
        level.name = fmt::format("{} ({})", wanted, copy);
    checkLevelName(level.name, {});
    list.push_back(std::move(level));
}

LevelList addLevels(const std::string& path, const LevelList& levels)
{
    return changeLevelList(path, [&](LevelList& list) {
        for (const ListedLevel& level : levels)
            addLevel(list, level);
    });
}

ListedLevel& levelNamed(LevelList& list, std::string_view name)
{
    const auto level = findLevel(list, name);
    if (level == list.end())
        throw InputError(fmt::format("the list no longer has a level named '{}'", name));
    return *level;
}

void renameLevel(LevelList& list, std::string_view name, const std::string& newName)
{
    checkLevelName(newName, {});
    ListedLevel& level = levelNamed(list, name);
    if (const auto other = findLevel(list, newName); other != list.end() && &*other != &level)
        throw InputError(fmt::format("another level is named '{}'", other->name));
    level.name = newName;
}

History historyOf(const ListedLevel& level, const std::string& path, HistoryOptions options)
{
    try {
        return History(parseSnapshot(level.snapshot), options);
    } catch (const InputError& error) {
        throw InputError({path}, fmt::format("the level '{}': {}", level.name, error.what()));
    }
}

} // namespace warren
