#include "core/formats/csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <set>

namespace warren {

std::string csvText(std::string_view text)
{
    const bool quoted = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    std::string cell = quoted ? "\"" : "";
    if (text.find_first_of("=+-@\t\r") == 0)
        cell += '\'';
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return quoted ? cell + '"' : cell;
}

std::string csvHeading(const std::vector<std::string>& names)
{
    std::set<std::string> wanted;
    for (const std::string& name : names)
        wanted.insert(csvText(name));
    std::set<std::string> used;
    std::vector<std::string> cells;
    for (const std::string& name : names) {
        std::string cell = csvText(name);
        for (int number = 2; used.contains(cell) || (number > 2 && wanted.contains(cell)); ++number)
            cell = csvText(fmt::format("{}_{}", name, number));
        used.insert(cells.emplace_back(cell));
    }
    return fmt::to_string(fmt::join(cells, ","));
}

} // namespace warren
