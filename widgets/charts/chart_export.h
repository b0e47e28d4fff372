// Saves charts to publish, on white with labels and axis titles. It needs a QApplication and no window.
#pragma once

#include "core/history/food_web.h"
#include "core/language/design.h"
#include "widgets/charts/plot.h"

#include <QSize>

#include <string>

namespace warren {

constexpr QSize kChartSize{960, 540}; // A PNG has twice as many pixels each way.

/// Throws InputError unless the extension is png, svg, pdf or csv. Lets a command refuse before it runs.
void checkChartPath(const std::string& path);

/// The extension picks the format. These throw InputError or SaveError.
void saveChart(const Plot& plot, const std::string& path, QSize size = kChartSize);
void saveChart(const FoodWeb& web, const Design& design, const std::string& path, QSize size = kChartSize,
               const QString& afterTitle = {});

} // namespace warren
