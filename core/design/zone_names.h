// Makes one name one zone, however its accents were typed.
#pragma once

#include "core/rules/node.h"

namespace warren {

/// Puts each zone's name in a tree into Unicode's composed form. Other values keep their bytes, as a path
/// must.
void composeZoneNames(Node& tree);

} // namespace warren
