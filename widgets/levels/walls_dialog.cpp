#include "widgets/levels/walls_dialog.h"

#include "core/analysis/level_analysis.h"
#include "widgets/panels/plain_text.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

namespace warren {

/// The map, with its walls shaded.
class WallsView : public QWidget {
public:
    WallsView(QImage map, Size cells, std::function<void(Point)> clicked)
        : map_(std::move(map)), cells_(cells), clicked_(std::move(clicked))
    {
        setObjectName("wallsView");
        setMinimumSize(320, 320);
        setCursor(Qt::PointingHandCursor);
    }

    void setShade(QImage shade)
    {
        shade_ = std::move(shade);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.drawImage(frame(), map_);
        painter.drawImage(frame(), shade_);
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        const QPointF place = (event->position() - frame().topLeft()) * cells_.width / frame().width();
        if (const Point cell{qFloor(place.x()), qFloor(place.y())}; cells_.contains(cell))
            clicked_(cell);
    }

private:
    QRectF frame() const
    {
        QRectF frame({}, QSizeF(cells_.width, cells_.height).scaled(size(), Qt::KeepAspectRatio));
        frame.moveCenter(QRectF(rect()).center());
        return frame;
    }

    QImage map_;
    QImage shade_;
    Size cells_;
    std::function<void(Point)> clicked_;
};

namespace {

constexpr QRgb kWallShade = qRgba(240, 130, 0, 150);

/// Once chosen, it is shaded as it is on the map.
QIcon tileIcon(const QImage& tile)
{
    QPixmap picture(tile.size());
    picture.fill(Qt::gray);
    QPainter(&picture).drawImage(0, 0, tile);
    QIcon icon(picture);
    QPainter(&picture).fillRect(picture.rect(), QColor::fromRgba(kWallShade));
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

struct WallsOutcome {
    std::shared_ptr<const DrawnLevel> level;
    QImage shade;
    QString summary;
    Warnings warnings;
};

WallsOutcome outcomeOfWalls(const TiledMap& map, const WallChoice& walls, const TerrainSigns& signs)
{
    Warnings warnings;
    const auto drawn = std::make_shared<const DrawnLevel>(levelOf(map, walls, signs, warnings));
    const Level& level = drawn->level;
    QImage shade(level.width(), level.height(), QImage::Format_Indexed8);
    shade.setColorTable({0, kWallShade});
    for (int y = 0; y < level.height(); ++y)
        std::ranges::transform(level.row(y), shade.scanLine(y), [](Terrain cell) { return !isOpen(cell); });
    const qsizetype regions = std::ssize(regionsOf(level).list);
    return {drawn, shade.convertToFormat(QImage::Format_ARGB32_Premultiplied),
            QString("%L1 of %L2 cells are open, in %L3 %4")
                .arg(std::ranges::count_if(level.cells(), isOpen))
                .arg(level.size().area())
                .arg(regions)
                .arg(regions == 1 ? "region" : "regions"),
            warnings};
}

QLabel* headingFor(const QString& text, QWidget* buddy)
{
    auto* label = new QLabel(text);
    label->setBuddy(buddy);
    return label;
}

} // namespace

WallsDialog::WallsDialog(TiledPreview preview, QWidget* parent)
    : QDialog(parent), preview_(std::move(preview)), tiles_(new QListWidget), layers_(new QListWidget),
      view_(new WallsView(preview_.whole, preview_.topTiles.size(),
                          [this](Point cell) { toggleTileAt(cell); })),
      summary_(new QLabel), option_(new QLineEdit)
{
    setObjectName("wallsDialog");
    setWindowTitle("Which tiles are walls? — " +
                   QFileInfo(QString::fromStdString(preview_.map->path)).fileName());
    fillLists();
    summary_->setTextFormat(Qt::PlainText);
    option_->setObjectName("wallsOption");
    option_->setReadOnly(true);
    option_->setToolTip("The same choice, for the command line");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton("&Import", QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");

    auto* grid = new QGridLayout(this);
    grid->addWidget(headingFor("Click the &tiles that are walls, here or on the map", tiles_), 0, 0);
    grid->addWidget(tiles_, 1, 0);
    grid->addWidget(headingFor("&Layers in which every tile or object is a wall", layers_), 2, 0);
    grid->addWidget(layers_, 3, 0);
    grid->addWidget(option_, 4, 0);
    grid->addWidget(summary_, 0, 1, Qt::AlignHCenter);
    grid->addWidget(view_, 1, 1, 3, 1);
    grid->addWidget(buttons, 4, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 4);
    grid->setColumnStretch(1, 5);
    import_->setDefault(true);
    resize(1000, 600);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tiles_, &QListWidget::itemSelectionChanged, this, &WallsDialog::applyChoice);
    connect(layers_, &QListWidget::itemChanged, this, &WallsDialog::applyChoice);
    connect(&job_, &Job::failed, summary_, &QLabel::setText);
    applyChoice();
}

void WallsDialog::fillLists()
{
    tiles_->setObjectName("tiles");
    tiles_->setViewMode(QListView::IconMode);
    tiles_->setMovement(QListView::Static);
    tiles_->setResizeMode(QListView::Adjust);
    tiles_->setSelectionMode(QAbstractItemView::MultiSelection);
    tiles_->setIconSize({48, 48});
    tiles_->setTextElideMode(Qt::ElideLeft);
    tiles_->setGridSize({66, 56 + fontMetrics().height()});
    for (const auto& [gid, cells] : preview_.tiles) {
        const QString name = QString::fromStdString(tileName(*preview_.map, gid));
        auto* item = new QListWidgetItem(tileIcon(preview_.pictures[gid]), name, tiles_);
        item->setToolTip(plainTip(name + QString(": %L1 cells").arg(cells)));
    }
    layers_->setObjectName("layers");
    layers_->setMaximumHeight(5 * fontMetrics().height());
    for (const TiledLayer& layer : preview_.map->layers)
        (new QListWidgetItem(QString::fromStdString(layer.name), layers_))->setCheckState(Qt::Unchecked);
}

void WallsDialog::toggleTileAt(Point cell)
{
    const auto use = std::ranges::find(preview_.tiles, preview_.topTiles[cell], &TileUse::gid);
    if (QListWidgetItem* item = tiles_->item(static_cast<int>(use - preview_.tiles.begin()))) {
        item->setSelected(!item->isSelected());
        tiles_->scrollToItem(item);
    }
}

void WallsDialog::applyChoice()
{
    WallChoice walls;
    QStringList names;
    for (int row = 0; row < tiles_->count(); ++row) {
        if (tiles_->item(row)->isSelected()) {
            walls.gids.push_back({preview_.tiles[row].gid, preview_.tiles[row].gid});
            names.push_back(tiles_->item(row)->text());
        }
    }
    for (int row = 0; row < layers_->count(); ++row) {
        if (layers_->item(row)->checkState() == Qt::Checked) {
            walls.layers.insert(row);
            names.push_back("layer:" + layers_->item(row)->text());
        }
    }
    option_->setText("--walls '" + (names.isEmpty() ? "none" : names.join(',').replace('\'', R"('\'')")) +
                     '\'');
    import_->setEnabled(false);
    job_.start([map = preview_.map, walls,
                signs = preview_.signs](JobLink&) { return outcomeOfWalls(*map, walls, signs); },
               [this](const WallsOutcome& outcome) {
                   level_ = outcome.level;
                   warnings_ = outcome.warnings;
                   view_->setShade(outcome.shade);
                   summary_->setText(outcome.summary);
                   import_->setEnabled(true);
               });
}

} // namespace warren
