#include "core/files/level_list.h"

#include "core/files/disk.h"
#include "core/files/level_json.h"
#include "core/files/snapshot.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <fmt/format.h>

#include <set>

namespace warren {
namespace {

constexpr int kListVersion = 1;
constexpr std::int64_t kMaxListBytes = 128 << 20;
constexpr std::size_t kLongestLevelName = 120; // Bytes.

QString foldedName(std::string_view name)
{
    return QString::fromUtf8(name.data(), std::ssize(name))
        .normalized(QString::NormalizationForm_C)
        .toCaseFolded();
}

LevelList::iterator findLevel(LevelList& list, std::string_view name)
{
    return std::ranges::find(list, foldedName(name),
                             [](const ListedLevel& level) { return foldedName(level.name); });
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
                                    jsonString(name), handEdited,
                                    QByteArray::fromStdString(snapshot).toBase64().toStdString()));
    return fmt::format("{{\n  \"version\": {},\n  \"levels\": {}\n}}\n", kListVersion, jsonLines(items, 2));
}

} // namespace

bool isLevelListPath(const std::string& path)
{
    return extensionOf(path) == "levels";
}

bool isLevelName(std::string_view name)
{
    static const QRegularExpression unfit(R"(^[. ]|[/\\:*?"<>|\p{Cc}])");
    return !name.empty() && name.size() <= kLongestLevelName && !foldedName(name).contains(unfit);
}

LevelList openLevelList(const std::string& path)
{
    return parseLevelList(readFile(path, kMaxListBytes), path);
}

LevelList parseLevelList(std::string_view bytes, const std::string& path)
{
    const QJsonObject root = parseJsonFile(bytes, path).root;
    if (root[u"version"] != kListVersion || !root[u"levels"].isArray())
        throw InputError({path}, fmt::format("this is not a list of levels of version {}", kListVersion));
    LevelList list;
    std::set<QString> names;
    for (const auto& value : root[u"levels"].toArray()) {
        const QJsonObject entry = value.toObject();
        const std::string name = entry[u"name"].toString().toStdString();
        checkLevelName(name, {path});
        if (!names.insert(foldedName(name)).second)
            throw InputError({path}, fmt::format("two levels are named '{}'", name));
        list.push_back({name, entry[u"hand_edited"].toBool(),
                        QByteArray::fromBase64(entry[u"snapshot"].toString().toLatin1()).toStdString()});
    }
    return list;
}

LevelList changeLevelList(const std::string& path, const std::function<void(LevelList&)>& change)
{
    LevelList list = QFile::exists(QString::fromStdString(path)) ? openLevelList(path) : LevelList();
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

std::vector<std::string> saveLevelInto(const std::string& folder, const std::string& name,
                                       std::span<const std::string> extensions, const World& world,
                                       const Design& design, TilesetPainter paintTileset)
{
    if (!QDir().mkpath(QString::fromStdString(folder)))
        throw SaveError(folder + ": the folder cannot be made");
    std::vector<std::string> warnings;
    for (const std::string& extension : extensions) {
        const std::string path = fmt::format("{}/{}.{}", folder, name, extension);
        for (const std::string& warning : saveLevel(path, world, design, paintTileset))
            warnings.push_back(fmt::format("{}: {}", path, warning));
    }
    return warnings;
}

} // namespace warren
