// The colours and type of a chart: the window's own on screen, and black on white in a file.
#pragma once

#include <QColor>
#include <QFont>
#include <QMargins>

class QWidget;

namespace warren {

struct Series;

struct PlotStyle {
    QColor paper = Qt::white;
    QColor ink = Qt::black;
    QFont font;
    bool titles = true;
    bool caption = true;
    QString picked;    // The name of a series that stands out from the rest.
    bool live = false; // Redrawn many times a second, so its lines are of the kind that is quick to draw.

    /// `strength` runs from the paper, at 0, to the ink, at 1.
    QColor tint(double strength) const;
    /// Whether another is picked out.
    bool mutes(const Series& series) const;
    /// The least around the axes of a plot without titles. They are roomy, so that the axes seldom move.
    QMargins compactMargins() const;
};

PlotStyle screenStyle(const QWidget& widget);
PlotStyle printStyle();

/// `share` runs from the first colour, at 0, to the second, at 1.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace warren
