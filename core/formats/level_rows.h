// The rows of a level in text, as people save them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warren {

struct TextRow {
    int line = 0;
    std::string_view text; // Without trailing white space.
};

/// The lines from the first that is not blank to the last. Throws InputError if there are none, or far too
/// many.
std::vector<TextRow> textRowsOf(std::string_view text, const std::string& path);

/// The first character of a text as a message should show it, even an invisible one.
std::string firstCharacterOf(std::string_view text);

} // namespace warren
