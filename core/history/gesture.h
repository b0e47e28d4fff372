// Undoes and redoes the many edits of one drag for the cost of one.
#pragma once

#include "core/history/history.h"

namespace warren {

/// The receipts are of edits that followed one another, oldest first.
void undoGesture(History& history, std::span<const Receipt> receipts);
void redoGesture(History& history, std::span<const Receipt> receipts);

} // namespace warren
