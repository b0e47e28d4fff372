// Writes a design as YAML that gives the same run as the design does, settings included. Throws InputError.
#pragma once

#include "core/design/draft.h"

#include <functional>
#include <set>

namespace warren {

/// One scenario that holds every species, rule group, part and level, with their comments.
std::string bundledDesign(const Design& design);

/// What has to be written for a design to be opened from a path.
struct ScenarioText {
    std::string scenario;
    /// The files that the scenario will open, as they will be. All else is shipped, or inside it.
    std::vector<Source> linked;
    std::vector<Source> toWrite; // Those of them that are new or changed.
    std::set<SourceId> inside;
};

/// Whether the file at a path may be given this source's new text.
using MayRewrite = std::function<bool(const Source& source, const std::string& path)>;

/// A name stays a name where it will lead to the same text. Any other file goes inside the scenario, so that
/// no new one can change what its neighbours open. A large level gets a file of its own.
ScenarioText scenarioTextFor(const Design& design, const std::string& path, const MayRewrite& mayRewrite);

} // namespace warren
