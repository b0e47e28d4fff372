// Reads designs from YAML, on disk or shipped. Everything here throws InputError for a bad file.
#pragma once

#include "core/language/design.h"

#include <string>

namespace warren {

/// Opens a shipped scenario by name, or a scenario file by path. The files that it names are looked for
/// beside it, then among the shipped ones.
DesignPtr openDesign(const std::string& nameOrPath, const Settings& settings = {});

/// Reads a design from these texts alone, as a snapshot must. Numbers in the roster keep their meaning.
DesignPtr restoreDesign(const Sources& sources, const Settings& settings, const Roster& roster = {});

/// Reads edited texts, and fetches any file that they newly name, as openDesign does. `folder` is the
/// scenario's, if that has been saved since its path was set.
DesignPtr reviseDesign(const Sources& sources, const Settings& settings, const Roster& roster = {},
                       const std::string& folder = {});

/// Reads a species, rule group or part inside a made-up scenario, and a scenario as it is.
DesignPtr openAnyFile(const std::string& path);

} // namespace warren
