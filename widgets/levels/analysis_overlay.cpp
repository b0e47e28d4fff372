#include "widgets/levels/analysis_overlay.h"

#include "widgets/document/document.h"
#include "widgets/map/map_view.h"

#include <QPainter>
#include <set>

namespace warren {
namespace {

/// Okabe and Ito's colours, which stay apart for the colour-blind.
constexpr std::array<QRgb, 7> kFindingColours{0x009e73, 0x56b4e9, 0xcc79a7, 0xe69f00,
                                              0xd55e00, 0xf0e442, 0x0072b2};
constexpr QRgb kOutline = 0x14120f;

/// Past this many in view, marks would hide the level and slow the map.
constexpr std::size_t kMostMarks = 3000;

constexpr QRgb withAlpha(QRgb colour, int alpha)
{
    return (colour & RGB_MASK) | static_cast<QRgb>(alpha) << 24;
}

template <class Item, class CellOf>
QList<QPointF> centresIn(const Camera& camera, const std::vector<Item>& items, CellOf cellOf)
{
    const Rect view = camera.cellsInView();
    QList<QPointF> centres;
    for (const Item& item : items)
        if (const Point cell = std::invoke(cellOf, item); view.contains(cell))
            centres.push_back(camera.pixelsOf(cell).center());
    return centres;
}

/// `shape` has a radius of 1.
void paintMarks(QPainter& painter, const QList<QPointF>& centres, const QPolygonF& shape, double radius,
                Finding finding)
{
    if (std::cmp_greater(centres.size(), kMostMarks)) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(colourOf(finding), 0));
        painter.drawPoints(centres);
        painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    const QPolygonF scaled = QTransform::fromScale(radius, radius).map(shape);
    painter.setPen(QPen(QColor(kOutline), 1));
    painter.setBrush(colourOf(finding));
    for (const QPointF centre : centres)
        painter.drawPolygon(scaled.translated(centre));
}

void paintTag(QPainter& painter, QPointF centre, const QString& text, const QColor& colour)
{
    QRectF box({}, QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(8, 2));
    box.moveCenter(centre);
    painter.setPen(QPen(QColor(kOutline), 1));
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 4, 4);
    painter.drawText(box, Qt::AlignCenter, text);
}

void paintRoute(QPainter& painter, const Camera& camera, const Findings& findings,
                const std::vector<Marker>& markers)
{
    const Route& route = findings.route;
    const Rect view = camera.cellsInView();
    const std::size_t stride = std::max(1, static_cast<int>(2 / camera.zoom));
    QList<QLineF> lines;
    for (std::size_t step = 0; step + 1 < route.cells.size(); step += stride) {
        const Point from = route.cells[step];
        const Point to = route.cells[std::min(step + stride, route.cells.size() - 1)];
        if (view.contains(from) || view.contains(to))
            lines.push_back({camera.pixelsOf(from).center(), camera.pixelsOf(to).center()});
    }
    const QColor colour = colourOf(Finding::Route);
    const bool thin = std::cmp_greater(lines.size(), kMostMarks);
    painter.setPen(QPen(colour, thin ? 0 : std::clamp(camera.zoom / 4, 2.0, 5.0)));
    painter.setRenderHint(QPainter::Antialiasing, false); // Or every joint would show.
    painter.drawLines(lines);
    painter.setRenderHint(QPainter::Antialiasing);

    const double lift = camera.zoom / 2 + painter.fontMetrics().height() * 0.75;
    for (const auto& [cell, text] : {std::pair{route.start, findings.startsOnStairs ? "Stairs up" : "Start"},
                                     {route.exit, findings.endsOnStairs ? "Stairs down" : "Exit"}}) {
        if (!cell)
            continue;
        const QPointF centre = camera.pixelsOf(*cell).center();
        const double radius = std::max(4.0, camera.zoom / 3);
        // A marker's flag stands above its cell, and may say the same already.
        const auto marker = std::ranges::find(markers, *cell, &Marker::cell);
        const bool isFlagged = marker != markers.end();
        if (isFlagged && QString::fromStdString(marker->name).compare(text, Qt::CaseInsensitive) == 0)
            continue;
        paintTag(painter, centre + QPointF(0, !isFlagged && centre.y() > 2 * lift ? -lift : lift), text,
                 colour);
        painter.drawEllipse(centre, radius, radius);
    }
}

void paintRoomNumbers(QPainter& painter, const Camera& camera, const FloorPlan& plan)
{
    constexpr double kLeastZoom = 7;
    const Rect view = camera.cellsInView();
    for (int index = 0; camera.zoom >= kLeastZoom && index < std::ssize(plan.rooms); ++index)
        if (const Point centre = plan.rooms[index].centre; view.contains(centre))
            paintTag(painter, camera.pixelsOf(centre).center(), QString::number(index),
                     colourOf(Finding::Rooms));
}

