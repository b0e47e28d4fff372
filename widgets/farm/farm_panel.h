// The Farm panel: the orders, what each farmhand is doing, and the ledger with the chart of the yield.
#pragma once

#include "core/farm/state.h"
#include "widgets/editors/forms/design_editor.h"

#include <QTabWidget>

class QListWidget;
class QTableWidget;
class QVBoxLayout;

namespace warren {

class PlotView;
class RulePanel;

class FarmPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit FarmPanel(Document& document);

    void showOrders() { setCurrentIndex(0); }

private:
    QWidget* makeOrdersPage();
    QWidget* makeLedgerPage();
    void followDesign();
    void refreshHands();
    void refreshLedger();

    Document& document_;
    DesignEditor editor_;
    QVBoxLayout* ordersPlace_;
    RulePanel* orders_ = nullptr;
    std::string group_; // That `orders_` shows.
    QLabel* advice_;
    QListWidget* hands_;
    QTableWidget* ledger_;
    PlotView* chart_;
    std::vector<Zone> zones_;
    std::uint32_t known_ = 0;
    DesignPtr described_; // The design that `ruleTexts_` is of.
    std::vector<std::string> ruleTexts_;
};

} // namespace warren
