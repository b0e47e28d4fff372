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
    const std::string header = levelTableHeader();
    const std::vector<std::string_view> ours = split(trimmed(header), ',');
    for (const std::string_view column :
         split(trimmed(std::string_view(oldTable_).substr(0, oldTable_.find('\n'))), ','))
        if (!column.empty() && std::ranges::count(ours, column) == 0)
            throw InputError({tablePath(), 1},
                             fmt::format("the column '{:.40}' is not Warren's, and would be lost; move the "
                                         "table, or choose another --out",
                                         column));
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

    const auto namesIn = [](std::string_view rows) {
        std::set<std::string_view> names;
        for (const std::string_view row : split(rows, '\n'))
            names.insert(row.substr(0, row.find(',')));
        return names;
    };
    const std::string listed = header + rows_;
    const std::set<std::string_view> names = namesIn(listed);
    if (const auto dropped = std::ranges::count_if(
            namesIn(oldTable_), [&](std::string_view name) { return !names.contains(name); }))
        warn({{tablePath()},
              fmt::format("it now lists this command's levels, without {} of an earlier one",
                          counted(dropped, "level"))});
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
