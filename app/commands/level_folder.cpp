#include "app/commands/level_folder.h"

#include "app/commands/survey_report.h"
#include "core/engine/layers.h"
#include "core/formats/csv.h"
#include "core/formats/level_files.h"
#include "core/io/text.h"
#include "widgets/map/tileset.h"

#include <QJsonObject>
#include <fmt/format.h>

#include <cmath>
#include <set>

namespace warren {
namespace {

constexpr std::string_view kDungeonColumns = ",floor,solvable,steps,objects,kinds";

std::string tableHeader(bool isPlain)
{
    std::string line = "name,seed,tick";
    for (const LevelMetric& metric : levelMetrics())
        line += fmt::format(",{}", metric.name);
    return line.append(isPlain ? "" : kDungeonColumns) + '\n';
}

std::string metricCells(const LevelMetrics& metrics)
{
    std::string cells;
    for (const LevelMetric& metric : levelMetrics()) {
        const double value = metric.valueIn(metrics);
        cells += std::isnan(value) ? "," : fmt::format(",{}", value);
    }
    return cells;
}

/// A row has to stay on one line, whatever the names.
template <class Map, class CountOf>
std::string countsCell(const Map& named, CountOf countOf)
{
    std::string text;
    for (const auto& [name, value] : named)
        text += fmt::format("{}{}={}", text.empty() ? "" : " ", name, std::invoke(countOf, value));
    std::ranges::replace(text, '\n', ' ');
    return csvText(text);
}

std::string dungeonCells(const Survey& survey, int floor)
{
    const std::optional<int> steps = survey.whole.play.steps;
    return fmt::format(",{},{},{},{},{}", floor + 1, int{steps.has_value()},
                       steps ? std::to_string(*steps) : "",
                       countsCell(survey.floors[floor].play.objects, &Playthrough::Finds::count),
                       countsCell(survey.floors[floor].kinds, std::identity()));
}

} // namespace

LevelFolder::LevelFolder(std::string path, std::vector<std::string> formats, const SourceRequest& source,
                         Failures& failures)
    : path_(std::move(path)), formats_(std::move(formats)), source_(source), failures_(failures),
      oldTable_(tableOnDisk())
{
    makeFolder(path_);
    const std::string header = tableHeader(false);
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

void LevelFolder::add(const std::string& name, const DungeonView& floors, const Design& design,
                      const Survey& survey)
{
    bool written = true;
    for (const std::string& extension : formats_) {
        written &= failures_.attempt([&] {
            const std::string path = fmt::format("{}/{}.{}", path_, name, extension);
            for (const std::string& file : filesOfEveryFloor(path, design))
                checkNotInput(file, source_, design);
            warn(saveEveryFloor(path, floors, design, tilesetPng));
        });
    }
    written_ += written ? 1 : 0;
    const World& top = floors[0];
    for (int floor = 0; floor < survey.floorCount(); ++floor) {
        const std::string row = fmt::format("{},{},{}{}", csvText(name), top.seed, top.tick,
                                            metricCells(survey.floors[floor].metrics));
        plainRows_ += row + '\n';
        fullRows_ += row + dungeonCells(survey, floor) + '\n';
    }
    isPlain_ = isPlain_ && survey.floorCount() == 1 && survey.whole.kinds.empty() && top[kObjects].empty();
    text_ +=
        fmt::format("{}: {}{}\n", name, summaryOf(survey), survey.whole.play.steps ? " to the exit" : "");
    QJsonObject entry = surveyJson(survey);
    entry["name"] = QString::fromStdString(name);
    entry["seed"] = seedJson(top.seed);
    entry["tick"] = top.tick;
    levels_.append(entry);
}

/// The rows that other commands have put there while this one ran are kept.
void LevelFolder::saveTable() const
{
    const FileLock lock(tablePath());
    const std::string headers = tableHeader(true) + tableHeader(false);
    const std::string now = tableOnDisk();
    std::set<std::string_view> known;
    for (const std::string* text : {&headers, &oldTable_, &plainRows_, &fullRows_})
        for (const std::string_view row : split(*text, '\n'))
            known.insert(row);
    const bool wasPlain = !now.starts_with(tableHeader(false));
    const std::string padding(wasPlain && !isPlain_ ? std::ranges::count(kDungeonColumns, ',') : 0, ',');
    std::string kept;
    for (const std::string_view row : split(now, '\n'))
        if (!known.contains(row))
            kept.append(row).append(padding) += '\n';
    const bool isPlain = isPlain_ && (wasPlain || kept.empty());
    saveFile(tablePath(), tableHeader(isPlain) + kept + (isPlain ? plainRows_ : fullRows_));

    const auto namesIn = [](std::string_view rows) {
        std::set<std::string_view> names;
        for (const std::string_view row : split(rows, '\n'))
            names.insert(row.substr(0, row.find(',')));
        return names;
    };
    const std::string listed = headers + plainRows_;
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
