#include "core/experiments/sweep_table.h"

#include "core/files/csv.h"
#include "core/files/disk.h"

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

struct ShardLine {
    std::string_view row;
    std::string_view lastCell;
};

/// Takes the first line off the text.
ShardLine nextLine(std::string_view& text)
{
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    const std::size_t comma = line.rfind(',');
    return {line.substr(0, comma), line.substr(comma + 1)};
}

struct ShardFile {
    std::string path;
    ShardLabel label;
    std::string heading;
    std::vector<std::string> rows;
};

ShardFile readShard(const std::string& path)
{
    const std::string bytes = readFile(path, kMaxShardBytes);
    std::string_view text(bytes.data(), bytes.find_last_not_of(" \t\r\n") + 1);
    if (text.starts_with("\xef\xbb\xbf"))
        text.remove_prefix(3);
    const ShardLine heading = nextLine(text);
    const std::optional<ShardLabel> label = labelIn(heading.lastCell);
    if (!label)
        throw InputError({path, 1}, "is not a shard as `warren sweep --shard` writes it");

    ShardFile file{path, *label, std::string(heading.row)};
    while (!text.empty()) {
        const ShardLine line = nextLine(text);
        if (line.lastCell != label->checksum(label->shard.runAt(std::ssize(file.rows)), line.row))
            throw InputError({path, static_cast<int>(file.rows.size()) + 2},
                             "this row has been changed, moved or cut short; run the shard again");
        file.rows.emplace_back(line.row);
    }
    if (const std::int64_t share = label->shard.share(label->runs); std::ssize(file.rows) != share)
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
    std::string heading = "seed";
    for (const Variation& variation : sweep.varied)
        heading += ',' + csvText(variation.key());
    heading += ",hash,tick,exploded";
    for (const SpeciesId id : sweep.origin.design->order)
        heading += ',' + csvText(sweep.origin.design->species[id].name);
    return heading;
}

std::string tableRow(const Sweep& sweep, const RunResult& result)
{
    std::string row = fmt::to_string(sweep.seedOf(result.run));
    for (const TraitValue& trait : sweep.traitsOf(sweep.combinationOf(result.run)))
        row += fmt::format(",{}", trait.value);
    row += fmt::format(",{},{},{:d}", result.hash, result.tick, result.exploded);
    for (const SpeciesId id : sweep.origin.design->order)
        row += fmt::format(",{}", result.counts[id]);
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
