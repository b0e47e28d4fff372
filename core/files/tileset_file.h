// Writes the tileset that goes beside a Tiled map, but never over art that the user has drawn on it.
#pragma once

#include <string>
#include <string_view>

namespace warren {

/// Returns false, and writes nothing, if a file is there that is not as Warren wrote it. Throws SaveError.
[[nodiscard]] bool saveTileset(const std::string& path, std::string_view png);

} // namespace warren
