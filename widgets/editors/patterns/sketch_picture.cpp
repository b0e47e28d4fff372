#include "widgets/editors/patterns/sketch_picture.h"

#include "widgets/charts/plot.h"

#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QtMath>

namespace warren {
namespace {

constexpr double kLeastForLetters = 13; // A cell's side in pixels.

QColor colorOfSign(char sign)
{
    switch (sign) {
    case kAnySign: return {0x80, 0x80, 0x80, 0x30};
    case '#': return {0x3b, 0x3f, 0x4a};
    case '%': return {0x85, 0x62, 0x45};
    case '.': return {0xe9, 0xdf, 0xc4};
    case '+': return {0xe0, 0xa0, 0x3a};
    case 'o': return {0xb9, 0xdc, 0xe8};
    case 'n': return {0x8b, 0x90, 0x9b};
    default: return {0x7d, 0x58, 0xb0};
    }
}

QRectF cellBeside(const QRectF& own, Point step)
{
    return own.translated(step.x * own.width(), step.y * own.height());
}

/// A painter in which the cell spans -1 to 1 and `step` points up.
void enterCell(QPainter& painter, const QRectF& cell, Point step)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.rotate(qRadiansToDegrees(std::atan2(step.x, -step.y)));
    painter.scale(cell.width() / 2, cell.height() / 2);
}

void paintSelf(QPainter& painter, const QRectF& cell, Facing facing, const QPalette& palette)
{
    painter.fillRect(cell, palette.highlight());
    painter.save();
    enterCell(painter, cell, kSides[facing]);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.highlightedText());
    painter.drawPolygon(QList<QPointF>{{0, -0.75}, {0.6, 0.65}, {0, 0.3}, {-0.6, 0.65}});
    painter.restore();
}

/// It leaves a rim of the pattern's sign in sight.
void paintPatch(QPainter& painter, const QRectF& cell, QColor color)
{
    const double rim = cell.width() < kLeastForLetters / 2 ? 0 : std::floor(cell.width() / 5);
    const QRectF patch = cell.adjusted(rim, rim, -rim, -rim);
    if (rim > 0)
        painter.fillRect(patch.adjusted(-1, -1, 1, 1), QColor(0xff, 0xd5, 0x30));
    painter.fillRect(patch, color);
}

} // namespace

void paintSign(QPainter& painter, const QRectF& cell, char sign, std::uint32_t color)
{
    const QColor ground = color != 0 ? QColor(color) : colorOfSign(sign);
    painter.fillRect(cell, ground);
    if (cell.height() < kLeastForLetters)
        return;
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(qRound(cell.height() * 0.62));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(sign == kAnySign           ? QColor(Qt::darkGray)
                   : ground.lightness() < 140 ? QColor(255, 255, 255, 170)
                                              : QColor(0, 0, 0, 170));
    painter.drawText(cell, Qt::AlignCenter, QChar::fromLatin1(sign));
    painter.restore();
}

void paintAct(QPainter& painter, const QRectF& cell, const Word* word, Point step)
{
    QPainterPath shape;
    QColor color = Qt::white;
    if (word->lays == Terrain::Floor) {
        shape.addEllipse(QPointF(), 0.66, 0.66);
        color = {0xff, 0xd5, 0x30};
    } else if (word->lays == Terrain::Rock) {
        shape.addRect(-0.6, -0.6, 1.2, 1.2);
        shape.addPolygon(QList<QPointF>{{-0.6, -0.6}, {0.6, 0.6}});
        shape.addPolygon(QList<QPointF>{{-0.6, 0.6}, {0.6, -0.6}});
        color = {0xff, 0x7a, 0xc0};
    } else if (word->lays == Terrain::Door) {
        shape.addPolygon(
            QList<QPointF>{{-0.5, 0.7}, {-0.5, -0.3}, {0, -0.7}, {0.5, -0.3}, {0.5, 0.7}, {-0.5, 0.7}});
        color = {0x4f, 0xd8, 0xff};
    } else if (!isMove(word)) { // Steps down.
        shape.addPolygon(
            QList<QPointF>{{-0.7, -0.6}, {-0.25, -0.6}, {-0.25, 0}, {0.25, 0}, {0.25, 0.6}, {0.7, 0.6}});
        color = {0xff, 0xb3, 0x47};
    } else {
        shape.addPolygon(QList<QPointF>{{0, 1.1}, {0, -0.2}});
        shape.addPolygon(QList<QPointF>{{-0.35, 0.2}, {0, -0.2}, {0.35, 0.2}});
    }
    painter.save();
    enterCell(painter, cell, isMove(word) ? step : kSides[0]);
    painter.strokePath(shape, QPen(Qt::black, 0.36, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(shape, QPen(color, 0.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void paintSketch(QPainter& painter, const QRectF& own, const Sketch& sketch, Variant variant,
                 const QPalette& palette)
{
    const auto placeOf = [&](Offset offset) { return stepOf(offset, variant.facing, variant.mirrored); };
    const double gap = own.width() < kLeastForLetters ? 0 : 1;
    for (const Sketch::Sign& sign : sketch.signs)
        paintSign(painter, cellBeside(own, placeOf(sign.cell)).adjusted(gap, gap, 0, 0), sign.sign,
                  sketch.colors.contains(sign.sign) ? sketch.colors.at(sign.sign) : 0);
    paintSelf(painter, own.adjusted(gap, gap, 0, 0), variant.facing, palette);
    for (const Sketch::Patch& patch : sketch.patches)
        paintPatch(painter, cellBeside(own, placeOf(patch.cell)).adjusted(gap, gap, 0, 0), patch.color);
    Point from;
    for (const Sketch::Act& act : sketch.acts) {
        const Point place = placeOf(act.cell);
        const QRectF cell = cellBeside(own, place).adjusted(gap, gap, 0, 0);
        act.color != 0 ? paintPatch(painter, cell, act.color)
                       : paintAct(painter, cell, act.word, place - from);
        if (isMove(act.word))
            from = place;
    }
}

void paintCounts(QPainter& painter, const QRectF& own, const Sketch& sketch, const QRectF& bounds,
                 const QPalette& palette)
{
    painter.save();
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.85);
    painter.setFont(font);
    std::vector<QRectF> labels;
    for (const Sketch::Count& count : sketch.counts) {
        const QRectF centre = cellBeside(own, stepOf(count.centre, 0, false));
        const double far = count.within * own.width();
        QPainterPath area;
        area.setFillRule(Qt::WindingFill);
        if (count.sides) {
            for (const Point side : kSides)
                area.addRect(cellBeside(centre, side));
        } else {
            area.addRect(centre.adjusted(-far, -far, far, far));
        }
        const QColor color = legibleOn(palette.base().color(), seriesColor(static_cast<int>(labels.size())));
        painter.fillPath(area, QColor(color.red(), color.green(), color.blue(), 28));
        painter.strokePath(area, QPen(color, 2, Qt::DashLine));

        const QString text = QString::fromStdString(count.limits);
        QRectF label(area.boundingRect().topLeft(), painter.fontMetrics().size(0, text) + QSize(6, 0));
        label.moveLeft(std::max(bounds.left(), std::min(label.left(), bounds.right() - label.width())));
        label.moveTop(std::max(bounds.top(), std::min(label.top(), bounds.bottom() - label.height())));
        while (std::ranges::any_of(labels, [&](const QRectF& other) { return other.intersects(label); }))
            label.translate(0, 1);
        labels.push_back(label);
        painter.fillRect(label, color);
        painter.setPen(palette.base().color());
        painter.drawText(label, Qt::AlignCenter, text);
    }
    painter.restore();
}

} // namespace warren
