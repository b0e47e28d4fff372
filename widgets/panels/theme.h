// The colours of the whole application.
#pragma once

namespace warren {

/// The settings store these numbers.
enum class Theme { System = 0, Light = 1, Dark = 2 };

/// Call it once, before any widget is made.
void installStyle();

void applyTheme(Theme theme);

} // namespace warren
