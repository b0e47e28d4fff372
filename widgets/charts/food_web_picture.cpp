#include "widgets/charts/food_web_picture.h"

#include "widgets/charts/plot_captions.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace warren {
namespace {

constexpr double kArrowLength = 9;

bool touches(const FoodWeb::Link& link, std::optional<SpeciesId> focus)
{
    return !focus || link.eater == *focus || link.food == *focus;
}

} // namespace

FoodWebPicture::FoodWebPicture(const FoodWeb& web, const Design& design, QSize size, PlotStyle style)
    : web_(web), design_(design), size_(size), style_(std::move(style))
{
    layOut();
}

std::vector<std::vector<SpeciesId>> FoodWebPicture::columns() const
{
    // Rounding up puts one that eats plants and a few grazers to the right of the grazers.
    std::map<long, std::vector<SpeciesId>> byLevel;
    for (const FoodWeb::Member& member : web_.members)
        byLevel[std::lround(std::ceil(member.trophicLevel - 1e-6))].push_back(member.species);
    std::vector<std::vector<SpeciesId>> columns;
    columns.reserve(byLevel.size());
    for (auto& [level, members] : byLevel)
        columns.push_back(std::move(members));
    return columns;
}

void FoodWebPicture::layOut()
{
    const QFontMetricsF metrics(style_.font);
    const double line = metrics.height();
    const QRectF area = QRectF({}, size_).adjusted(0, style_.titles ? 3 * line : 2, 0, -1.5 * line);
    std::vector<std::vector<SpeciesId>> levels = columns();
    for (std::size_t column = 0; column < levels.size(); ++column) {
        // Each goes as near to its food as it can, so that few links cross.
        std::map<SpeciesId, double> pull;
        std::map<SpeciesId, double> meals;
        for (const FoodWeb::Link& link : web_.links)
            if (const auto food = boxes_.find(link.food); food != boxes_.end()) {
                pull[link.eater] += food->second.center().y() * link.meals;
                meals[link.eater] += link.meals;
            }
        std::vector<SpeciesId>& members = levels[column];
        std::ranges::sort(members, {},
                          [&](SpeciesId id) { return std::pair(pull[id] / std::max(meals[id], 1.0), id); });

        const QSizeF cell(area.width() / levels.size(), area.height() / members.size());
        double width = 0;
        for (const SpeciesId id : members)
            width =
                std::max(width, metrics.horizontalAdvance(QString::fromStdString(design_.species[id].name)));
        QRectF box(0, 0, std::min(width + 2.2 * line, cell.width() * 0.7),
                   std::min(line * 1.8, cell.height() * 0.9));
        for (std::size_t row = 0; row < members.size(); ++row) {
            box.moveCenter(area.topLeft() +
                           QPointF((column + 0.5) * cell.width(), (row + 0.5) * cell.height()));
            boxes_[members[row]] = box;
        }
    }
}

std::optional<SpeciesId> FoodWebPicture::speciesAt(QPointF position) const
{
    for (const auto& [species, box] : boxes_)
        if (box.contains(position))
            return species;
    return {};
}

QColor FoodWebPicture::colorOf(SpeciesId species) const
{
    return legibleOn(style_.paper, plotColorOf(design_.species[species]));
}

/// The base of the arrow's head. Those that reach one eater arrive in the order of their sources.
QPointF FoodWebPicture::endOf(const FoodWeb::Link& link) const
{
    const QRectF& food = boxes_.at(link.food);
    const QRectF& eater = boxes_.at(link.eater);
    int above = 0;
    int all = 0;
    for (const auto& other : std::ranges::equal_range(web_.links, link.eater, {}, &FoodWeb::Link::eater)) {
        const QPointF source = boxes_.at(other.food).center();
        above += std::pair(source.y(), source.x()) < std::pair(food.center().y(), food.center().x());
        ++all;
    }
    const bool forward = eater.left() > food.right();
    const double y =
        link.eater == link.food ? eater.top() + 3 : eater.top() + eater.height() * (above + 0.5) / all;
    return {forward ? eater.left() - kArrowLength : eater.right() + kArrowLength, y};
}

QPainterPath FoodWebPicture::pathOf(const FoodWeb::Link& link) const
{
    const QRectF& food = boxes_.at(link.food);
    const QPointF start(food.right(), food.center().y());
    const QPointF end = endOf(link);
    const bool forward = boxes_.at(link.eater).left() > food.right();
    const QPointF bend(forward ? (end.x() - start.x()) / 2 : 45, 0);
    QPainterPath path(start);
    path.cubicTo(start + bend, forward ? end - bend : end + bend, end);
    return path;
}

