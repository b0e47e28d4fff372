#include "app/commands/level_folder.h"

#include "core/experiments/level_search.h"
#include "core/formats/level_files.h"
#include "core/io/text.h"
#include "widgets/map/tileset.h"

#include <QJsonObject>
#include <fmt/format.h>

#include <set>

namespace warren {

LevelFolder::LevelFolder(std::string path, std::vector<std::string> formats, const SourceRequest& source,
                         Failures& failures)
    : path_(std::move(path)), formats_(std::move(formats)), source_(source), failures_(failures),
      oldTable_(tableOnDisk())
{
    makeFolder(path_);
}

std::string LevelFolder::tableOnDisk() const
{
    return isFile(tablePath()) ? readFile(tablePath(), 1 << 30) : "";
}

void LevelFolder::add(const std::string& name, const World& world, const Design& design,
                      const LevelMetrics& metrics)
{
    bool written = true;
    for (const std::string& extension : formats_) {
        written &= failures_.attempt([&] {
            const std::string path = fmt::format("{}/{}.{}", path_, name, extension);
            checkNotInput(path, source_, design);
            warn(saveLevel(path, world, design, tilesetPng));
        });
    }
    written_ += written ? 1 : 0;
    rows_ += levelTableRow(name, world.seed, world.tick, metrics);
    text_ += fmt::format(
        "{}: {}, {}, {}\n", name, counted(metrics.rooms, "room"), counted(metrics.loops, "loop"),
        metrics.exitDistance == kNoRoute ? "no way to the exit"
                                         : counted(metrics.exitDistance, "step") + " to the exit");
    QJsonObject entry{
        {"name", QString::fromStdString(name)}, {"seed", seedJson(world.seed)}, {"tick", world.tick}};
    for (const LevelMetric& metric : levelMetrics())
        entry.insert(QLatin1String(metric.name), metric.valueIn(metrics));
    levels_.append(entry);
}

/// The rows that other commands have put there while this one ran are kept.
void LevelFolder::saveTable() const
{
    const FileLock lock(tablePath());
    const std::string header = levelTableHeader();
    const std::string now = tableOnDisk();
    std::set<std::string_view> known;
    for (const std::string* text : {&header, &oldTable_, &rows_})
        for (const std::string_view row : split(*text, '\n'))
            known.insert(row);
    std::string table = header;
    for (const std::string_view row : split(now, '\n'))
        if (!known.contains(row))
            table.append(row) += '\n';
    saveFile(tablePath(), table + rows_);
}

void LevelFolder::finish(std::int64_t tried, bool json)
{
    if (count() > 0)
        failures_.attempt([this] { saveTable(); });
    if (json)
        printJson({{"tried", static_cast<qint64>(tried)}, {"levels", levels_}});
    else
        print(fmt::format("{}Exported {} of {} to {}\n", text_, written_, tried, path_));
}

} // namespace warren
