// The Farm panel: the orders or one field's card, what the farmhands are doing, the milestones, and the
// ledger with the chart of the yield.
#pragma once

#include "core/farm/play/hand_status.h"
#include "core/farm/state.h"
#include "widgets/editors/forms/design_editor.h"

#include <QTabWidget>

class QListWidget;
class QStackedWidget;
class QTableWidget;
class QVBoxLayout;

namespace warren {

class KeeperGame;
class PlotView;
class RulePanel;

class FarmPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit FarmPanel(KeeperGame& game);

    /// With the form of one of the farmhands' rules open, unless that is -1.
    void showOrders(int rule = -1);

private:
    QWidget* makeOrdersPage();
    QWidget* makeLedgerPage();
    void followDesign();
    void refreshHands();
    void listHands(const std::vector<HandStatus>& statuses);
    void refreshLedger();

    KeeperGame& game_;
    Document& document_;
    DesignEditor editor_;
    QStackedWidget* pages_; // The orders, and the card of a field.
    QVBoxLayout* ordersPlace_;
    RulePanel* orders_ = nullptr;
    std::string group_; // That `orders_` shows.
    QLabel* advice_;
    QListWidget* hands_;
    QTableWidget* ledger_;
    PlotView* chart_;
    std::uint32_t known_ = 0;
    DesignPtr described_; // The design that `ruleTexts_` is of.
    std::vector<std::string> ruleTexts_;
};

} // namespace warren
