#include "widgets/charts/plot_captions.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace warren {

QColor inkOf(const Series& series, const PlotStyle& style)
{
    const QColor color = series.color.isValid() ? legibleOn(style.paper, series.color) : style.ink;
    return blend(style.paper, color, (series.faint ? 0.4 : 1) * (style.mutes(series) ? 0.25 : 1));
}

QPen penOf(const Series& series, const PlotStyle& style, double width)
{
    // Strokes and gaps, in pixels.
    static const std::array<QList<qreal>, kDashPatterns> patterns{
        {{}, {7, 3}, {2, 2}, {8, 2, 2, 2}, {4, 5}, {6, 2, 2, 2, 2, 2}}};
    QPen pen(inkOf(series, style), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    QList<qreal> pattern = patterns[series.dashes];
    for (qreal& length : pattern)
        length /= width;
    pen.setDashPattern(pattern);
    return pen;
}

void paintSample(QPainter& painter, QPoint left, const Plot& plot, const Series& series,
                 const PlotStyle& style)
{
    if (plot.stacks(series)) {
        painter.fillRect(left.x(), left.y() - 4, kSampleWidth, 8, inkOf(series, style));
    } else {
        painter.setPen(penOf(series, style, 2));
        painter.drawLine(left, left + QPoint(kSampleWidth, 0));
    }
}

QRect paintTitle(QPainter& painter, QRect area, const QString& title, const PlotStyle& style)
{
    if (!style.titles || title.isEmpty())
        return area;
    QFont font = style.font;
    font.setPixelSize(font.pixelSize() * 6 / 5);
    font.setBold(true);
    const QFontMetrics metrics(font);
    painter.setFont(font);
    painter.setPen(style.ink);
    painter.drawText(area.left() + 14, area.top() + 10 + metrics.ascent(),
                     metrics.elidedText(title, Qt::ElideRight, area.width() - 28));
    return area.adjusted(0, metrics.height() + 14, 0, 0);
}

QRect paintCaption(QPainter& painter, QRect area, const Plot& plot, const PlotStyle& style)
{
    if (!style.caption || plot.series.empty())
        return area;
    const QString caption =
        style.titles                    ? plot.note
        : plot.kind == Plot::Kind::Path ? QObject::tr("%1 upwards, against %2 across. Fainter is earlier.")
                                              .arg(plot.yTitle, plot.series[0].name)
        : plot.kind == Plot::Kind::Density ? QObject::tr("%1. The line is its mean.").arg(plot.yTitle)
                                           : plot.yTitle;
    if (caption.isEmpty())
        return area;
    const QFontMetrics metrics(style.font);
    painter.setFont(style.font);
    painter.setPen(style.tint(0.65));
    painter.drawText(area.left() + 14, area.top() + 3 + metrics.ascent(),
                     metrics.elidedText(caption, Qt::ElideRight, area.width() - 28));
    return area.adjusted(0, metrics.height() + 3, 0, 0);
}

QRect paintLegend(QPainter& painter, QRect area, const Plot& plot, const PlotStyle& style,
                  std::vector<SeriesLabel>& labels)
{
    std::vector<const Series*> named;
    for (const Series& series : plot.series)
        if (plot.names(series) && !series.faint)
            named.push_back(&series);
    if (named.empty() || plot.hasCategories() || plot.kind == Plot::Kind::Path ||
        (plot.kind == Plot::Kind::Density && !style.titles))
        return area;
    const QFontMetrics metrics(style.font);
    const int line = metrics.height() + 2;
    const QPoint first = area.topLeft() + QPoint(14, 2);
    const int lastTop = first.y() + std::max(0, area.height() / 3 / line - 1) * line;
    QPoint corner = first;
    painter.setFont(style.font);
    for (std::size_t i = 0; i < named.size(); ++i) {
        const Series& series = *named[i];
        const QString name = metrics.elidedText(series.name, Qt::ElideMiddle, area.width() / 2);
        const QString rest = QObject::tr("and %1 more").arg(named.size() - i);
        const int width = kSampleWidth + 5 + metrics.horizontalAdvance(name) + line;
        const int reserve = i + 1 < named.size() ? metrics.horizontalAdvance(rest) : 0;
        if (corner.y() < lastTop && corner.x() + width > area.right())
            corner = {first.x(), corner.y() + line};
        if (corner.y() >= lastTop && corner.x() + width + reserve > area.right()) {
            painter.setPen(style.tint(0.65));
            painter.drawText(corner + QPoint(0, metrics.ascent() + 1), rest);
            break;
        }
        paintSample(painter, corner + QPoint(0, line / 2), plot, series, style);
        painter.setPen(style.mutes(series) ? style.tint(0.45) : style.ink);
        painter.drawText(corner + QPoint(kSampleWidth + 5, metrics.ascent() + 1), name);
        labels.push_back({series.name, {corner, QSize(width, line)}});
        corner.rx() += width;
    }
    area.setTop(corner.y() + line);
    return area;
}

void paintNotice(QPainter& painter, const QRect& area, const QString& notice, const PlotStyle& style)
{
    painter.setFont(style.font);
    painter.setPen(style.tint(0.65));
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, notice);
}

} // namespace warren
