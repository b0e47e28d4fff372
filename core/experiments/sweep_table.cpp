#include "core/experiments/sweep_table.h"

#include "core/formats/csv.h"
#include "core/formats/csv_reading.h"
#include "core/io/disk.h"
#include "core/language/mapping.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <charconv>
#include <map>

namespace warren {
namespace {

constexpr std::int64_t kMaxShardBytes = std::int64_t{1} << 30;

struct ShardLabel {
    Shard shard;
    std::int64_t runs = 0; // In all the shards.
    std::string fingerprint;

    std::string text() const
    {
        return fmt::format("shard {}/{} of {} runs of sweep {}", shard.number, shard.count, runs,
                           fingerprint);
    }
    std::string checksum(std::int64_t run, std::string_view row) const
    {
        // The letter keeps a spreadsheet from reading it as a number.
        const std::string covered = fmt::format("{} {} {}", fingerprint, run, row);
        return fmt::format("c{:08x}", XXH32(covered.data(), covered.size(), 0));
    }
};

std::optional<ShardLabel> labelIn(std::string_view text)
{
    ShardLabel label{.fingerprint = std::string(text.substr(text.rfind(' ') + 1))};
    const char* at = text.data();
    const char* const end = at + text.size();
    for (std::int64_t* number : {&label.shard.number, &label.shard.count, &label.runs}) {
        at = std::find_if(at, end, [](char letter) { return letter >= '0' && letter <= '9'; });
        at = std::from_chars(at, end, *number).ptr;
    }
    const bool sound = label.text() == text && label.shard.number >= 1 &&
                       label.shard.number <= label.shard.count && label.shard.count <= kMaxRuns &&
                       label.runs <= kMaxRuns;
    return sound ? std::optional(label) : std::nullopt;
}

struct ShardFile {
    std::string path;
    ShardLabel label;
    std::string heading;
    std::vector<std::string> rows;
};

/// As Warren writes it, from a spreadsheet's `0,25` or `1E-05`. The checksum tells whether that was right.
std::string plainNumber(std::string cell)
{
    std::ranges::replace(cell, ',', '.');
    const bool isPlain = cell.find_first_of(".eE") == std::string::npos; // A double would round a long seed.
    const std::optional<double> number = isPlain ? std::nullopt : parseNumber(cell);
    return number ? fmt::to_string(*number) : cell;
}

std::string rowOfCells(std::vector<std::string> cells, std::size_t hashColumn, const Place& place)
{
    for (std::size_t column = 0; column < cells.size(); ++column) {
        std::string& cell = cells[column];
        if (column != hashColumn)
            cell = plainNumber(cell);
        else if (cell.size() != kHashDigits ||
                 cell.find_first_not_of("0123456789abcdef") != std::string::npos)
            throw InputError(place,
                             fmt::format("'{:.40}' is no hash. If a spreadsheet took it for a number, its "
                                         "digits are lost: run the shard again",
                                         cell));
    }
    return fmt::to_string(fmt::join(cells, ","));
}

ShardFile readShard(const std::string& path)
{
    const InputError notAShard(
        {path, 1}, "is not a shard: `warren sweep --shard` writes a heading that starts with 'seed' and "
                   "ends with the shard's label, and no column may be added, moved or renamed");
    ShardFile file{path};
    std::size_t hashColumn = 0;
    forEachCsvRow(readFile(path, kMaxShardBytes), "seed", [&](int line, std::vector<std::string> cells) {
        const std::string last = std::move(cells.back());
        cells.pop_back();
        if (file.heading.empty()) {
            const std::optional<ShardLabel> label = labelIn(last);
            if (!label)
                throw InputError(notAShard);
            hashColumn = std::ranges::find(cells, "hash") - cells.begin();
            std::ranges::transform(cells, cells.begin(), csvText);
            file = {path, *label, fmt::to_string(fmt::join(cells, ","))};
            return;
        }
        std::string row = rowOfCells(std::move(cells), hashColumn, {path, line});
        if (last != file.label.checksum(file.label.shard.runAt(std::ssize(file.rows)), row))
            throw InputError({path, line},
                             "this row has been changed, moved or cut short; run the shard again");
        file.rows.push_back(std::move(row));
    });
    if (file.heading.empty())
        throw InputError(notAShard);
    if (const std::int64_t share = file.label.shard.share(file.label.runs); std::ssize(file.rows) != share)
        throw InputError({path},
                         fmt::format("has {} of its {} rows; run the shard again", file.rows.size(), share));
    return file;
}

void checkBelongTogether(const ShardFile& file, const ShardFile& other)
{
    if (file.label.fingerprint != other.label.fingerprint || file.label.runs != other.label.runs ||
        file.heading != other.heading)
        throw InputError({file.path},
                         fmt::format("is of another sweep than {}: their designs, seeds, values or "
                                     "ticks differ",
                                     other.path));
    if (file.label.shard.count != other.label.shard.count)
        throw InputError({file.path},
                         fmt::format("is one of {} shards, but {} is one of {}", file.label.shard.count,
                                     other.path, other.label.shard.count));
}

void checkNoneMissing(const std::map<std::int64_t, ShardFile>& files, std::int64_t count)
{
    constexpr std::size_t kMostNamed = 20;
    std::vector<std::string> missing;
    for (std::int64_t number = 1; number <= count && missing.size() <= kMostNamed; ++number)
        if (!files.contains(number))
            missing.push_back(missing.size() < kMostNamed ? fmt::format("{}/{}", number, count) : "and more");
    if (!missing.empty())
        throw InputError(
            fmt::format(fmt::runtime(missing.size() == 1 ? "shard {} is missing" : "shards {} are missing"),
                        fmt::join(missing, ", ")));
}

std::int64_t saveRows(SweepProgress& progress, const std::string& path,
                      const std::optional<ShardLabel>& label)
{
    NewFile file(path);
    file.write(tableHeading(progress.sweep()) + (label ? ',' + label->text() : "") + '\n');
    std::int64_t exploded = 0;
    progress.forEachFinished([&](const RunResult& result) {
        const std::string row = tableRow(progress.sweep(), result);
        file.write(row + (label ? ',' + label->checksum(result.run, row) : "") + '\n');
        exploded += result.exploded;
    });
    file.commit();
    return exploded;
}

} // namespace

std::string tableHeading(const Sweep& sweep)
{
    std::vector<std::string> names{"seed"};
    for (const Variation& variation : sweep.varied)
        names.push_back(variation.key());
    names.insert(names.end(), {"hash", "tick", "exploded"});
    for (const SpeciesId id : sweep.origin.design->listed)
        names.push_back(sweep.origin.design->species[id].name);
    std::ranges::transform(sweep.measures, std::back_inserter(names), &Measure::text);
    return csvHeading(names);
}

std::string tableRow(const Sweep& sweep, const RunResult& result)
{
    std::string row = fmt::to_string(sweep.seedOf(result.run));
    for (const TraitValue& trait : sweep.traitsOf(sweep.combinationOf(result.run)))
        row += fmt::format(",{}", trait.value);
    row += fmt::format(",{},{},{:d}", result.hash, result.tick, result.exploded);
    for (const SpeciesId id : sweep.origin.design->listed)
        row += fmt::format(",{}", result.counts[id]);
    for (const double value : result.measured)
        row += std::isnan(value) ? "," : fmt::format(",{}", value);
    return row;
}

std::int64_t saveTable(SweepProgress& progress, const std::string& path)
{
    return saveRows(progress, path, {});
}

std::int64_t saveShard(SweepProgress& progress, const std::string& path)
{
    const Sweep& sweep = progress.sweep();
    return saveRows(progress, path, ShardLabel{progress.shard(), sweep.runs(), fingerprintOf(sweep)});
}

std::int64_t mergeShards(const std::vector<std::string>& shardPaths, const std::string& path)
{
    std::map<std::int64_t, ShardFile> files;
    for (const std::string& shardPath : shardPaths) {
        ShardFile file = readShard(shardPath);
        const Shard shard = file.label.shard;
        if (!files.empty())
            checkBelongTogether(file, files.begin()->second);
        if (const auto earlier = files.find(shard.number); earlier != files.end())
            throw InputError({shardPath}, fmt::format("repeats shard {}/{}, which {} already gives",
                                                      shard.number, shard.count, earlier->second.path));
        files.emplace(shard.number, std::move(file));
    }
    if (files.empty())
        throw InputError("there are no shards to merge");
    const ShardFile& first = files.begin()->second;
    const std::int64_t count = first.label.shard.count;
    checkNoneMissing(files, count);

    NewFile table(path);
    table.write(first.heading + '\n');
    for (std::int64_t run = 0; run < first.label.runs; ++run)
        table.write(files.at(run % count + 1).rows[run / count] + '\n');
    table.commit();
    return first.label.runs;
}

} // namespace warren
