// Runs a document again from tick 0, with a revised design.
#pragma once

#include "core/design/draft.h"
#include "widgets/document/document.h"

namespace warren {

/// If anything has been painted or placed by hand, it first asks, without waiting, whether to keep that. If
/// the change cannot be made or read, the document emits failed().
void restartRevised(Document& document, QWidget* parent, const QString& label,
                    const std::function<void(Draft&)>& change = {});

void restartWithSeed(Document& document, QWidget* parent, std::uint64_t seed);

} // namespace warren
