// What the experiments' windows share: a form on the left, results on the right, and Run and Stop below.
#pragma once

#include "core/experiments/chosen_run.h"
#include "widgets/charts/plot.h"
#include "widgets/document/job.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QSpinBox;
class QSplitter;
class QVBoxLayout;

namespace warren {

class Document;
class PlotView;
class ProgressStrip;

/// Writes a table as it stood when this was made, on any thread. Throws SaveError.
using TableWriter = std::function<void(const std::string& path)>;

class ExperimentWindow : public QDialog {
    Q_OBJECT

public:
    bool isRunning() const { return running_; }
    /// The line beside the progress bar.
    QString status() const;

signals:
    void runChosen(const warren::ChosenRun& run);
    /// `name` has no extension.
    void tableWanted(const QString& name, const warren::TableWriter& write);
    void chartWanted(const QString& name, const warren::Plot& plot);

protected:
    /// The work's line to the window, for any thread.
    class Feed {
    public:
        Feed(ExperimentWindow& window, JobLink& link, std::shared_ptr<std::atomic<bool>> stop)
            : window_(window), link_(link), stop_(std::move(stop))
        {
        }
        /// Returns false once the work should stop.
        bool report(double fraction) { return link_.report(fraction) && !*stop_; }
        /// Runs `take` on the window's thread. showResults() follows soon.
        void post(std::function<void()> take);

    private:
        ExperimentWindow& window_;
        JobLink& link_;
        std::shared_ptr<std::atomic<bool>> stop_;
    };

    ExperimentWindow(Document& document, const QString& title, QWidget* parent);

    /// Brings the form up to date.
    virtual void showDesign(const Design& design) = 0;
    /// Reads the form, throws InputError if it is wrong, and otherwise calls launch().
    virtual void start(const Origin& origin) = 0;
    /// Shows what has come in so far, and returns a line on it.
    virtual QString showResults() = 0;

    /// `work` holds only copies, and touches the window only in what it posts.
    void launch(std::function<void(Feed&)> work, bool mayEndEarly = false);

    Document& document() const { return document_; }
    QFormLayout& form() const { return *form_; }
    /// Below the form. One with a heading is reached by the heading's mnemonic.
    void addPanel(QWidget* panel, int stretch = 0, const QString& heading = {});
    /// On the right, one above the other. Call it after the form and the panels, and before addButton().
    void setResults(QWidget* charts, QWidget* table);
    QSpinBox* addNumber(const QString& name, const QString& label, const QString& tip, Range range,
                        int value);
    /// It follows the scenario's ticks until the user changes it.
    QSpinBox* addTicks();
    /// It shows only for a dungeon, and goes up to its last floor.
    QSpinBox* addFloor(const QString& label, const QString& tip, int least);
    void addSeeds(int count);
    std::vector<std::uint64_t> seeds() const;
    QSpinBox& seedCount() const { return *seedCount_; }
    /// It is disabled at first.
    QPushButton* addButton(const QString& name, const QString& text, const QString& tip,
                           std::function<void()> press);

    void setStatus(const QString& text);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followDesign();
    void runOrStop();
    void startFrom(Origin origin, bool leavesOutHandwork);
    void setRunning(bool running);

    Document& document_;
    DesignPtr shownDesign_;
    Job job_;
    std::shared_ptr<std::atomic<bool>> stop_;
    bool running_ = false;
    QString remark_; // Follows the status of the current experiment.
    QTimer redraw_;

    QSplitter* halves_;
    QVBoxLayout* panels_;
    QFormLayout* form_;
    QHBoxLayout* buttons_;
    QComboBox* from_;
    QSpinBox* ticks_ = nullptr;
    QSpinBox* floor_ = nullptr;
    QSpinBox* seedCount_ = nullptr;
    QSpinBox* firstSeed_ = nullptr;
    ProgressStrip* strip_;
    QPushButton* run_;
};

} // namespace warren
