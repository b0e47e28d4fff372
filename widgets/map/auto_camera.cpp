#include "widgets/map/auto_camera.h"

#include "core/language/word.h"
#include "widgets/document/document.h"
#include "widgets/document/refresher.h"

#include <QWidget>

#include <cmath>

namespace warren {
namespace {

constexpr int kFirstReach = 10; // Cells each way from the focus.
constexpr int kMostSamplesAcross = 256;
constexpr double kClosestShot = 32; // Pixels a cell.
constexpr int kShotMilliseconds = 250;
constexpr int kEasingFrameMilliseconds = 16;
constexpr double kEasingMilliseconds = 450;

/// It doubles at a steady pace, which is quicker in a short scenario.
int reachAt(Tick tick, const Scenario& scenario)
{
    const double doubling = std::clamp(scenario.ticks / 40., 50., 450.);
    return static_cast<int>(std::min<double>(kFirstReach * std::exp2(tick / doubling), kMaxSide));
}

/// Shifted to lie on the level, and cut only if it is larger.
Rect squareAround(Point middle, int reach, Size level)
{
    const int width = std::min(2 * reach + 1, level.width);
    const int height = std::min(2 * reach + 1, level.height);
    return {std::clamp(middle.x - reach, 0, level.width - width),
            std::clamp(middle.y - reach, 0, level.height - height), width, height};
}

/// The middle of those within reach of the one that is nearest to `from`.
Point focusNear(Point from, int reach, const World& world, const Design& design)
{
    SpeciesSet watched;
    for (const SpeciesId id : design.listed)
        watched[id] = (writesOf(design.species[id]) & Access::Terrain) != 0;
    std::optional<Point> nearest;
    const auto distanceTo = [from](Point cell) {
        return std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
    };
    const auto findNearest = [&](SpeciesId species, const Creature& creature) {
        if (watched[species] && (!nearest || distanceTo(creature.cell) < distanceTo(*nearest)))
            nearest = creature.cell;
    };
    forEachCreature(world, findNearest);
    if (!nearest) {
        watched.set();
        forEachCreature(world, findNearest);
    }
    if (!nearest)
        return from;

    const Rect around = squareAround(*nearest, reach, world.size());
    QPointF sum;
    int count = 0;
    forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
        if (const Point cell = creature.cell; watched[species] && around.contains(cell)) {
            sum += QPointF(cell.x, cell.y);
            ++count;
        }
    });
    const QPoint mean = (sum / count).toPoint();
    // A crowd mills about, and the camera should not.
    return distanceTo({mean.x(), mean.y()}) > reach / 2 ? Point{mean.x(), mean.y()} : from;
}

Camera easedTowards(const Camera& from, const Camera& to, double share)
{
    return {from.centre + (to.centre - from.centre) * share, from.zoom * std::pow(to.zoom / from.zoom, share),
            to.viewport};
}

bool looksLike(const Camera& one, const Camera& other)
{
    const QPointF corner = other.placeAt({0, 0});
    return one.pixelAt(corner).manhattanLength() < 1 &&
           (one.centre - other.centre).manhattanLength() * one.zoom < 1;
}

} // namespace

Shot shotOf(Simulation& simulation, std::optional<Point> lastFocus)
{
    const World& world = simulation.world();
    const Size level = world.size();
    const int reach = reachAt(world.tick, simulation.design()->scenario);
    Point focus = lastFocus.value_or(Point{level.width / 2, level.height / 2});
    if (squareAround(focus, reach, level) != wholeOf(level))
        focus = focusNear(focus, reach, world, *simulation.design());

    const Rect around = squareAround(focus, reach, level);
    const Rect least = squareAround(focus, kFirstReach, level);
    QRect box(least.x, least.y, least.width, least.height);
    const int stride = 1 + std::max(around.width, around.height) / kMostSamplesAcross;
    // Each row is sampled at other columns, or a regular maze could look like solid rock.
    for (int y = around.y; y < around.y + around.height; ++y)
        for (int x = around.x + y % (stride * stride); x < around.x + around.width; x += stride * stride)
            if (!isWall(world.terrain[{x, y}]))
                box |= QRect(x, y, 1, 1);
    return {world.tick, focus, {box.x(), box.y(), box.width(), box.height()}};
}

Camera cameraFor(Rect cells, Size level, QSizeF viewport, double pixelRatio)
{
    const Camera whole = Camera{.viewport = viewport}.fitting(level);
    const double fit =
        std::min({viewport.width() / cells.width, viewport.height() / cells.height, kClosestShot});
    const double zoom = steppedZoom(steppedZoom(fit, 1, pixelRatio), -1, pixelRatio);
    if (zoom < 1.25 * whole.zoom)
        return whole;
    // It shows no more of the backdrop than it has to.
    const auto middle = [zoom](int first, int count, int side, double pixels) {
        const double half = std::min(pixels / zoom, static_cast<double>(side)) / 2;
        return std::clamp(first + count / 2., half, side - half);
    };
    return {{middle(cells.x, cells.width, level.width, viewport.width()),
             middle(cells.y, cells.height, level.height, viewport.height())},
            zoom,
            viewport};
}

AutoCamera::AutoCamera(Document& document, QWidget& map) : QObject(&map), map_(map), document_(document)
{
    timer_.setInterval(kEasingFrameMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &AutoCamera::advance);
    connect(&document, &Document::runReplaced, this, [this] { shot_.reset(); });
    connect(&document, &Document::floorChanged, this, [this] { shot_.reset(); });
    auto* refresher = new Refresher(document, &map, kShotMilliseconds, [this] {
        document_.ask(
            this,
            [focus = shot_ ? std::optional(shot_->focus) : std::nullopt](History& history) {
                return shotOf(history.simulation(), focus);
            },
            [this](Shot shot) { aim(shot); });
    });
    refresher->setParent(this);
    refresher->request();
}

void AutoCamera::aim(Shot shot)
{
    // While time goes forward it only draws back.
    if (shot_ && shot.tick >= shot_->tick) {
        const int wider = std::max(shot_->cells.width - shot.cells.width, 0);
        const int taller = std::max(shot_->cells.height - shot.cells.height, 0);
        shot.cells = {shot.cells.x - wider / 2, shot.cells.y - taller / 2, shot.cells.width + wider,
                      shot.cells.height + taller};
    }
    if (!std::exchange(shot_, shot))
        lead_ = camera_ =
            cameraFor(shot.cells, document_.frame()->size, map_.size(), map_.devicePixelRatioF());
    if (!timer_.isActive()) {
        clock_.start();
        timer_.start();
        advance();
    }
}

void AutoCamera::advance()
{
    if (!shot_)
        return timer_.stop();
    const Size level = document_.frame()->size;
    const Camera target = cameraFor(shot_->cells, level, map_.size(), map_.devicePixelRatioF());
    const double share = 1 - std::exp(-static_cast<double>(clock_.restart()) / kEasingMilliseconds);
    lead_ = easedTowards(lead_, target, share);
    camera_ = easedTowards(camera_, lead_, share);
    if (looksLike(camera_, target)) {
        lead_ = camera_ = target;
        timer_.stop();
    }
    if (camera_ == target.fitting(level))
        emit finished();
    else
        emit moved(camera_);
}

} // namespace warren