void paintFaults(QPainter& painter, const Camera& camera, const Findings& findings)
{
    constexpr int kMostTags = 30;
    const Rect view = camera.cellsInView();
    const double radius = std::max(7.0, camera.zoom * 0.8);
    const double lift = radius + painter.fontMetrics().height() * 0.75;
    std::size_t drawn = 0;
    for (const auto& [at, text] : findings.faults) {
        if (at.floor != findings.floor || !view.contains(at.cell) || ++drawn > kMostMarks)
            continue;
        const QPointF centre = camera.pixelsOf(at.cell).center();
        painter.setPen(QPen(colourOf(Finding::Faults), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius, radius);
        if (drawn <= kMostTags)
            paintTag(painter, centre + QPointF(0, lift), text, colourOf(Finding::Faults));
    }
}

} // namespace

QColor colourOf(Finding finding)
{
    constexpr QRgb kFault = 0xffb3c1;
    return finding == Finding::Faults ? kFault : kFindingColours[static_cast<std::size_t>(finding)];
}

Findings findingsOf(const Site& site, int floor)
{
    Findings findings;
    findings.floor = floor;
    findings.survey = surveyOf(site, [&](int index, LevelAnalysis analysis) {
        if (index == floor)
            static_cast<LevelAnalysis&>(findings) = std::move(analysis);
    });
    findings.startsOnStairs = !site.layouts[floor].up.empty();
    findings.endsOnStairs = !site.layouts[floor].down.empty();
    const Playthrough& play = findings.survey.whole.play;
    for (const auto& [type, at] : play.stranded)
        findings.faults.push_back({at, "Unreachable " + QString::fromStdString(type).left(40)});
    std::set<std::string_view> gates(play.gatesWithAWayRound.begin(), play.gatesWithAWayRound.end());
    for (int index = 0; index < std::ssize(site.layouts); ++index)
        for (const Object& object : site.layouts[index].objects)
            if (object.type == kGateType && gates.erase(object["name"]) > 0)
                findings.faults.push_back({{index, object.cell}, "Has a way round"});
    return findings;
}

void AnalysisOverlay::setAnalysis(std::shared_ptr<const Findings> analysis)
{
    analysis_ = std::move(analysis);
    wash_ = {};
}

void AnalysisOverlay::setShown(Finding finding, bool shown)
{
    shown_[static_cast<std::size_t>(finding)] = shown;
    wash_ = {};
}

QRgb AnalysisOverlay::washAt(Point cell) const
{
    const auto wash = [](Finding finding, int alpha) {
        return withAlpha(kFindingColours[static_cast<std::size_t>(finding)], alpha);
    };
    if (shows(Finding::Chokes) && analysis_->chokes.cells[cell])
        return wash(Finding::Chokes, 150);
    if (shows(Finding::Rooms) && analysis_->plan.roomAt[cell] != kNoGroup)
        return wash(Finding::Rooms, 110);
    if (shows(Finding::Loops) && analysis_->islands.indexAt[cell] != kNoGroup)
        return wash(Finding::Loops, 110);
    if (const int region = analysis_->regions.indexAt[cell]; shows(Finding::Regions) && region != kNoGroup)
        return withAlpha(kFindingColours[region % kFindingColours.size()], 150);
    return 0;
}

void AnalysisOverlay::paintWash(QPainter& painter, const MapView& map, Rect cells)
{
    const int stride = std::max(1, static_cast<int>(1 / map.camera().zoom));
    const QSize size((cells.width - 1) / stride + 1, (cells.height - 1) / stride + 1);
    if (wash_.size() != size || washCells_ != cells) {
        wash_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        washCells_ = cells;
        for (int y = 0; y < size.height(); ++y) {
            auto* const row = reinterpret_cast<QRgb*>(wash_.scanLine(y));
            for (int x = 0; x < size.width(); ++x)
                row[x] = qPremultiply(washAt({cells.x + x * stride, cells.y + y * stride}));
        }
    }
    painter.drawImage(map.camera().pixelsOf(cells), wash_);
}

void AnalysisOverlay::paint(QPainter& painter, const MapView& map)
{
    if (!analysis_ || shown_.none())
        return;
    const Camera& camera = map.camera();
    const Rect cells = camera.cellsInView().within(analysis_->regions.indexAt.size());
    if (cells.width == 0 || cells.height == 0)
        return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    paintWash(painter, map, cells);

    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = std::max(3.0, camera.zoom * 0.4);
    const QPolygonF square(QRectF(-0.8, -0.8, 1.6, 1.6));
    const QPolygonF triangle({{0, -1}, {1, 0.8}, {-1, 0.8}});
    const QPolygonF diamond({{0, -1.5}, {1.5, 0}, {0, 1.5}, {-1.5, 0}});
    if (shows(Finding::Rooms)) {
        paintMarks(painter, centresIn(camera, analysis_->plan.doors, &Door::cell), square, radius,
                   Finding::Rooms);
        paintRoomNumbers(painter, camera, analysis_->plan);
    }
    if (shows(Finding::DeadEnds))
        paintMarks(painter, centresIn(camera, analysis_->deadEnds, std::identity()), triangle, radius,
                   Finding::DeadEnds);
    if (shows(Finding::Chokes))
        paintMarks(painter, centresIn(camera, analysis_->chokes.points, &ChokePoint::cell), diamond, radius,
                   Finding::Chokes);
    if (shows(Finding::Route))
        paintRoute(painter, camera, *analysis_,
                   map.document().design()->scenario.floor(map.document().floor()).markers);
    if (shows(Finding::Faults))
        paintFaults(painter, camera, *analysis_);
}

} // namespace warren
