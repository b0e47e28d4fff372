#include "core/files/csv.h"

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

} // namespace warren
