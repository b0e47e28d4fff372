#include "core/formats/grid/signs.h"

#include "core/analysis/cell_groups.h"
#include "core/formats/level_rows.h"
#include "core/io/text.h"
#include "core/language/level_size.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>

namespace warren {
namespace {

constexpr std::string_view kOutsideName = "outside";
constexpr ValueId kSpaceId = 0;

/// Such as what follows a sign to draw it as an emoji.
bool takesNoCell(char32_t sign)
{
    return (sign >= 0x300 && sign <= 0x36F) || (sign >= 0x200B && sign <= 0x200F) ||
           (sign >= 0xFE00 && sign <= 0xFE0F) || sign == 0xFEFF;
}

std::string nameOfSign(char32_t sign, std::string_view spelling)
{
    if (sign == ',')
        return "comma";
    if (isSpace(sign))
        return "space";
    return isVisible(sign) ? std::string(spelling) : fmt::format("U+{:04X}", std::uint32_t{sign});
}

class SignReader {
public:
    explicit SignReader(ValueGrid& grid) : grid_(grid) { grid_.add("space", ' '); }

    std::vector<ValueId> cellsOf(const TextRow& row)
    {
        constexpr std::size_t kTabWidth = 8;
        std::vector<ValueId> cells;
        for (std::string_view rest = row.text; !rest.empty();) {
            const std::string_view from = rest;
            const char32_t sign = takeCharacter(rest);
            if (ids_[sign] != kSpaceId) {
                cells.push_back(ids_[sign]);
            } else if (sign == '\t') {
                firstTab = firstTab == 0 ? row.line : firstTab;
                cells.resize((cells.size() / kTabWidth + 1) * kTabWidth, kSpaceId);
            } else if (sign == ' ' || isSpace(sign)) {
                cells.push_back(kSpaceId);
            } else if (!takesNoCell(sign)) {
                cells.push_back(enrol(sign, from.substr(0, from.size() - rest.size()),
                                      {grid_.path, row.line, static_cast<int>(cells.size()) + 1}));
            }
            if (cells.size() > kMaxSide)
                throw InputError({grid_.path, row.line}, fmt::format("a row has at most {} cells", kMaxSide));
        }
        return cells;
    }

    int firstTab = 0;

private:
    ValueId enrol(char32_t sign, std::string_view spelling, const Place& place)
    {
        if (sign == 0xFFFD)
            throw InputError(place, "this is not UTF-8; convert the file, as 'iconv -f cp437 -t utf8' does "
                                    "one in the signs of DOS");
        if (sign == '\x1b')
            throw InputError(place, "this is a terminal's code, as for a colour; save the map as plain text");
        return ids_[sign] = grid_.add(nameOfSign(sign, spelling), sign);
    }

