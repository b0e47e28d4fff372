// Says what was probably meant by a command line that the parser refuses.
#pragma once

#include "app/commands/common/command.h"

#include <optional>
#include <span>

namespace warren {

/// `words` are the arguments after the program's name. Nothing if the parser's own message will do.
std::optional<std::string> typoIn(std::span<const std::string> words, std::span<const Command> commands);

/// For a word that is close to a command's name, and names no scenario or file.
std::optional<std::string> misspeltCommand(const std::string& word, std::span<const Command> commands);

} // namespace warren
