// The analysis of the level at the playhead: its figures, and switches for what is drawn over the map.
#pragma once

#include "widgets/document/job.h"
#include "widgets/levels/analysis_overlay.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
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
    const std::shared_ptr<const Findings>& analysis() const { return analysis_; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Subject {
        Site site;
        int floor = 0;
    };
    struct Row {
        QCheckBox* shown = nullptr;
        QLabel* figure = nullptr;
        QToolButton* next = nullptr;
        std::size_t visits = 0;

        void setVisible(bool visible) const;
    };

    QLayout* makeRows();
    void refresh();
    void analyse(Subject subject);
    void showAnalysis(std::shared_ptr<const Findings> analysis);
    void showRows();
    void showContents();
    void visitNext(Finding finding);

    QPointer<MapView> map_;
    AnalysisOverlay overlay_;
    Job job_;
    Refresher* refresher_;
    std::array<Row, kFindings> rows_;
    QLabel* ending_;
    QLabel* heading_;
    QLabel* warnings_;
    QTreeWidget* contents_;
    QTreeWidget* figures_;
    std::shared_ptr<const Subject> subject_;
    std::shared_ptr<const Findings> analysis_;
    bool behind_ = false; // The level may have changed while the job ran.
};

} // namespace warren
