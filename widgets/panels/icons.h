// Icons for buttons and lists.
#pragma once

#include "core/language/species.h"

#include <QIcon>

namespace warren {

/// resources/icons/NAME.svg, drawn in black on a 16x16 view box, and shown in the palette's colour for text.
QIcon icon(const QString& name);

/// A species as the map shows it.
QIcon speciesIcon(const Species& species);

} // namespace warren
