#include "core/formats/csv_reading.h"

#include "core/io/text.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace warren {
namespace {

std::vector<std::string> cellsOfLine(std::string_view line, char separator)
{
    std::vector<std::string> cells;
    forEachCsvCell(line, separator, [&](std::string_view cell) {
        if (!cell.empty() || !cells.empty())
            cells.emplace_back(cell);
    });
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

/// What follows the first cell of a heading, or 0 if the line is not that heading.
char separatorAfter(std::string_view first, std::string_view line)
{
    line = {std::ranges::find_if(line, [](unsigned char next) { return std::isalnum(next) != 0; }),
            line.end()};
    const std::size_t next = line.find_first_not_of("\" ", first.size());
    return line.starts_with(first) && next < line.size() && line.find_first_of(",;\t", next) == next
               ? line[next]
               : '\0';
}

} // namespace

void forEachCsvCell(std::string_view line, char separator, const CsvCellVisit& visit)
{
    std::string cell;
    const auto endCell = [&] {
        visit(trimmed(cell));
        cell.clear();
    };
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (quoted && line.substr(at).starts_with("\"\""))
            cell += line[++at];
        else if (line[at] == '"')
            quoted = !quoted;
        else if (line[at] == separator && !quoted)
            endCell();
        else
            cell += line[at];
    }
    endCell();
}

void forEachCsvRow(std::string_view bytes, std::string_view first, const CsvRowVisit& visit)
{
    std::string converted;
    const std::string text = withUnixLineEnds(utf8Of(bytes, converted));
    char separator = '\0';
    int number = 0;
    for (std::size_t from = 0, end = 0; from < text.size(); from = end + 1) {
        end = std::min(text.find('\n', from), text.size());
        const std::string_view line = std::string_view(text).substr(from, end - from);
        ++number;
        separator = separator == '\0' ? separatorAfter(first, line) : separator;
        if (separator == '\0')
            continue;
        if (std::vector<std::string> cells = cellsOfLine(line, separator); !cells.empty())
            visit(number, std::move(cells));
    }
}

} // namespace warren
