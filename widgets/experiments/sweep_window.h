// Sets up and runs a sweep, and shows its table, mean curves and heat map.
#pragma once

#include "core/experiments/sweep_results.h"
#include "widgets/experiments/experiment_window.h"

class QLabel;
class QTabWidget;

namespace warren {

class MeasurePicker;
class RunTable;
class TraitPicker;

/// A sweep that was stopped, or lost in a crash, goes on from its finished runs when it is run again.
class SweepWindow : public ExperimentWindow {
    Q_OBJECT

public:
    explicit SweepWindow(Document& document, QWidget* parent = nullptr);

protected:
    void showDesign(const Design& design) override;
    void start(const Origin& origin) override;
    QString showResults() override;

private:
    void makeResults();
    Sweep sweepInForm(const Origin& origin) const;
    void showSize();
    void listChoices();
    void showChart();
    void chooseCell(int column, int row);

    std::unique_ptr<SweepResults> results_;
    std::vector<SweepOutcome> outcomes_;

    QSpinBox* ticks_;
    TraitPicker* traits_;
    MeasurePicker* measures_;
    QSpinBox* measuredFloor_ = nullptr;
    QLabel* size_;
    QTabWidget* tabs_;
    PlotView* curves_;
    QComboBox* species_;
    QComboBox* curveTrait_;
    PlotView* heatMap_;
    QComboBox* outcome_;
    QComboBox* across_;
    QComboBox* up_;
    RunTable* table_;
    QPushButton* exportTable_;
    QPushButton* exportChart_;
};

} // namespace warren
