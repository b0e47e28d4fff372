#include "core/history/gesture.h"

#include "core/history/history_state.h"

namespace warren {
namespace {

/// Undoing an edit takes the rest of its branch with it, and redoing it brings all of that back.
bool followsOn(std::span<const Receipt> receipts, std::size_t index)
{
    const AppliedEdit& edit = *receipts[index];
    return index > 0 && edit.from == edit.onto && edit.onto == receipts[index - 1]->onto;
}

} // namespace

void undoGesture(History& history, std::span<const Receipt> receipts)
{
    for (std::size_t index = receipts.size(); index-- > 0;)
        if (!followsOn(receipts, index))
            history.undo(receipts[index]);
}

void redoGesture(History& history, std::span<const Receipt> receipts)
{
    for (std::size_t index = 0; index < receipts.size(); ++index)
        if (!followsOn(receipts, index) || index + 1 == receipts.size())
            history.redo(receipts[index]);
}

} // namespace warren
