// Turns a change to a design's texts into an edit of the running document.
#pragma once

#include "core/files/draft.h"
#include "widgets/document/document.h"

namespace warren {

/// Applies the revised design at the playhead as a step to undo, unless nothing has changed. If the change
/// cannot be made or read, the document emits failed() and the result is false.
bool revise(Document& document, const QString& label, const std::function<void(Draft&)>& change,
            Gesture gesture = kNoGesture);

/// Reruns the revised design from tick 0. If anything has been painted or placed by hand, it first asks,
/// without waiting, whether to keep that. Failures are reported likewise.
void restartRevised(Document& document, QWidget* parent, const QString& label,
                    const std::function<void(Draft&)>& change = {});

} // namespace warren
