// Sets up and runs an invasion trial, on the open design and on other scenarios to compare it with.
#pragma once

#include "widgets/experiments/experiment_window.h"

class QListWidget;
class QTabWidget;

namespace warren {

class RunTable;
struct RunColumn;

class InvasionWindow : public ExperimentWindow {
    Q_OBJECT

public:
    explicit InvasionWindow(Document& document, QWidget* parent = nullptr);

    /// Adds a scenario file to the list, ticked.
    void addScenario(const QString& path);

signals:
    void scenarioWanted();

protected:
    void showDesign(const Design& design) override;
    void start(const Origin& origin) override;
    QString showResults() override;

private:
    void makeResults();
    void list(const DesignPtr& design, Qt::CheckState state);
    void showScenarios();
    std::vector<Trial> trialsInForm(const Origin& origin) const;
    std::vector<RunColumn> columns(std::span<const Trial> trials) const;
    const InvasionRun& runIn(int row) const;

    std::vector<DesignPtr> others_; // One for each row of the list.
    Job reading_;
    std::vector<Trial> trials_;
    std::vector<std::pair<std::size_t, std::int64_t>> rows_; // The indices of a trial and of a seed.

    QComboBox* invader_;
    QSpinBox* count_;
    QSpinBox* established_;
    QSpinBox* at_;
    QSpinBox* releaseFloor_;
    QSpinBox* until_;
    QComboBox* without_;
    QListWidget* scenarios_;
    QTabWidget* tabs_;
    PlotView* resistance_;
    PlotView* curves_;
    RunTable* table_;
    QPushButton* exportTable_;
    QPushButton* exportChart_;
};

} // namespace warren
