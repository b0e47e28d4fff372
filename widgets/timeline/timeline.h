// The scrubber over a whole run, with a mark for each extinction, event and edit.
#pragma once

#include "core/history/chart.h"
#include "core/language/design.h"

#include <QWidget>

#include <optional>

namespace warren {

/// Keys: arrows step a tick (with Ctrl, to the next mark), Page Up and Down a tenth, Home and End all the
/// way.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

    /// Takes the run's first and last ticks and its milestones.
    void setChart(const Chart& chart, DesignPtr design);
    void setPlayhead(Tick tick);
    void setSpan(std::optional<Range> span);

    /// Lines the track up with a chart of the same width: pass ChartTabs' axisTicks() and axisMargins().
    void shareAxis(Range ticks, QMargins margins);

    int pixelAt(Tick tick) const;
    /// What the tooltip says at a place, as plain text.
    QString describe(QPoint position) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void seekRequested(warren::Tick tick);
    /// Follows the seekRequested() for its tick.
    void milestoneClicked(const warren::Milestone& milestone);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Range axis() const;
    Tick tickAt(double pixel) const;
    /// Nearest first.
    std::vector<Milestone> marksAt(QPoint position) const;
    std::optional<Milestone> nextMark(int direction) const;
    void paintMarks(QPainter& painter) const;
    void seek(std::int64_t tick);
    void visit(const Milestone& milestone);

    Range run_;
    std::optional<Range> sharedAxis_;
    QMargins margins_{10, 0, 10, 0};
    std::vector<Milestone> milestones_;
    DesignPtr design_;
    Tick playhead_ = 0;
    std::optional<Range> span_;
    bool scrubbing_ = false;
};

} // namespace warren
