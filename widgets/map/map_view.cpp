#include "widgets/map/map_view.h"

#include "widgets/document/art_loader.h"
#include "widgets/document/document.h"
#include "widgets/map/auto_camera.h"
#include "widgets/map/map_canvas.h"
#include "widgets/map/minimap.h"

#include <QPainter>
#include <QTimer>

#include <cmath>

namespace warren {
namespace {

constexpr int kGlideFrameMilliseconds = 16;
constexpr int kMinimapInset = 10;

void paintOutline(QPainter& painter, const QRectF& box, Qt::PenStyle style)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 190), 3.5));
    painter.drawRoundedRect(box, 2, 2);
    painter.setPen(QPen(Qt::white, 1.5, style));
    painter.drawRoundedRect(box, 2, 2);
}

void paintSelection(QPainter& painter, const MapView& map)
{
    const Selection& selection = map.document().selection();
    const std::optional<Sighting>& creature = map.document().frame()->selected;
    const double rim = std::max(2., 6 - map.camera().zoom / 2);
    const QMarginsF margins(rim, rim, rim, rim);
    painter.setRenderHint(QPainter::Antialiasing);
    if (selection.area)
        paintOutline(painter, map.camera().pixelsOf(*selection.area), Qt::DashLine);
    if (creature && creature->id == selection.creature)
        paintOutline(painter, map.pixelsOf(*creature) + margins, Qt::SolidLine);
    else if (selection.cell && selection.creature == 0)
        paintOutline(painter, map.camera().pixelsOf(*selection.cell) + margins, Qt::SolidLine);
}

} // namespace

MapView::MapView(Document& document, QWidget* parent)
    : QWidget(parent), document_(&document), canvas_(std::make_unique<MapCanvas>()),
      minimap_(new Minimap(*this)), glideTimer_(new QTimer(this)), level_(document.frame()->size)
{
    setAccessibleName(tr("Level"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    glideTimer_->setSingleShot(true);
    glideTimer_->setInterval(kGlideFrameMilliseconds);
    connect(glideTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::frameChanged, this, &MapView::showFrame);
    connect(&document.artLoader(), &ArtLoader::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::opened, this, &MapView::fit);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (document_->selection().creature == 0)
            setFollowing(false);
        update();
    });
}

MapView::~MapView()
{
    if (document_)
        document_->setView(this, std::nullopt);
}

Document& MapView::document() const
{
    return *document_;
}

const ScenePtr& MapView::scene() const
{
    return canvas_->scene();
}

void MapView::showFrame()
{
    const FramePtr frame = document_->frame();
    if (std::exchange(level_, frame->size) != frame->size)
        fit();
    if (const auto scene = frame->scenes.find(this); scene != frame->scenes.end()) {
        const bool glides = camera_.zoom * devicePixelRatioF() >= kLeastSprite && !showsGlyphs();
        canvas_->setScene(scene->second, glides ? document_->speed() : kFlatOut);
    }
    if (frame->selected && following_)
        follow();
    else if (following_ && document_->isSettled())
        setFollowing(false); // It has died.
    update();
}

void MapView::follow()
{
    const std::optional<Sighting>& creature = document_->frame()->selected;
    if (following_ && creature)
        moveCamera({camera_.placeAt(pixelsOf(*creature).center()), camera_.zoom});
}

void MapView::setCamera(const Camera& camera)
{
    if (camera.centre == camera_.centre && camera.zoom == camera_.zoom)
        return;
    fitted_ = false;
    stopAutoCamera();
    moveCamera(camera);
}

void MapView::startAutoCamera()
{
    fit();
    autoCamera_ = new AutoCamera(*document_, *this);
    connect(autoCamera_, &AutoCamera::finished, this, &MapView::fit);
    connect(autoCamera_, &AutoCamera::moved, this, &MapView::moveCamera);
    fitted_ = false;
}

void MapView::stopAutoCamera()
{
    if (AutoCamera* stopped = std::exchange(autoCamera_, nullptr)) {
        stopped->disconnect(this);
        stopped->deleteLater();
        placeMinimap();
    }
}

void MapView::moveCamera(const Camera& camera)
{
    const Camera next = Camera{camera.centre, camera.zoom, size()}.keptOn(level_);
    const bool moved = std::exchange(camera_, next) != next;
    requestView();
    placeMinimap();
    if (moved) {
        update();
        emit cameraChanged(camera_);
    }
}

void MapView::fit()
{
    setFollowing(false);
    stopAutoCamera();
    moveCamera(Camera{.viewport = size()}.fitting(level_));
    fitted_ = true;
}

void MapView::zoomBy(int steps)
{
    zoomAbout(QRectF(rect()).center(), steppedZoom(camera_.zoom, steps, devicePixelRatioF()));
}

