// Offers the unsaved work of windows that did not close properly.
#pragma once

namespace warren {

class MainWindow;

/// Returns false, and shows nothing, if there is none. What the user gives no answer on is offered again.
bool offerRecovery(MainWindow& window);

} // namespace warren
