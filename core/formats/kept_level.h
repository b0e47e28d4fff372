// A level file as a design holds it: one text, which needs no other file and fits any revision of the design.
#pragma once

#include "core/formats/level_signs.h"
#include "core/language/drawn_level.h"

namespace warren {

/// The name of the source for a scenario's `level`: that of its file, and on a second line any walls. Throws
/// InputError.
std::string levelNameOf(const Node& level);
/// The file of a source of that name.
std::string levelPathIn(const std::string& folder, const std::string& name);

/// These throw InputError.
Source levelSource(const std::string& name, const std::string& path, Warnings& warnings);
DrawnLevel levelIn(const Source& source, const Design& design, Warnings& warnings);

/// Rows, or JSON if it has kinds or contents.
std::string keptText(const DrawnLevel& drawn);
bool isKeptJson(std::string_view text);

/// As a scenario of this design would draw it.
std::string drawnTextOf(const Source& source, const Design& design);

} // namespace warren
