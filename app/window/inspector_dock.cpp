// The inspector, following with the camera, and the line from the selected creature to its target.
#include "app/window/features.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/inspector.h"

#include <QPainter>

namespace warren {
namespace {

constexpr double kFollowingZoom = 16; // At least, in pixels a cell.

class TargetLine : public Overlay {
public:
    using Overlay::Overlay;

    void paint(QPainter& painter, const MapView& map) override
    {
        const Frame& frame = *map.document().frame();
        if (!frame.selected || frame.selectedTarget == kNowhere ||
            frame.selectedTarget == frame.selected->cell)
            return;
        const QPointF from = map.pixelsOf(*frame.selected).center();
        const QPointF to = map.camera().pixelsOf(frame.selectedTarget).center();
        const double radius = map.camera().zoom * 0.55;
        const QLineF whole(from, to);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(255, 255, 255, 200), 1.5, Qt::DotLine));
        painter.drawEllipse(to, radius, radius);
        if (whole.length() > 3 * radius)
            painter.drawLine(whole.pointAt(1.4 * radius / whole.length()),
                             whole.pointAt(1 - radius / whole.length()));
    }
};

} // namespace

void addInspector(MainWindow& window)
{
    MapView& map = window.map();
    Document& document = window.document();
    QAction* follow = window.addCommand(
        Menu::ViewCamera, "follow", MainWindow::tr("Fo&llow"),
        MainWindow::tr("Keep the camera on the selected creature."), Qt::CTRL | Qt::Key_L, [&map] {
            if (!map.isFollowing())
                map.setCamera({map.camera().centre, std::max(map.camera().zoom, kFollowingZoom)});
            map.setFollowing(!map.isFollowing());
            map.setFocus();
        });
    follow->setIcon(icon("follow"));
    follow->setCheckable(true);
    follow->setEnabled(false);
    QObject::connect(&map, &MapView::followingChanged, follow, &QAction::setChecked);
    QObject::connect(&document, &Document::selectionChanged, follow,
                     [&document, follow] { follow->setEnabled(document.selection().creature != 0); });

    auto* inspector = new Inspector(document, follow);
    window.addDock("inspector", MainWindow::tr("Inspector"), inspector, Qt::RightDockWidgetArea);
    QObject::connect(inspector, &Inspector::found, &map, [&map](Point cell) {
        if (!map.isFollowing() && !QRectF(map.rect()).contains(map.camera().pixelsOf(cell)))
            map.centreOn(cell);
    });
    map.addOverlay(new TargetLine(&map));
}

} // namespace warren
