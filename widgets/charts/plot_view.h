// Shows any Plot, with its values under the cursor.
#pragma once

#include "widgets/charts/plot.h"

#include <QWidget>

namespace warren {

class PlotView : public QWidget {
    Q_OBJECT

public:
    /// Compact leaves out the title and the horizontal axis' title, to fit a low dock.
    enum class Detail { Full, Compact, CompactWithoutLegend };

    explicit PlotView(Detail detail = Detail::Full, QWidget* parent = nullptr);

    void setPlot(Plot plot);
    const Plot& plot() const { return plot_; }

    /// The rectangle inside the axes.
    QRect dataArea() const;
    double xAt(double pixel) const;
    double pixelAt(double x) const;
    /// On a path, that of the nearest point.
    double xAt(QPointF position) const;
    /// For a path that has points.
    QPointF placeOnPath(double x) const;

    /// The lines of the readout for a place in the widget: a heading, then a name, a tab and a value for each
    /// series.
    struct Reading {
        QString text;
        QColor color;
    };
    std::vector<Reading> readingsAt(QPoint position) const;

    QSize sizeHint() const override { return {480, 140}; }
    QSize minimumSizeHint() const override { return {200, 80}; }

signals:
    /// Of a bar or of a heat map's cell.
    void cellActivated(int category, int series);

protected:
    /// Paints over the plot, which is not redrawn for it.
    virtual void paintOverlay(QPainter& painter);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void redrawIfStale() const;
    std::optional<int> seriesAt(QPoint position) const;
    void paintReadout(QPainter& painter, QPoint position) const;

    Plot plot_;
    Detail detail_;
    std::optional<QPoint> cursor_;
    mutable QImage picture_; // These two are worked out when they are first needed.
    mutable QRect dataArea_;
    mutable bool stale_ = true;
};

} // namespace warren
