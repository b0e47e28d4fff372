// What the design digs on four seeds, worked out in the background and started again after each change.
#pragma once

#include "core/analysis/level_metrics.h"
#include "core/language/design.h"
#include "widgets/document/job.h"

#include <QImage>
#include <QWidget>

#include <array>

namespace warren {

class Document;
class PreviewTile;

constexpr int kPreviewSeeds = 4;

/// One seed's level, as far as it has been dug.
struct Glimpse {
    std::uint64_t seed = 0;
    Tick tick = 0;
    bool finished = false;
    bool shrunk = false; // The scenario's own level is too large to dig at a glance.
    QImage picture;      // A pixel a cell.
    LevelMetrics metrics;
};

using Glimpses = std::array<Glimpse, kPreviewSeeds>;

/// It starts work when it is painted, so behind another tab an edit costs nothing.
class Preview : public QWidget {
    Q_OBJECT

public:
    explicit Preview(Document& document, QWidget* parent = nullptr);

    /// Those of the last design, until the first of the present one arrive.
    const Glimpses& glimpses() const { return glimpses_; }
    bool isDigging() const;

    QSize sizeHint() const override { return {800, 170}; }

signals:
    void glimpsed();
    void seedChosen(quint64 seed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void take(Glimpses glimpses);

    Document& document_;
    Job job_;
    DesignPtr dug_; // What the job is digging, or has dug to the end.
    Glimpses glimpses_;
    std::array<PreviewTile*, kPreviewSeeds> tiles_{};
};

} // namespace warren
