// The analysis of the level at the playhead: its figures, and switches for what is drawn over the map.
#pragma once

#include "widgets/document/job.h"
#include "widgets/levels/analysis_overlay.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace warren {

class MapView;
class Refresher;

/// It analyses, and draws over the map, only while it is visible.
class LevelPanel : public QWidget {
public:
    explicit LevelPanel(MapView& map, QWidget* parent = nullptr);

    /// Null until the first is ready.
    const std::shared_ptr<const LevelAnalysis>& analysis() const { return analysis_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Subject {
        Level level;
        std::vector<Marker> markers;
    };
    struct Row {
        QLabel* figure = nullptr;
        QToolButton* next = nullptr;
        std::size_t visits = 0;
    };

    QLayout* makeRows();
    void refresh();
    void analyse(Subject subject);
    void showAnalysis(std::shared_ptr<const LevelAnalysis> analysis);
    void visitNext(Finding finding);

    QPointer<MapView> map_;
    AnalysisOverlay overlay_;
    Job job_;
    Refresher* refresher_;
    std::array<Row, kFindings> rows_;
    QLabel* warnings_;
    QTreeWidget* figures_;
    std::shared_ptr<const Subject> subject_;
    std::shared_ptr<const LevelAnalysis> analysis_;
    bool behind_ = false; // The level may have changed while the job ran.
};

} // namespace warren
