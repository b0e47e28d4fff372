// The overlays that explain a run by colouring its cells.
#pragma once

#include "widgets/document/frame.h"

namespace warren {

/// How thickly the species stands around each cell now.
TintPtr rangeTint(const Species& species, SpeciesId id);
/// How many creatures have been eaten on each cell.
TintPtr killsTint();
/// When each open cell was dug.
TintPtr digTimeTint();
/// The cells whose terrain and surroundings suit the species.
TintPtr habitatTint(const Species& species, SpeciesId id);
/// The cells in a creature's line of sight.
TintPtr sightTint(const Design& design, SpeciesId id, CreatureId creature);
/// A field, a memory or an inherited trait, by one of overlaysOf().
TintPtr numberTint(const Design& design, const std::string& name);
/// That of the scenario's `overlay`, or null.
TintPtr usualTint(const Design& design);
/// Colours nothing, and shows what has to be selected first.
TintPtr promptTint(const QString& title, const QString& prompt);

} // namespace warren
