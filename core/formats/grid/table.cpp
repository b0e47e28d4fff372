#include "core/formats/grid/table.h"

#include "core/formats/csv_reading.h"
#include "core/formats/level_rows.h"
#include "core/io/text.h"
#include "core/language/level_size.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <unordered_map>

namespace warren {
namespace {

constexpr ValueId kEmptyId = 0;
constexpr std::size_t kLeastNumbering = 5; // Fewer cells that count up may well be tiles.

std::optional<double> numberInCell(std::string_view text)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || !std::isfinite(number))
        return std::nullopt;
    return number + 0.0; // Which turns -0 into 0.
}

/// One spelling for each value. It has no comma, which is a decimal one in much of the world.
std::string nameOfValue(std::string_view cell)
{
    std::string name = validUtf8(cell);
    std::ranges::replace(name, ',', '.');
    if (const std::optional<double> number = numberInCell(name))
        return fmt::to_string(*number);
    return name.empty() ? "empty" : cell == "," ? "comma" : name;
}

/// Tiled exports a flipped tile with flags in the top four of 32 bits.
std::optional<std::uint32_t> flippedTileIn(std::string_view name)
{
    const double number = numberInCell(name).value_or(0);
    if (std::abs(number) < 1 << 28 || number < INT32_MIN || number > UINT32_MAX ||
        number != std::floor(number))
        return std::nullopt;
    const std::uint32_t id = static_cast<std::int64_t>(number) & 0x0FFFFFFF;
    return id < 1 << 20 ? std::optional(id) : std::nullopt;
}

/// The one that the most rows have, and a space if none has any. A comma goes last, as it may be decimal.
char separatorOfRows(std::span<const TextRow> rows)
{
    constexpr std::string_view kSeparators = "\t;,";
    const auto rowsWith = [&](char separator) {
        return std::ranges::count_if(
            rows, [&](const TextRow& row) { return row.text.find(separator) != row.text.rfind(separator); });
    };
    const char best = std::ranges::max(kSeparators, {}, rowsWith);
    return rowsWith(best) > 0 ? best : ' ';
}

void forEachTableCell(std::string_view line, char separator, const CsvCellVisit& visit)
{
    if (separator != ' ')
        return forEachCsvCell(line, separator, visit);
    forEachCsvCell(line, separator, [&](std::string_view cell) {
        if (!cell.empty())
            visit(cell);
    });
}

class TableReader {
public:
    TableReader(std::string_view text, const std::string& path) : grid_{ValueGrid::Of::Values, path}
    {
        idOf("");
        const std::vector<TextRow> lines = textRowsOf(text, path);
        const char separator = separatorOfRows(lines);
        for (const TextRow& line : lines)
            if (!line.text.empty())
                readRow(line, separator);
    }

    ValueGrid grid() &&
    {
        trimMargins();
        dropRowNumbers(dropHeadings());
        const bool isSparse = std::ranges::any_of(
            rows_, [](const Row& row) { return std::ranges::count(row.cells, kEmptyId) > 0; });
        if (!isSparse)
            std::erase_if(rows_, [](const Row& row) { return row.cells.empty(); });
        const Size size = checkedLevelSize(widest(), std::ssize(rows_), {grid_.path});
        grid_.cells = Grid<ValueId>(size, kEmptyId);
        for (int y = 0; y < size.height; ++y)
            std::ranges::copy(rows_[y].cells, &grid_.cells[{0, y}]);
        const auto isShort = [&](const Row& row) { return std::ssize(row.cells) < size.width; };
        if (const auto row = std::ranges::find_if(rows_, isShort); row != rows_.end() && !isSparse)
            warn(row->line,
                 fmt::format("this row has {} cells and the longest has {}, so the rest are 'empty'",
                             row->cells.size(), size.width));
        grid_.count();
        return std::move(grid_);
    }

private:
    struct Row {
        int line = 0;
        std::vector<ValueId> cells; // Without the empty ones at its end.
    };

    void warn(int line, std::string cause)
    {
        grid_.warnings.push_back({{grid_.path, line}, std::move(cause)});
    }

