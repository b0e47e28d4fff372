// Searches for traits under which the ticked species survive, and offers them as one edit.
#pragma once

#include "core/experiments/balance.h"
#include "widgets/experiments/experiment_window.h"

#include <map>

class QListWidget;

namespace warren {

class RunTable;
class TraitPicker;

class BalanceWindow : public ExperimentWindow {
    Q_OBJECT

public:
    explicit BalanceWindow(Document& document, QWidget* parent = nullptr);

protected:
    void showDesign(const Design& design) override;
    void start(const Origin& origin) override;
    QString showResults() override;

private:
    void showChanges();
    void apply(bool restart);

    std::map<QString, bool> chosenToKeep_; // What the user has ticked or unticked.
    Balance balance_;
    std::optional<BalanceResult> result_;
    QString doing_;

    QSpinBox* ticks_;
    QSpinBox* rounds_;
    TraitPicker* traits_;
    QListWidget* keep_;
    PlotView* survival_;
    RunTable* changes_;
    QPushButton* apply_;
    QPushButton* applyAndRestart_;
};

} // namespace warren
