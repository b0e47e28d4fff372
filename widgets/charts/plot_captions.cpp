#include "widgets/charts/plot_captions.h"

#include <QPainter>

#include <algorithm>

namespace warren {

QColor inkOf(const Series& series, const PlotStyle& style)
{
    const QColor color = series.color.isValid() ? legibleOn(style.paper, series.color) : style.ink;
    return series.faint ? blend(style.paper, color, 0.4) : color;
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

QRect paintLegend(QPainter& painter, QRect area, const Plot& plot, const PlotStyle& style)
{
    if (!style.legend || plot.hasCategories() || plot.series.empty())
        return area;
    const QFontMetrics metrics(style.font);
    const int line = metrics.height() + 2;
    const int swatch = metrics.ascent() * 4 / 5;
    const int left = area.left() + 14;
    const int lastBaseline =
        area.top() + 3 + metrics.ascent() + std::max(0, area.height() / 3 / line - 1) * line;
    QPoint pen(left, area.top() + 3 + metrics.ascent());
    painter.setFont(style.font);
    const auto write = [&](const QString& text, const QColor& color) {
        painter.setPen(color);
        painter.drawText(pen, text);
        pen.rx() += metrics.horizontalAdvance(text) + line;
    };

    const bool isPath = plot.kind == Plot::Kind::Path;
    if (!style.titles)
        write(isPath ? QObject::tr("%1 upwards, against %2 across. Darker is later.")
                           .arg(plot.yTitle, plot.series[0].name)
                     : plot.yTitle + ':',
              style.tint(0.65));
    for (std::size_t i = 0; i < plot.series.size() && !isPath; ++i) {
        const Series& series = plot.series[i];
        if (!plot.names(series))
            continue;
        const QString name = metrics.elidedText(series.name, Qt::ElideMiddle, area.width() / 2);
        const QString rest = QObject::tr("and %1 more").arg(plot.series.size() - i);
        const int end = pen.x() + swatch + 5 + metrics.horizontalAdvance(name) + line;
        const int reserve = i + 1 < plot.series.size() ? metrics.horizontalAdvance(rest) : 0;
        if (pen.y() >= lastBaseline && end + reserve > area.right()) {
            write(rest, style.tint(0.65));
            break;
        }
        if (end > area.right())
            pen = {left, pen.y() + line};
        const QRect square(pen.x(), pen.y() - swatch, swatch, swatch);
        const QRect dash(square.left(), square.center().y(), swatch, 2);
        painter.fillRect(series.unstacked ? dash : square, inkOf(series, style));
        pen.rx() += swatch + 5;
        write(name, style.ink);
    }
    area.setTop(pen.y() + metrics.descent());
    return area;
}

void paintNotice(QPainter& painter, const QRect& area, const QString& notice, const PlotStyle& style)
{
    painter.setFont(style.font);
    painter.setPen(style.tint(0.65));
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, notice);
}

} // namespace warren
