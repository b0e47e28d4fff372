// The sheet on which a picture is painted, a rectangle at a time.
#pragma once

#include "widgets/editors/patterns/drawing.h"

#include <QWidget>

#include <map>

namespace warren {

class DrawingGrid : public QWidget {
    Q_OBJECT

public:
    /// A vault's sheet grows with its map.
    explicit DrawingGrid(bool ofVault, QWidget* parent = nullptr);

    Drawing drawing() const { return trimmed(sheet_); }
    /// It stays where it is on the sheet if it is the one that has just been painted.
    void setDrawing(const Drawing& drawing, std::span<const DrawingPen> pens);
    void setPen(char sign) { pen_ = sign; }

    /// The first cell of the sheet with this sign, or kNowhere.
    Point find(char sign) const;
    QRect pixelsOf(Point cell) const;

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    /// Once for a whole stroke that has changed drawing().
    void painted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Stroke {
        char sign = '.';
        bool hollow = false;
    };

    int cellSide() const;
    void fitHeight();
    Point cellNearest(QPoint pixel) const;
    Rect marked() const;
    Drawing withStroke(Stroke stroke) const;
    void finish(Stroke stroke);
    void paintMark(QPainter& painter) const;

    bool ofVault_;
    Drawing sheet_;
    std::map<char, QIcon> icons_;
    char pen_ = '.';
    std::optional<Stroke> dragged_;
    Point anchor_; // These two are opposite corners.
    Point cursor_;
    bool usingKeys_ = false;
};

} // namespace warren
