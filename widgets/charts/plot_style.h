// The colours and type of a chart: the window's own on screen, and black on white in a file.
#pragma once

#include <QColor>
#include <QFont>
#include <QMargins>

class QWidget;

namespace warren {

struct PlotStyle {
    QColor paper = Qt::white;
    QColor ink = Qt::black;
    QFont font;
    bool titles = true;
    bool legend = true;
    bool live = false; // Redrawn many times a second, so its lines are of the kind that is quick to draw.

    /// `strength` runs from the paper, at 0, to the ink, at 1.
    QColor tint(double strength) const;
    /// Around the axes of a plot without titles. They are fixed, so that the timeline can line up with them.
    QMargins compactMargins() const;
};

PlotStyle screenStyle(const QWidget& widget);
PlotStyle printStyle();

/// `share` runs from the first colour, at 0, to the second, at 1.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace warren
