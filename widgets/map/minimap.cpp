#include "widgets/map/minimap.h"

#include "widgets/document/art_loader.h"
#include "widgets/document/document.h"
#include "widgets/document/refresher.h"
#include "widgets/map/map_view.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace warren {

Minimap::Minimap(MapView& map) : QWidget(&map), map_(map)
{
    setObjectName("minimap");
    setCursor(Qt::PointingHandCursor);
    setToolTip(MapView::tr("The whole level. Click or drag to go there."));
    hide();
    new Refresher(map.document(), this, 700, [this] { fetch(); });
}

void Minimap::shapeFor(Size level, int side)
{
    level_ = level;
    resize(QSize(level.width, level.height).scaled(side, side, Qt::KeepAspectRatio).expandedTo({8, 8}));
}

double Minimap::zoom() const
{
    return std::min(static_cast<double>(width()) / level_.width,
                    static_cast<double>(height()) / level_.height);
}

void Minimap::fetch()
{
    Document& document = map_.document();
    const int pixels = static_cast<int>(std::max(width(), height()) * devicePixelRatioF());
    document.ask(
        this,
        [pixels, hidden = document.hiddenSpecies()](History& history) {
            Simulation& simulation = history.simulation();
            const Size level = simulation.world().size();
            const int stride = std::max(1, std::max(level.width, level.height) / pixels);
            // On a large level creatures would cover everything, and take long to go through.
            SpeciesSet left = hidden;
            for (const SpeciesId id : simulation.design()->listed)
                left[id] =
                    left[id] || (stride > 2 && simulation.design()->species[id].kind == Kind::Creature);
            return sceneOf(simulation.world(), simulation.design(), {wholeOf(level), stride}, left);
        },
        [this](const Scene& scene) {
            image_ = QImage(scene.spots.width(), scene.spots.height(), QImage::Format_RGB32);
            renderer_.setArt(map_.document().artLoader().art());
            renderer_.draw(image_, scene, {{}, 1. / scene.stride});
            update();
        });
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), kBackdrop);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF(0, 0, level_.width * zoom(), level_.height * zoom()), image_);

    const Camera& camera = map_.camera();
    const QRectF inView(camera.placeAt({0, 0}) * zoom(), camera.viewport / camera.zoom * zoom());
    const QRectF inside = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(110, 104, 126));
    painter.drawRect(inside);
    painter.setPen(kLettering);
    painter.setBrush(QColor(255, 255, 255, 30));
    painter.drawRect(inView.adjusted(-1, -1, 1, 1) & inside);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() == Qt::NoButton)
        return;
    map_.setFollowing(false);
    map_.setCamera({event->position() / zoom(), map_.camera().zoom});
}

} // namespace warren
