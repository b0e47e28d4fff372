#include "widgets/map/map_canvas.h"

#include "widgets/document/document.h"

#include <QPainter>

#include <cmath>

namespace warren {
namespace {

constexpr std::size_t kMaxGliders = 4000;
constexpr double kFastestGlidingSpeed = 100;
constexpr Tick kMostTicksInAGlide = 8;
constexpr double kShortestGlide = 40; // Milliseconds.
constexpr double kLongestGlide = 500;

} // namespace

void MapCanvas::setScene(ScenePtr scene, double speed)
{
    now_ = clock_.elapsed();
    const Tick ticks = scene_ ? scene->tick - scene_->tick : -1;
    const bool flows = ticks >= 0 && ticks <= kMostTicksInAGlide;
    scene_ = std::move(scene);
    const auto earlier = std::exchange(glides_, {});
    if (speed == kFlatOut || speed > kFastestGlidingSpeed || scene_->creatures.size() > kMaxGliders)
        return;

    glides_.reserve(scene_->creatures.size());
    for (const Sighting& creature : scene_->creatures) {
        Glide& glide = glides_[creature.id] = {creature.cell, creature.facing};
        const auto before = earlier.find(creature.id);
        if (!flows || before == earlier.end())
            continue;
        const Point back = before->second.cell - creature.cell;
        if (back == Point{}) {
            glide = before->second;
        } else if (std::max(std::abs(back.x), std::abs(back.y)) <= 2) {
            const double turn = 1000 * scene_->design->species[creature.species].pace / speed;
            glide.shift = shiftOf(before->second) + QPointF(back.x, back.y);
            glide.start = now_;
            glide.end = now_ + std::lround(std::clamp(turn, kShortestGlide, kLongestGlide));
            lastArrival_ = std::max(lastArrival_, glide.end);
        }
        // A scene that is sent again, as when the camera moves, turns nobody.
        const int across = back.x != 0 || ticks == 0 ? -back.x : kSides[creature.facing & 3].x;
        glide.facing = across != 0 ? facingAlong({across, 0}) : before->second.facing;
    }
}

bool MapCanvas::advance()
{
    now_ = clock_.elapsed();
    return now_ < lastArrival_;
}

QPointF MapCanvas::shiftOf(const Glide& glide) const
{
    if (now_ >= glide.end)
        return {};
    return glide.shift *
           (static_cast<double>(glide.end - now_) / static_cast<double>(glide.end - glide.start));
}

QPointF MapCanvas::shiftOf(CreatureId creature) const
{
    const auto glide = glides_.find(creature);
    return glide != glides_.end() ? shiftOf(glide->second) : QPointF();
}

void MapCanvas::paintLevel(QPainter& painter, const Camera& camera, double pixelRatio)
{
    const QSize size(std::ceil(camera.viewport.width() * pixelRatio),
                     std::ceil(camera.viewport.height() * pixelRatio));
    if (image_.size() != size)
        image_ = QImage(size, QImage::Format_RGB32);
    image_.setDevicePixelRatio(pixelRatio);

    if (scene_) {
        std::vector<Movement> movements;
        for (std::size_t index = 0; !glides_.empty() && index < scene_->creatures.size(); ++index) {
            const Glide& glide = glides_.at(scene_->creatures[index].id);
            movements.push_back({shiftOf(glide), glide.facing});
        }
        // Rounding keeps a whole zoom whole, and every cell the same size as the camera moves.
        const double zoom = std::round(camera.zoom * pixelRatio * 1e9) / 1e9;
        renderer_.draw(image_, *scene_, {(camera.pixelAt({0, 0}) * pixelRatio).toPoint(), zoom}, movements);
    } else {
        image_.fill(kBackdrop);
    }
    painter.drawImage(0, 0, image_);
}

void MapCanvas::paintLegend(QPainter& painter, const Camera& camera) const
{
    if (!scene_ || !scene_->tint)
        return;
    const Tint& tint = *scene_->tint;
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height();
    const bool graded = tint.ramp.size() > 1 && !scene_->highLabel.isEmpty();
    const QString title =
        graded || scene_->lowLabel.isEmpty() ? tint.title : tint.title + ": " + scene_->lowLabel;
    const int width = graded
                          ? std::max({160, metrics.horizontalAdvance(title),
                                      metrics.horizontalAdvance(scene_->lowLabel + scene_->highLabel) + 24})
                          : metrics.horizontalAdvance(title) + line + 4;
    const int height = graded ? 2 * line + 14 : line;
    const QRect box(18, static_cast<int>(camera.viewport.height()) - height - 16, width, height);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(12, 11, 15, 225));
    painter.drawRoundedRect(box.adjusted(-10, -8, 10, 8), 6, 6);
    painter.setPen(kLettering);
    if (!graded) {
        painter.fillRect(box.left(), box.top() + 3, line - 6, line - 6, tint.ramp.back());
        painter.drawText(box, Qt::AlignRight, title);
        return;
    }
    QLinearGradient ramp(box.topLeft(), box.topRight());
    for (std::size_t stop = 0; stop < tint.ramp.size(); ++stop)
        ramp.setColorAt(static_cast<double>(stop) / static_cast<double>(tint.ramp.size() - 1),
                        tint.ramp[stop]);
    painter.fillRect(QRect(box.left(), box.top() + line + 3, width, 8), ramp);
    painter.drawText(box, Qt::AlignLeft | Qt::AlignTop, title);
    painter.drawText(box, Qt::AlignLeft | Qt::AlignBottom, scene_->lowLabel);
    painter.drawText(box, Qt::AlignRight | Qt::AlignBottom, scene_->highLabel);
}

} // namespace warren
