#include "widgets/charts/plot_style.h"

#include "widgets/charts/plot.h"

#include <QFontMetrics>
#include <QWidget>

#include <cmath>

namespace warren {

QColor PlotStyle::tint(double strength) const
{
    return blend(paper, ink, strength);
}

bool PlotStyle::mutes(const Series& series) const
{
    return !picked.isEmpty() && picked != series.name && picked != series.twin;
}

QMargins PlotStyle::compactMargins() const
{
    const QFontMetrics metrics(font);
    return {metrics.horizontalAdvance("000,000") + 12, metrics.height() / 2, 14, metrics.height() + 6};
}

PlotStyle screenStyle(const QWidget& widget)
{
    QFont font = widget.font();
    font.setPixelSize(QFontInfo(font).pixelSize() * 11 / 12);
    const QPalette& palette = widget.palette();
    return {.paper = palette.color(QPalette::Base),
            .ink = palette.color(QPalette::Text),
            .font = font,
            .live = true};
}

PlotStyle printStyle()
{
    QFont font("DejaVu Sans");
    font.setPixelSize(14);
    font.setHintingPreference(QFont::PreferNoHinting); // So that text is as wide in every format.
    return {.ink = QColor(0x202020), .font = font};
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace warren
