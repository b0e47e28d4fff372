// The menu and the button that count a species in a selection or a zone.
#pragma once

#include "app/window/main_window.h"

namespace warren {

class AreaCounter;
class ChartTabs;
class Timeline;

void offerCounts(MainWindow& window, ChartTabs* charts, Timeline* timeline, AreaCounter* counter);

} // namespace warren