    ValueId idOf(std::string_view cell, int line = 0)
    {
        spelling_ = cell;
        if (const auto known = ids_.find(spelling_); known != ids_.end())
            return known->second;
        std::string name = nameOfValue(cell);
        if (const std::optional<std::uint32_t> tile = flippedTileIn(name)) {
            if (!std::exchange(hasFlips_, true))
                warn(line, fmt::format("{} is read as Tiled's tile {}, flipped, and others like it too", name,
                                       *tile));
            name = std::to_string(*tile);
        }
        const auto named = ids_.find(name);
        const ValueId id = named != ids_.end() ? named->second : grid_.add(name);
        ids_[name] = id;
        if (ids_.size() < 4 * kMaxGridValues)
            ids_[spelling_] = id;
        return id;
    }

    void readRow(const TextRow& line, char separator)
    {
        constexpr std::size_t kMostColumns = 2 * kMaxSide; // Leaves room for margins and headings.
        Row& row = rows_.emplace_back(Row{line.line});
        std::size_t column = 0;
        forEachTableCell(line.text, separator, [&](std::string_view cell) {
            ++column;
            if (cell.empty())
                return;
            if (column > kMostColumns)
                throw InputError({grid_.path, line.line},
                                 fmt::format("a row has at most {} cells", kMaxSide));
            row.cells.resize(column, kEmptyId);
            row.cells.back() = idOf(cell, line.line);
        });
    }

    std::int64_t widest() const
    {
        std::int64_t width = 0;
        for (const Row& row : rows_)
            width = std::max(width, std::ssize(row.cells));
        return width;
    }

    void dropColumns(std::ptrdiff_t count)
    {
        for (Row& row : rows_)
            row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(count, std::ssize(row.cells)));
    }

    void trimMargins()
    {
        const auto isFilled = [](const Row& row) { return !row.cells.empty(); };
        rows_.erase(rows_.begin(), std::ranges::find_if(rows_, isFilled));
        if (rows_.empty())
            throw InputError({grid_.path}, "the table has no cells");
        while (!isFilled(rows_.back()))
            rows_.pop_back();
        std::ptrdiff_t margin = widest();
        for (const Row& row : rows_)
            if (isFilled(row))
                margin =
                    std::min(margin, std::ranges::find_if(row.cells, std::identity()) - row.cells.begin());
        dropColumns(margin);
    }

    /// Whether they count up from 0 or from 1.
    bool isNumbering(std::span<const ValueId> cells) const
    {
        int next = !cells.empty() && grid_.values[cells.front()].name == "1" ? 1 : 0;
        return std::ranges::all_of(
            cells, [&](ValueId id) { return grid_.values[id].name == std::to_string(next++); });
    }

    /// A title, a note or the names of columns: words that are nowhere else.
    bool isWording(const Row& row, const std::vector<int>& uses) const
    {
        const auto isWord = [&](ValueId id) {
            return id == kEmptyId || (uses[id] == 1 && !numberInCell(grid_.values[id].name));
        };
        return std::ranges::all_of(row.cells, isWord) &&
               (std::ranges::count(row.cells, kEmptyId) + 2 < std::ssize(row.cells) ||
                grid_.values[row.cells.back()].name.size() > 1);
    }

    bool isColumnNumbers(const Row& row) const
    {
        const bool hasCorner = row.cells.size() > 3 && !numberInCell(grid_.values[row.cells.front()].name);
        return (hasCorner || row.cells.size() >= kLeastNumbering) &&
               isNumbering(std::span(row.cells).subspan(hasCorner ? 1 : 0));
    }

    /// Returns whether it had any.
    bool dropHeadings()
    {
        constexpr std::size_t kMostHeadings = 8;
        std::vector<int> uses(grid_.values.size());
        for (const Row& row : rows_)
            for (const ValueId id : row.cells)
                ++uses[id];
        std::vector<int> dropped;
        const auto drop = [&](const Row& row) {
            dropped.push_back(row.line);
            rows_.erase(rows_.begin() + (&row - rows_.data()));
            trimMargins();
        };
        const auto mayDrop = [&] { return rows_.size() > kMinSide && dropped.size() < kMostHeadings; };
        while (mayDrop() && isWording(rows_.front(), uses))
            drop(rows_.front());
        if (mayDrop() && isColumnNumbers(rows_.front()))
            drop(rows_.front());
        while (mayDrop() && isWording(rows_.back(), uses))
            drop(rows_.back());
        if (!dropped.empty())
            warn(0,
                 fmt::format("passed over as a heading or a note: line {}", fmt::join(dropped, ", line ")));
        return !dropped.empty();
    }

    void dropRowNumbers(bool hadHeading)
    {
        std::vector<ValueId> firsts;
        for (const Row& row : rows_)
            if (!row.cells.empty())
                firsts.push_back(row.cells.front());
        if ((hadHeading || firsts.size() >= kLeastNumbering) && isNumbering(firsts)) {
            dropColumns(1);
            warn(0, "passed over as the rows' numbers: the first column");
        }
    }

    ValueGrid grid_;
    std::vector<Row> rows_;
    std::unordered_map<std::string, ValueId> ids_; // By each spelling.
    std::string spelling_;
    bool hasFlips_ = false;
};

