// A plot over the ticks of a run, which shows the playhead and lets the user seek and choose a span.
#pragma once

#include "core/world/units.h"
#include "widgets/charts/plot_view.h"

namespace warren {

class TimeChart : public PlotView {
    Q_OBJECT

public:
    explicit TimeChart(Detail detail, QWidget* parent = nullptr);

    void setPlayhead(Tick tick);
    void setSpan(std::optional<Range> span);

signals:
    /// The axis may reach past the end of the run, and so may these.
    void seekRequested(warren::Tick tick);
    void spanChosen(std::optional<warren::Range> span);

protected:
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Tick tickAt(QPointF position) const;

    Tick playhead_ = 0;
    std::optional<Range> span_;
    std::optional<Tick> spanStart_; // Set if the last press began a span.
    bool seeks_ = false;            // Whether it went to a tick.
};

} // namespace warren
