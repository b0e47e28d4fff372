// Runs a document again from tick 0, with a revised design.
#pragma once

#include "core/design/floor_order.h"
#include "widgets/document/document.h"

namespace warren {

/// If anything has been painted or placed by hand, it first asks, without waiting, whether to keep that. If
/// the change cannot be made or read, the document emits failed().
void restartRevised(Document& document, QWidget* parent, const QString& label,
                    const std::function<void(Draft&)>& change = {});

/// The same, for one of the edits of floor_edits.h. What was done by hand follows its floor. `then` is called
/// once the run has been restarted, if it is.
void restartWithFloors(Document& document, QWidget* parent, const QString& label,
                       const std::function<FloorOrder(Draft&, const Design&)>& change,
                       const std::function<void()>& then);

void restartWithSeed(Document& document, QWidget* parent, std::uint64_t seed);

} // namespace warren
