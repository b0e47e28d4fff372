#include "widgets/panels/floor_strip.h"

#include "widgets/document/art_loader.h"
#include "widgets/document/document.h"
#include "widgets/document/floor_names.h"
#include "widgets/document/refresher.h"
#include "widgets/panels/plain_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace warren {
namespace {

constexpr int kThumbnailMilliseconds = 500;
constexpr QSize kLargestThumbnail{104, 64};
constexpr int kThumbnailMargin = 4;
constexpr int kThumbnailRole = Qt::UserRole;

class ThumbnailDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool inView = option.state.testFlag(QStyle::State_Selected);
        const QRect inside = option.rect.marginsRemoved(QMargins() + kThumbnailMargin);
        const QRect room = inside.adjusted(0, option.fontMetrics.height() + 1, 0, 0);
        painter->save();
        if (inView)
            painter->fillRect(option.rect, option.palette.brush(QPalette::Active, QPalette::Highlight));
        painter->setPen(
            option.palette.color(QPalette::Active, inView ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(
            inside, Qt::AlignTop | Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, inside.width()));
        painter->fillRect(room, kBackdrop);
        if (const auto image = index.data(kThumbnailRole).value<QImage>(); !image.isNull()) {
            QRect place({}, image.size().scaled(room.size(), Qt::KeepAspectRatio));
            place.moveCenter(room.center());
            painter->setRenderHint(QPainter::SmoothPixmapTransform, image.width() > place.width());
            painter->drawImage(place, image);
        }
        painter->restore();
    }
};

/// Of the floors from `floors.min` to `floors.max`, with about a spot for each pixel.
std::vector<Scene> thumbnailScenes(Simulation& simulation, Range floors, int pixels, SpeciesSet hidden)
{
    const Design& design = *simulation.design();
    const Size level = design.scenario.size;
    const int stride = std::max(1, level.width / pixels);
    // On a large level creatures would cover everything, and take long to go through.
    for (const SpeciesId id : design.listed)
        hidden[id] = hidden[id] || (stride > 2 && design.species[id].kind == Kind::Creature);
    std::vector<Scene> scenes;
    for (const World& world : simulation.floors())
        if (floors.contains(world.floor))
            scenes.push_back(sceneOf(world, simulation.design(), {wholeOf(level), stride}, hidden));
    return scenes;
}

} // namespace

FloorStrip::FloorStrip(Document& document, QWidget* parent)
    : QListWidget(parent), document_(document),
      refresher_(new Refresher(document, this, kThumbnailMilliseconds, [this] { fetch(); }))
{
    setAccessibleName(tr("Floors"));
    setItemDelegate(new ThumbnailDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFixedWidth(kLargestThumbnail.width() + 2 * kThumbnailMargin + verticalScrollBar()->sizeHint().width());
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    connect(this, &QListWidget::currentRowChanged, &document, &Document::lookAt);
    connect(&document, &Document::designChanged, this, &FloorStrip::listFloors);
    connect(&document, &Document::floorChanged, this, &FloorStrip::showFloorInView);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { refresher_->request(); });
    connect(&document, &Document::runReplaced, this, [this] {
        for (int floor = 0; floor < count(); ++floor)
            item(floor)->setData(kThumbnailRole, {});
    });
    listFloors();
}

QImage FloorStrip::thumbnail(int floor) const
{
    return item(floor)->data(kThumbnailRole).value<QImage>();
}

void FloorStrip::listFloors()
{
    const Design& design = *document_.design();
    const int floors = document_.floorCount();
    const Size level = design.scenario.size;
    picture_ =
        QSize(level.width, level.height).scaled(kLargestThumbnail, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QSignalBlocker quiet(this);
    while (count() > floors)
        delete takeItem(floors);
    for (int floor = 0; floor < floors; ++floor) {
        QListWidgetItem* row = floor < count() ? item(floor) : new QListWidgetItem(this);
        row->setText(QString::number(floor + 1) + "  " + floorName(design, floor));
        row->setToolTip(plainTip(floorTitle(design, floor) + '\n' + tr("Drag it to change the order.")));
        row->setSizeHint({1, picture_.height() + fontMetrics().height() + 2 * kThumbnailMargin + 1});
    }
    showFloorInView();
    if (floors == 1 || parentWidget())
        setVisible(floors > 1);
}

void FloorStrip::showFloorInView()
{
    const QSignalBlocker quiet(this);
    setCurrentRow(document_.floor(), QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
}

void FloorStrip::fetch()
{
    const Range inSight{std::max(gapAt(0) - 1, 0), gapAt(viewport()->height())};
    document_.ask(
        this,
        [inSight, pixels = static_cast<int>(picture_.width() * devicePixelRatioF()),
         hidden = document_.hiddenSpecies()](History& history) {
            return thumbnailScenes(history.simulation(), inSight, pixels, hidden);
        },
        [this, inSight](const std::vector<Scene>& scenes) {
            renderer_.setArt(document_.artLoader().art());
            for (int floor = inSight.min; const Scene& scene : scenes) {
                QImage image(scene.spots.width(), scene.spots.height(), QImage::Format_RGB32);
                renderer_.draw(image, scene, {{}, 1. / scene.stride});
                if (QListWidgetItem* row = item(floor++))
                    row->setData(kThumbnailRole, image);
            }
        });
}

int FloorStrip::gapAt(int y) const
{
    const int height = item(0)->sizeHint().height();
    return std::clamp((y + verticalScrollBar()->value() + height / 2) / height, 0, count());
}

void FloorStrip::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (!dropGap_)
        return;
    const int y = *dropGap_ * item(0)->sizeHint().height() - verticalScrollBar()->value();
    QPainter(viewport()).fillRect(0, y - 2, width(), 4, palette().highlight());
}

void FloorStrip::mousePressEvent(QMouseEvent* event)
{
    if (!itemAt(event->pos()))
        return;
    if (event->button() == Qt::LeftButton)
        pressedAt_ = event->pos();
    setCurrentItem(itemAt(event->pos()), QItemSelectionModel::ClearAndSelect);
}

void FloorStrip::mouseMoveEvent(QMouseEvent* event)
{
    const int y = event->pos().y();
    if (!pressedAt_ || (!dropGap_ && std::abs(y - pressedAt_->y()) < QApplication::startDragDistance()))
        return;
    const int beyond = y - std::clamp(y, 0, viewport()->height());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
    dropGap_ = gapAt(y - beyond);
    viewport()->update();
}

void FloorStrip::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    pressedAt_.reset();
    const std::optional<int> gap = std::exchange(dropGap_, std::nullopt);
    const int from = currentRow();
    viewport()->update();
    if (gap && *gap != from && *gap != from + 1)
        emit floorDragged(from, *gap > from ? *gap - 1 : *gap);
}

void FloorStrip::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        return QListWidget::keyPressEvent(event);
    pressedAt_.reset();
    dropGap_.reset();
    viewport()->update();
}

} // namespace warren
