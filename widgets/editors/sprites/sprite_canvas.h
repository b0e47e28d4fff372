// One frame of a sprite, as large as there is room for, to draw on with the mouse or the keyboard.
#pragma once

#include "widgets/editors/sprites/sprite_edits.h"

#include <QWidget>

namespace warren {

enum class SpriteTool { Pencil, Eraser, Fill, Picker };

/// Fills an area with the checks that stand for clear pixels, which are unlike any ink in both themes.
void paintChecks(QPainter& painter, const QRect& area, int check);

class SpriteCanvas : public QWidget {
    Q_OBJECT

public:
    explicit SpriteCanvas(QWidget* parent = nullptr);

    /// Drops a stroke that is under way, unless these are what it began on.
    void showFrame(const Sprite& sprite, QRgb color, int frame);
    void setTool(SpriteTool tool) { tool_ = tool; }
    void setSign(char sign) { pen_.sign = sign; }
    void setMirrors(bool mirrors);
    void setOnionSkin(bool shown);

    QRect rectOf(Point pixel) const;
    QSize sizeHint() const override { return {448, 448}; }
    QSize minimumSizeHint() const override { return {256, 256}; }

signals:
    /// With each move of a stroke, and when one is dropped.
    void drawing(const warren::Sprite& sprite);
    /// Once, at the end of a stroke that has changed something.
    void drawn(const warren::Sprite& sprite);
    void picked(char sign);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct PenStroke {
        Sprite sprite;
        SpritePen pen;
        bool drags = false;
    };

    Point pixelAt(QPointF place) const;
    bool has(Point pixel) const { return Size{sprite_.side, sprite_.side}.contains(pixel); }
    void beginStroke(bool erases, Qt::KeyboardModifiers keys);
    void extendStroke(Point from);
    void endStroke();

    Sprite sprite_;
    QRgb color_ = 0;
    int frame_ = 0;
    SpriteTool tool_ = SpriteTool::Pencil;
    SpritePen pen_;
    bool onionSkin_ = false;
    std::optional<PenStroke> stroke_;
    Point cursor_;
    bool showsCursor_ = false;
    std::optional<Point> lastDrawn_; // Where a line with Shift starts.
};

} // namespace warren