    ValueGrid& grid_;
    std::vector<ValueId> ids_ = std::vector<ValueId>(0x110000, kSpaceId);
};

/// A comment, or a line with a word in it.
bool looksLikeCaption(const TextRow& row)
{
    const auto isWord = [](std::string_view word) {
        word = word.substr(0, word.find_first_of(":,"));
        const auto isLetter = [](unsigned char next) { return std::isalpha(next) != 0; };
        return word.size() > 2 && word.size() < 20 && std::ranges::all_of(word, isLetter) &&
               std::set(word.begin(), word.end()).size() > 2;
    };
    return row.text.starts_with("; ") || std::ranges::any_of(wordsIn(row.text.substr(0, 80)), isWord);
}

void warnOfCaptions(std::span<const TextRow> rows, ValueGrid& grid)
{
    const std::int64_t captions = std::ranges::count_if(rows, looksLikeCaption);
    if (captions > 0 && captions * 2 <= std::ssize(rows))
        grid.warnings.push_back(
            {{grid.path, std::ranges::find_if(rows, looksLikeCaption)->line},
             fmt::format("this looks like a caption, and is read as a row of cells; delete what is not "
                         "part of the map ({} like this)",
                         counted(captions, "line"))});
}

/// The spaces that reach the edge get a value of their own.
void partOutside(ValueGrid& grid)
{
    const Size size = grid.cells.size();
    const auto isEdge = [&](Point cell) {
        return cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1;
    };
    std::vector<Point> edge;
    forEachCell(wholeOf(size), [&](Point cell) {
        if (grid.cells[cell] == kSpaceId && isEdge(cell))
            edge.push_back(cell);
    });
    if (edge.empty())
        return;
    const CellGroups regions = groupsOf(cellsWhere(grid.cells, [](ValueId id) { return id == kSpaceId; }));
    std::vector<bool> isOutside(regions.list.size());
    for (const Point cell : edge)
        isOutside[regions.indexAt[cell]] = true;
    const ValueId outside = grid.add(std::string(kOutsideName), ' ');
    forEachCell(wholeOf(size), [&](Point cell) {
        if (grid.cells[cell] == kSpaceId && isOutside[regions.indexAt[cell]])
            grid.cells[cell] = outside;
    });
}

WallItem signItem(char32_t sign, std::string_view spelling)
{
    return {nameOfSign(sign, spelling),
            [code = isSpace(sign) ? U' ' : sign](const GridValue& value) { return value.code == code; }};
}

std::optional<WallItem> signItemNamed(std::string_view word)
{
    if (word == "space" || word == "comma")
        return signItem(word == "space" ? ' ' : ',', {});
    if (word == kOutsideName)
        return WallItem{std::string(word), [](const GridValue& value) { return value.name == kOutsideName; }};
    std::uint32_t code = 0;
    if (word.size() > 5 && word.starts_with("U+") &&
        std::from_chars(word.begin() + 2, word.end(), code, 16).ptr == word.end() && code <= 0x10FFFF)
        return signItem(code, word);
    return std::nullopt;
}

/// Returns how many there were.
int addSigns(std::vector<WallItem>& items, std::string_view signs)
{
    const std::size_t before = items.size();
    while (!signs.empty()) {
        const std::string_view from = signs;
        if (const char32_t sign = takeCharacter(signs); !takesNoCell(sign))
            items.push_back(signItem(sign, from.substr(0, from.size() - signs.size())));
    }
    return static_cast<int>(items.size() - before);
}

bool isSpacedOut(std::string_view list)
{
    const std::vector<std::string_view> parts = split(list, ' ');
    return parts.size() > 1 && std::ranges::all_of(parts, [](std::string_view part) {
               return !part.empty() && takeCharacter(part) != ',' && part.empty();
           });
}

} // namespace

ValueGrid parseSignGrid(std::string_view text, const std::string& path)
{
    const std::vector<TextRow> lines = textRowsOf(text, path);
    ValueGrid grid{ValueGrid::Of::Signs, path};
    SignReader reader(grid);
    std::vector<std::vector<ValueId>> rows(lines.size());
    std::ranges::transform(lines, rows.begin(), [&](const TextRow& line) { return reader.cellsOf(line); });
    const std::size_t width = std::ranges::max_element(rows, {}, &std::vector<ValueId>::size)->size();
    const Size size = checkedLevelSize(static_cast<std::int64_t>(width), std::ssize(rows), {path});

    // Editors trim spaces from the ends of rows.
    grid.cells = Grid<ValueId>(size, kSpaceId);
    for (int y = 0; y < size.height; ++y)
        std::ranges::copy(rows[y], &grid.cells[{0, y}]);
    partOutside(grid);
    grid.count();
    if (reader.firstTab != 0)
        grid.warnings.push_back(
            {{path, reader.firstTab}, "a tab is read as spaces up to every eighth column"});
    warnOfCaptions(lines, grid);
    return grid;
}

std::vector<WallItem> signItems(std::string_view list, const ValueGrid& grid, Warnings& warnings)
{
    const auto holds = [&](char32_t sign) {
        return std::ranges::count(grid.values, sign, &GridValue::code) > 0;
    };
    const std::vector<std::string_view> parts = split(list, ',');
    std::vector<WallItem> items;
    bool hasRun = false;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        std::string_view part = parts[index];
        if (index > 0 && part.size() > 1 && part.front() == ' ')
            part.remove_prefix(1);
        if (const std::optional<WallItem> named = signItemNamed(trimmed(part)))
            items.push_back(*named);
        else if (part != "none")
            hasRun |= addSigns(items, part.empty() ? "," : part) > 1;
    }
    if (hasRun && parts.size() > 1 && holds(',') && std::ranges::count(items, "comma", &WallItem::name) == 0)
        warnings.push_back(
            {{grid.path}, "the commas in --walls only part its signs; add 'comma' if that is a wall"});
    if (isSpacedOut(list) && holds(' '))
        warnings.push_back(
            {{grid.path}, "the space in --walls is a wall too; part signs with commas if it is not"});
    return items;
}

void warnOfOpenOutside(const ValueGrid& grid, const std::vector<bool>& isWall, Warnings& warnings)
{
    const auto outside = std::ranges::find(grid.values, kOutsideName, &GridValue::name);
    if (outside != grid.values.end() && !isWall[outside - grid.values.begin()])
        warnings.push_back({{grid.path},
                            fmt::format("the blank around the map ({}) is floor; add 'outside' to --walls to "
                                        "make it rock",
                                        counted(outside->cells, "cell"))});
}

} // namespace warren
