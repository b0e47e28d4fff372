// What the benchmarks of the window share.
#pragma once

#include "app/window/main_window.h"

namespace warren::bench {

void processUntil(const std::function<bool()>& done);
void showAndDraw(MainWindow& window, QSize size);

/// 2048x2048, with grass on every cell and a creature on one in seven: far more to draw than any dungeon.
DesignPtr crowdedField();

/// The longest gap, in milliseconds, between the beats of a timer that should beat every millisecond.
double longestPause(const std::function<void()>& start, const std::function<bool()>& done);

} // namespace warren::bench
