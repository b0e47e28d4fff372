// Edits of a design that starts from an imported level. Everything here throws InputError.
#pragma once

#include "core/design/draft.h"

namespace warren {

/// A floor's starting level as a scenario holds it under `level`: rows, or JSON if there is more than
/// terrain.
std::string startingTextOf(const Design& design, int floor = 0);

/// Takes out the scenario's markers that the import has overruled, since they would win over its `level`.
void removeOverruledMarkers(Draft& draft, const Design& design);

/// Makes the import the `level` of the scenario or of its floors.
void drawImportInside(Draft& draft, const Design& design);

void forgetImportedMarker(Settings& settings, int floor, const std::string& name);

/// Makes the levels that know a species, a terrain or a vault by its name follow. No file is changed.
void renameInImports(Draft& draft, Source::Kind kind, const std::string& from, const std::string& to);

} // namespace warren
