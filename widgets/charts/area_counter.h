// The counts in areas that the user has asked for, kept up to date with a document.
#pragma once

#include "widgets/charts/area_count.h"
#include "widgets/charts/run_plots.h"
#include "widgets/document/job.h"

namespace warren {

class Document;

/// It also counts the open cells, which give a chart something to show while its populations are flat.
class AreaCounter : public QObject {
    Q_OBJECT

public:
    /// What the worker finds for a chart.
    struct Report {
        std::vector<CountedLine> lines;
        std::function<void(JobLink&)> replay; // Fills gaps in them, if there are any.
    };
    using Question = std::function<Report(History&, const Chart&, const Design&)>;

    AreaCounter(Document& document, QObject* parent);

    /// Those on a floor, or on kAllFloors, of the species that the design knows.
    std::vector<AreaCount> counts(const Design& design, int floor = kAllFloors) const;
    bool has(const AreaCount& count) const;
    /// Starts a count, or stops it.
    void setCounted(const AreaCount& count, bool counted);

    /// For the worker to answer along with a chart. Pass its report to take().
    Question question(int buckets, int floor);
    std::vector<CountedLine> take(Report report);

signals:
    /// A chart should ask again.
    void changed();
    void started(const warren::AreaCount& count);

private:
    struct Entry {
        std::shared_ptr<CountRecord> record;
        std::string species; // Its id may be another after a restart.
    };

    void startAgain();
    /// After any record has come or gone.
    void watchRun();

    Document& document_;
    std::vector<Entry> entries_;
    std::shared_ptr<CountRecord> openCells_;
    bool mayReplayUnasked_ = true; // Until a replay of this run fails.
    Job replay_;
};

} // namespace warren
