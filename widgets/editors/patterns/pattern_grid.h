// The grid on which a pattern is painted, and the row of its variants.
#pragma once

#include "widgets/editors/patterns/sketch.h"

#include <QWidget>

#include <optional>

namespace warren {

/// A stroke paints each cell that it crosses, or carries the mark that it began on. The right button erases.
/// Arrows move a cursor, Enter paints there and Delete erases.
class PatternGrid : public QWidget {
    Q_OBJECT

public:
    /// A sign to paint, or an act to toggle.
    using Pen = std::variant<char, const Word*>;

    /// An act to add on a cell, or to take away if it is there.
    using Toggle = std::pair<const Word*, Offset>;

    explicit PatternGrid(QWidget* parent = nullptr);

    const Sketch& sketch() const { return sketch_; }
    /// Its cells keep their size and place, unless the sketch no longer fits.
    void setSketch(Sketch sketch);
    /// Chooses the size of its cells anew, as for another rule.
    void fitToSketch();
    void setPen(Pen pen) { pen_ = pen; }
    /// Far enough to show every cell that a pattern can reach, and the whole of every counted area.
    void setZoomedOut(bool zoomedOut);
    /// Whether zooming out would show more of use.
    bool isCramped() const;

    QRectF pixelsOf(Offset cell) const;

signals:
    /// Once for a whole stroke that has changed sketch().
    void painted();
    /// Likewise.
    void actsToggled(const std::vector<warren::PatternGrid::Toggle>& toggles);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Stroke {
        Pen pen;
        Sketch before;
        QPointF pixel;
        std::vector<Offset> cells; // Those that it has crossed, with the latest last.
    };

    std::optional<Offset> cellAt(QPointF pixel) const;
    void begin(Offset cell, bool erasing);
    void extend(Offset cell);
    void finish();
    static std::vector<Toggle> togglesOf(const Stroke& stroke);
    int radius() const;

    Sketch sketch_;
    Pen pen_ = '#';
    std::optional<Stroke> stroke_;
    Offset cursor_{1, 0};
    int nearRadius_ = 0;
    bool zoomedOut_ = false;
    bool usingKeys_ = false;
};

class VariantRow : public QWidget {
public:
    explicit VariantRow(QWidget* parent = nullptr);

    void setSketch(Sketch sketch);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Sketch sketch_;
};

} // namespace warren
