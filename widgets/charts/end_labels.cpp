#include "widgets/charts/end_labels.h"

#include "widgets/charts/plot_scale.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace warren {
namespace {

constexpr int kLeaderWidth = 14;
constexpr int kLabelGap = 5;

/// The places nearest to the rising `wanted` that are `pitch` apart, and from `first` to `last`. Labels that
/// would touch move as one block, which is centred on their lines.
std::vector<int> spreadOut(const std::vector<double>& wanted, int pitch, int first, int last)
{
    struct Block {
        double sum = 0; // Of where each member would have the very first label.
        int count = 0;

        double mean() const { return sum / count; }
    };
    std::vector<Block> blocks;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        Block block{wanted[i] - static_cast<double>(i) * pitch, 1};
        for (; !blocks.empty() && blocks.back().mean() > block.mean(); blocks.pop_back())
            block = {block.sum + blocks.back().sum, block.count + blocks.back().count};
        blocks.push_back(block);
    }
    const int lowestStart = last - (static_cast<int>(wanted.size()) - 1) * pitch;
    std::vector<int> places;
    for (const Block& block : blocks)
        for (int i = 0; i < block.count; ++i)
            places.push_back(std::clamp(qRound(block.mean()), first, lowestStart) +
                             static_cast<int>(places.size()) * pitch);
    return places;
}

} // namespace

EndLabels::EndLabels(const Plot& plot, const PlotStyle& style, const QRect& area)
    : plot_(plot), style_(style), area_(area.adjusted(0, 1, 0, -1))
{
    if (!plot.hasLines() && plot.kind != Plot::Kind::Stacked)
        return;
    double stack = 0;
    for (const Series& series : plot.series) {
        if (series.faint || series.points.empty())
            continue;
        const double last = series.points.back().y;
        ends_.push_back({&series, plot.stacks(series) ? (stack += last) - last / 2 : last});
    }
    if (plot.kind == Plot::Kind::Stacked) // Of layers that end level, the later lies on top.
        std::ranges::reverse(ends_);
    std::ranges::stable_sort(ends_, std::greater(), &End::value);

    const QFontMetrics metrics(style.font);
    const int tightest = QFontInfo(style.font).pixelSize() + 1;
    pitch_ = std::max(
        tightest, std::min<int>(metrics.height(), area_.height() / std::max<std::size_t>(ends_.size(), 1)));
    rows_ = std::max(area_.height() / pitch_, 0);
    for (std::size_t i = 0; i < ends_.size() && rows_ > 0; ++i) {
        columnWidths_.resize(i / rows_ + 1);
        columnWidths_.back() =
            std::max(columnWidths_.back(),
                     kSampleWidth + 2 * kLabelGap + metrics.horizontalAdvance(ends_[i].series->name));
    }
    if (width() > area.width() * 2 / 5)
        columnWidths_.clear();
}

int EndLabels::width() const
{
    return columnWidths_.empty() ? 0 : std::reduce(columnWidths_.begin(), columnWidths_.end(), kLeaderWidth);
}

std::vector<SeriesLabel> EndLabels::paint(QPainter& painter, const QRect& axes) const
{
    const PlotScale scale = verticalScale(plot_, 0);
    std::vector<SeriesLabel> labels;
    int left = axes.right() + 1 + kLeaderWidth;
    painter.save();
    painter.setFont(style_.font);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int width : columnWidths_) {
        const std::span column =
            std::span(ends_).subspan(labels.size(), std::min(rows_, ends_.size() - labels.size()));
        const bool hasLeaders = labels.empty();
        std::vector<double> heights;
        for (const End& end : column)
            heights.push_back(pixelRowOf(scale, heightOf(plot_, end.value), axes));
        const std::vector<int> middles =
            spreadOut(heights, pitch_, area_.top() + pitch_ / 2, area_.bottom() + 1 - pitch_ + pitch_ / 2);
        for (std::size_t i = 0; i < column.size(); ++i) {
            const Series& series = *column[i].series;
            const QRect box(left, middles[i] - pitch_ / 2, width, pitch_);
            if (hasLeaders) {
                painter.setPen(QPen(inkOf(series, style_), 0.8));
                painter.drawLine(QPointF(axes.right() + 3, heights[i]), QPointF(left, middles[i]));
            }
            paintSample(painter, {left, middles[i]}, plot_, series, style_);
            painter.setPen(style_.mutes(series) ? style_.tint(0.45) : style_.ink);
            painter.drawText(box.adjusted(kSampleWidth + kLabelGap, 0, 0, 0),
                             Qt::AlignVCenter | Qt::TextDontClip | Qt::TextSingleLine, series.name);
            labels.push_back({series.name, box});
        }
        left += width;
    }
    painter.restore();
    return labels;
}

} // namespace warren