std::optional<WallItem> rangeItem(std::string_view item)
{
    const std::size_t dots = item.find("..");
    const std::size_t cut = dots != std::string_view::npos ? dots : item.find('-', 1);
    if (cut == std::string_view::npos)
        return std::nullopt;
    const std::optional<double> first = numberInCell(trimmed(item.substr(0, cut)));
    const std::optional<double> last = numberInCell(trimmed(item.substr(cut + (cut == dots ? 2 : 1))));
    if (!first || !last)
        return std::nullopt;
    return WallItem{std::string(item),
                    [min = std::min(*first, *last), max = std::max(*first, *last)](const GridValue& value) {
                        const std::optional<double> number = numberInCell(value.name);
                        return number && *number >= min && *number <= max;
                    }};
}

WallItem valueItem(std::string_view item)
{
    return {std::string(item), [name = folded(nameOfValue(item))](const GridValue& value) {
                return folded(value.name) == name;
            }};
}

} // namespace

bool isValueTable(std::string_view text, const std::string& path)
{
    const std::vector<TextRow> rows = textRowsOf(text, path);
    const char separator = separatorOfRows(rows);
    const auto cellsIn = [&](const TextRow& row) {
        int cells = 0;
        bool areValues = true;
        forEachTableCell(row.text, separator, [&](std::string_view cell) {
            cells += cell.empty() ? 0 : 1;
            areValues = areValues && (separator == '\t' || cell.empty() || numberInCell(cell));
        });
        return areValues ? cells : 0;
    };
    const int width = cellsIn(rows.back());
    return width >= kMinSide && cellsIn(rows[rows.size() / 2]) == width &&
           cellsIn(rows[rows.size() / 3]) == width;
}

ValueGrid parseValueTable(std::string_view text, const std::string& path)
{
    return TableReader(text, path).grid();
}

void warnOfOpenWords(const ValueGrid& grid, const std::vector<bool>& isWall, Warnings& warnings)
{
    std::int64_t numbers = 0;
    std::vector<GridValue> words;
    for (std::size_t id = 0; id < isWall.size(); ++id)
        if (numberInCell(grid.values[id].name))
            numbers += grid.values[id].cells;
        else if (!isWall[id])
            words.push_back(grid.values[id]);
    if (!words.empty() && numbers * 5 > grid.cells.size().area() * 4)
        warnings.push_back({{grid.path}, "among its numbers, these are floor: " + listOfValues(words)});
}

std::vector<WallItem> valueItems(std::string_view list, const ValueGrid& grid)
{
    std::vector<WallItem> items;
    for (const std::string_view part : split(list, ',')) {
        const std::string_view item = trimmed(part);
        const std::string name = nameOfValue(item);
        if (item.empty())
            continue;
        if (std::ranges::count(grid.values, name, &GridValue::name) > 0)
            items.push_back({name, [name](const GridValue& value) { return value.name == name; }});
        else if (const std::optional<WallItem> range = rangeItem(item))
            items.push_back(*range);
        else if (item != "none")
            for (const std::string_view word : wordsIn(item))
                items.push_back(rangeItem(word).value_or(valueItem(word)));
    }
    return items;
}

} // namespace warren
