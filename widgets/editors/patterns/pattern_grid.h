// The grid on which a pattern is painted, and the row of its variants.
#pragma once

#include "widgets/editors/patterns/sketch.h"

#include <QWidget>

#include <optional>

namespace warren {

/// The right button erases. Arrows move a cursor, Enter paints there and Delete erases.
class PatternGrid : public QWidget {
    Q_OBJECT

public:
    /// A sign to paint, or an act to toggle.
    using Pen = std::variant<char, const Word*>;

    explicit PatternGrid(QWidget* parent = nullptr);

    const Sketch& sketch() const { return sketch_; }
    void setSketch(Sketch sketch);
    void setPen(Pen pen) { pen_ = pen; }
    /// Zooms out far enough to show the whole of every counted area.
    void setShowingCounts(bool showing);

    QRectF pixelsOf(Offset cell) const;

    QSize sizeHint() const override { return {181, 172}; }
    QSize minimumSizeHint() const override { return {145, 163}; }

signals:
    /// Once for a whole stroke that has changed sketch().
    void painted();
    void actToggled(const warren::Word* word, warren::Offset cell);

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Stroke {
        char sign = kAnySign;
        std::vector<Sketch::Sign> before;
        QPointF pixel;
    };

    std::optional<Offset> cellAt(QPointF pixel) const;
    void begin(Offset cell, bool erasing);
    void finish();
    void fitRadius();

    Sketch sketch_;
    Pen pen_ = '#';
    std::optional<Stroke> stroke_;
    Offset cursor_{1, 0};
    int radius_ = 0;
    bool showingCounts_ = false;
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
