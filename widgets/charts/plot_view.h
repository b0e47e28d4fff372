// Shows any Plot, with its values under the cursor, and picks out the line that the cursor is on.
#pragma once

#include "widgets/charts/plot_painter.h"

#include <QWidget>

namespace warren {

class PlotView : public QWidget {
    Q_OBJECT

public:
    /// Compact leaves out the title and the horizontal axis' title, to fit a low dock. Bare has no
    /// caption either.
    enum class Detail { Full, Compact, Bare };

    explicit PlotView(Detail detail = Detail::Full, QWidget* parent = nullptr);

    void setPlot(Plot plot);
    const Plot& plot() const { return plot_; }

    /// The name of the series that stands out: the one under the cursor, or else the pinned one, or none.
    QString picked() const;
    /// As a click on its label does. An empty name lets go.
    void pin(const QString& name);
    const QString& pinned() const { return pinned_; }

    /// The rectangle inside the axes.
    QRect dataArea() const;
    const std::vector<SeriesLabel>& labels() const;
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
        const Series* series = nullptr; // Of a line or a layer, until the plot changes.
    };
    std::vector<Reading> readingsAt(QPoint position) const;

    QSize sizeHint() const override { return {480, 140}; }
    QSize minimumSizeHint() const override { return {200, 80}; }

signals:
    /// Of a bar or of a heat map's cell.
    void cellActivated(int category, int series);
    void labelClicked(const QString& name);

protected:
    /// Its name, or an empty one.
    QString labelAt(QPoint position) const;
    /// Paints over the plot, which is not redrawn for it.
    virtual void paintOverlay(QPainter& painter);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void redrawIfStale() const;
    std::optional<int> seriesAt(QPoint position) const;
    QString lineAt(QPoint position) const;
    void hover(const QString& name);
    void paintReadout(QPainter& painter, QPoint position) const;

    Plot plot_;
    Detail detail_;
    std::optional<QPoint> cursor_;
    QString hovered_;
    QString pinned_;
    mutable QImage picture_; // These two are worked out when they are first needed.
    mutable PlotLayout layout_;
    mutable bool stale_ = true;
};

} // namespace warren