void FoodWebPicture::paintLink(QPainter& painter, const FoodWeb::Link& link, double weight, bool faded) const
{
    const QColor color = blend(style_.paper, colorOf(link.food), faded ? 0.15 : 0.9);
    const double width = 1 + weight * QFontMetricsF(style_.font).height() / 2.5;
    const QPainterPath path = pathOf(link);
    painter.strokePath(path, QPen(color, width, Qt::SolidLine, Qt::FlatCap));

    const QPointF base = path.currentPosition();
    const QPointF along(std::copysign(kArrowLength, boxes_.at(link.eater).center().x() - base.x()), 0);
    const QPointF across(0, width / 2 + 3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({base + along, base + across - along / 20, base - across - along / 20}));
}

/// Each number takes the first place along its link that is free, or is left out.
void FoodWebPicture::paintMeals(QPainter& painter, std::optional<SpeciesId> focus) const
{
    std::vector<QRectF> taken;
    taken.reserve(boxes_.size());
    for (const auto& [species, box] : boxes_)
        taken.push_back(box);
    const QFontMetricsF metrics(style_.font);
    for (const FoodWeb::Link& link : web_.links) {
        if (!touches(link, focus))
            continue;
        const QString text = plotNumber(link.meals);
        const QPainterPath path = pathOf(link);
        QRectF label(0, 0, metrics.horizontalAdvance(text) + 8, metrics.height());
        for (const double along : {0.66, 0.36, 0.8, 0.22, 0.5}) {
            label.moveCenter(path.pointAtPercent(along));
            if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(label); }))
                continue;
            taken.push_back(label);
            painter.setPen(colorOf(link.food));
            painter.setBrush(style_.paper);
            painter.drawRoundedRect(label, 3, 3);
            painter.setPen(style_.tint(0.85));
            painter.drawText(label, Qt::AlignCenter, text);
            break;
        }
    }
}

void FoodWebPicture::paintMember(QPainter& painter, SpeciesId species, bool focused) const
{
    const QRectF& box = boxes_.at(species);
    const QFontMetricsF metrics(style_.font);
    const double line = metrics.height();
    painter.setPen(QPen(colorOf(species), focused ? 2.5 : 1.2));
    painter.setBrush(blend(style_.paper, colorOf(species), 0.15));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(species));
    const double radius = std::min(line, box.height()) * 0.3;
    painter.drawEllipse(QPointF(box.left() + 0.8 * line, box.center().y()), radius, radius);
    const QRectF text = box.adjusted(1.5 * line, 0, 0, 0);
    const QString name = QString::fromStdString(design_.species[species].name);
    painter.setPen(style_.ink);
    painter.drawText(text, Qt::AlignVCenter, metrics.elidedText(name, Qt::ElideRight, text.width()));
}

void FoodWebPicture::paint(QPainter& painter, std::optional<SpeciesId> focus, const QString& afterTitle) const
{
    const QRect whole({}, size_);
    const QString span =
        QObject::tr("ticks %1 to %2").arg(plotNumber(web_.ticks.min), plotNumber(web_.ticks.max));
    painter.fillRect(whole, style_.paper);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTitle(painter, whole,
               QObject::tr("Food web of %1").arg(QString::fromStdString(design_.scenario.name)) + afterTitle,
               style_);
    if (web_.links.empty()) {
        paintNotice(painter, whole, QObject::tr("Nothing was eaten in %1.").arg(span), style_);
        return;
    }

    painter.setFont(style_.font);
    const auto most = static_cast<double>(std::ranges::max(web_.links, {}, &FoodWeb::Link::meals).meals);
    for (const bool faded : {true, false})
        for (const FoodWeb::Link& link : web_.links)
            if (touches(link, focus) != faded)
                paintLink(painter, link, std::sqrt(link.meals / most), faded);
    paintMeals(painter, focus);
    for (const FoodWeb::Member& member : web_.members)
        paintMember(painter, member.species, member.species == focus);
    painter.setPen(style_.tint(0.65));
    painter.drawText(whole.adjusted(14, 0, 0, style_.titles ? -10 : -3), Qt::AlignBottom,
                     QObject::tr("Meals in %1. Arrows point to the eater.").arg(span));
}

} // namespace warren