void MapView::zoomAbout(QPointF pixel, double zoom)
{
    const double least = std::min(camera_.fitting(level_).zoom / 2, camera_.zoom);
    setCamera(
        camera_.zoomedAbout(following_ ? QRectF(rect()).center() : pixel, std::clamp(zoom, least, kMaxZoom)));
}

void MapView::panBy(QPointF pixels)
{
    setFollowing(false);
    setCamera({camera_.centre - pixels / camera_.zoom, camera_.zoom});
}

void MapView::centreOn(Point cell)
{
    setCamera({QPointF(cell.x + 0.5, cell.y + 0.5), camera_.zoom});
}

void MapView::setFollowing(bool following)
{
    if (std::exchange(following_, following) == following)
        return;
    fitted_ = false;
    stopAutoCamera();
    requestView();
    follow();
    emit followingChanged(following);
}

void MapView::requestView()
{
    const double zoom = camera_.zoom * devicePixelRatioF() + 1e-9;
    const int stride = static_cast<int>(std::ceil(1 / zoom));
    // A margin, on a coarse grid, lets the camera move a little before it needs another scene.
    const int margin = std::max(4, static_cast<int>(48 / camera_.zoom));
    const Rect seen = camera_.cellsInView();
    const auto snapped = [&](int cell) { return (std::max(cell, 0) / margin - 1) * margin; };
    View view{.cells = {snapped(seen.x), snapped(seen.y), (seen.width / margin + 4) * margin,
                        (seen.height / margin + 4) * margin},
              .stride = stride,
              .detailed = zoom >= kLeastTile,
              .follows = following_,
              .tint = tint_};
    if (following_ && requested_) {
        view.cells.x = requested_->cells.x; // The worker moves it, and need not be told so.
        view.cells.y = requested_->cells.y;
    }
    const std::optional<View> wanted = isVisible() ? std::optional(view) : std::nullopt;
    if (document_ && std::exchange(requested_, wanted) != wanted)
        document_->setView(this, wanted);
}

void MapView::placeMinimap()
{
    minimap_->shapeFor(level_, std::clamp(std::min(width(), height()) / 3, 60, 180));
    minimap_->move(width() - minimap_->width() - kMinimapInset,
                   height() - minimap_->height() - kMinimapInset);
    const bool wholeInView =
        QRectF(rect()).adjusted(-1, -1, 1, 1).contains(camera_.pixelsOf(wholeOf(level_)));
    minimap_->setVisible(minimapEnabled_ && !wholeInView && !autoCamera_);
}

void MapView::setMinimapEnabled(bool enabled)
{
    minimapEnabled_ = enabled;
    placeMinimap();
}

void MapView::setTool(Tool* tool)
{
    if (tool == tool_)
        return;
    endDrag();
    tool_ = tool;
    setCursor(tool ? tool->cursor() : Qt::ArrowCursor);
    update();
    emit toolChanged();
}

void MapView::addOverlay(Overlay* overlay)
{
    removeOverlay(overlay);
    overlays_.emplace_back(overlay);
}

void MapView::removeOverlay(Overlay* overlay)
{
    std::erase_if(overlays_, [&](const QPointer<Overlay>& held) { return !held || held == overlay; });
    update();
}

void MapView::setTint(TintPtr tint)
{
    if (tint == tint_)
        return;
    tint_ = std::move(tint);
    requestView();
    emit tintChanged();
}

void MapView::setGlyphs(bool glyphs)
{
    canvas_->renderer().setGlyphs(glyphs);
    update();
}

bool MapView::showsGlyphs() const
{
    return canvas_->renderer().showsGlyphs();
}

QRectF MapView::pixelsOf(const Sighting& creature) const
{
    return camera_.pixelsOf(creature.cell).translated(canvas_->shiftOf(creature.id) * camera_.zoom);
}

void MapView::paintEvent(QPaintEvent* /*event*/)
{
    if (!document_)
        return;
    if (canvas_->advance())
        glideTimer_->start();
    follow();

    QPainter painter(this);
    const auto isolated = [&](const auto& paint) {
        painter.save();
        paint();
        painter.restore();
    };
    canvas_->renderer().setArt(document_->artLoader().art());
    canvas_->paintLevel(painter, camera_, devicePixelRatioF());
    if (canvas_->renderer().hasMisfit())
        emit misfitDrawn();
    for (const QPointer<Overlay>& overlay : overlays_)
        if (overlay)
            isolated([&] { overlay->paint(painter, *this); });
    isolated([&] { paintSelection(painter, *this); });
    if (tool_)
        isolated([&] { tool_->paint(painter, *this); });
    canvas_->paintLegend(painter, camera_);
}

void MapView::resizeEvent(QResizeEvent* /*event*/)
{
    if (fitted_)
        fit();
    else
        moveCamera(camera_);
}

} // namespace warren
