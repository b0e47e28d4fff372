// The status bar: what is under the cursor, and the figures of the run.
#include "app/window/features.h"
#include "widgets/document/refresher.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/inspection_report.h"
#include "widgets/panels/plain_text.h"

#include <QLabel>
#include <QStatusBar>

namespace warren {
namespace {

/// The looks after those of the species are their states'.
QString nameOfLook(const std::vector<Species>& species, LookId look)
{
    if (look < species.size())
        return textOf(species[look].name);
    for (const Species& one : species)
        for (const SpeciesState& state : one.states)
            if (state.lookId == look)
                return textOf(state.name + ' ' + one.name);
    return {};
}

QString hoverText(const MapView& map)
{
    const std::optional<Point> cell = map.hoveredCell();
    const Spot* spot = cell && map.scene() ? map.scene()->spotAt(*cell) : nullptr;
    if (!cell || !spot)
        return textOf(map.document().design()->scenario.about).simplified();
    QStringList parts{QString("%1, %2").arg(cell->x).arg(cell->y)};
    if (map.scene()->stride > 1)
        return parts.front(); // The spot may show another cell.
    const Design& design = *map.scene()->design;
    parts << terrainName(design, map.scene()->surfaceAt(*cell));
    for (const Token& token : map.scene()->tokens)
        if (token.cell == *cell)
            parts << textOf(token.name + ' ' + token.type).trimmed();
    if (spot->plant != kNoSpecies)
        parts << (spot->ground & Spot::Ripe ? "%1" : MainWindow::tr("%1 (unripe)"))
                     .arg(nameOfLook(design.species, spot->plant));
    if (spot->creature != kNoSpecies)
        parts << nameOfLook(design.species, spot->creature);
    return parts.join("  ·  ");
}

QString figuresText(const Frame& frame, bool inDungeon)
{
    QStringList parts;
    if (frame.ticksPerSecond > 0)
        parts << MainWindow::tr("%L1 ticks/s").arg(frame.ticksPerSecond, 0, 'f', 0);
    const QString open = MainWindow::tr("%L1% open")
                             .arg(100. * static_cast<double>(frame.openCells) / frame.size.area(), 0, 'f', 0);
    parts << (inDungeon ? MainWindow::tr("floor %1 is %2").arg(frame.floor + 1).arg(open) : open);
    parts << (frame.tick == frame.lastTick
                  ? MainWindow::tr("tick %L1").arg(frame.tick)
                  : MainWindow::tr("tick %L1 of %L2").arg(frame.tick).arg(frame.lastTick));
    return parts.join("  ·  ");
}

} // namespace

void addStatus(MainWindow& window)
{
    auto* hover = new QLabel;
    auto* figures = new QLabel;
    hover->setObjectName("hover");
    figures->setObjectName("figures");
    hover->setTextFormat(Qt::PlainText);
    // Fixed room, or each new text would lay the whole window out again.
    hover->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hover->setIndent(6);
    figures->setIndent(6);
    figures->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const auto makeRoom = [&window, figures] {
        const Frame longest{.size = {1, 1},
                            .floor = kMaxFloors - 1,
                            .tick = 999'999,
                            .lastTick = 9'999'999,
                            .ticksPerSecond = 99'999,
                            .openCells = 1};
        const QFontMetrics metrics = figures->fontMetrics();
        figures->setFixedSize(
            metrics.horizontalAdvance(figuresText(longest, window.document().floorCount() > 1)),
            metrics.height() + 2);
    };
    makeRoom();
    QObject::connect(&window.document(), &Document::runReplaced, figures, makeRoom);
    window.statusBar()->addWidget(hover, 1);
    window.statusBar()->addPermanentWidget(figures);

    const auto show = [&window, hover, figures] {
        // A message is painted in the same place, and Qt hides the label only if it is on show by then.
        const QString text =
            window.statusBar()->currentMessage().isEmpty() ? hoverText(window.map()) : QString();
        hover->setText(
            hover->fontMetrics().elidedText(text, Qt::ElideRight, hover->width() - 2 * hover->indent()));
        figures->setText(figuresText(*window.document().frame(), window.document().floorCount() > 1));
    };
    new Refresher(window.document(), figures, 100, show);
    new Refresher(window.document(), hover, 1000, show); // For when its width changes.
    QObject::connect(window.statusBar(), &QStatusBar::messageChanged, hover, show);
    QObject::connect(&window.map(), &MapView::hoveredCellChanged, hover, show);
}

} // namespace warren
