// What new scenarios, species and rules start from: the files in resources/templates.
#pragma once

#include "core/design/draft.h"

#include <string>
#include <vector>

namespace warren {

/// `name` is rock or open.
DesignPtr blankDesign(const std::string& name);

/// `name` is plant, grazer, predator, digger or empty. Returns the new species' name.
std::string addSpeciesFromTemplate(Draft& draft, const std::string& name);

/// Those that the species to start from have.
std::vector<std::string> templateTags();

/// Each is an item for the species' `rules`.
std::vector<Node> ruleTemplatesFor(const Species& species);

/// A starting population that suits the species' kind and tags.
Release usualRelease(const Design& design, SpeciesId species);

/// Writes that release into the scenario, unless something brings the species in already. In solid rock, all
/// but diggers wait for an event. Returns whether it went under `start`.
bool introduceSpecies(Draft& draft, const std::string& name);

} // namespace warren
