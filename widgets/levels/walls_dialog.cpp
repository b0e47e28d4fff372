#include "widgets/levels/walls_dialog.h"

#include "core/analysis/level_analysis.h"
#include "widgets/panels/plain_text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include <ranges>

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
    QPainter(&picture).drawRect(picture.rect().adjusted(0, 0, -1, -1));
    QIcon icon(picture);
    QPainter(&picture).fillRect(picture.rect(), QColor::fromRgba(kWallShade));
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

struct WallsOutcome {
    std::shared_ptr<const LevelFile> file;
    QImage shade;
    QString summary;
};

WallsOutcome outcomeOfWalls(const std::shared_ptr<const LevelFile>& file)
{
    const Level& level = file->level;
    QImage shade(level.width(), level.height(), QImage::Format_Indexed8);
    shade.setColorTable({0, kWallShade});
    for (int y = 0; y < level.height(); ++y)
        std::ranges::transform(level.row(y), shade.scanLine(y), [](Terrain cell) { return !isOpen(cell); });
    const qsizetype regions = std::ssize(regionsOf(level).list);
    return {file, shade.convertToFormat(QImage::Format_ARGB32_Premultiplied),
            QString("%L1 of %L2 cells are open, in %L3 %4")
                .arg(std::ranges::count_if(level.cells(), isOpen))
                .arg(level.size().area())
                .arg(regions)
                .arg(regions == 1 ? "region" : "regions")};
}

QLabel* headingFor(const QString& text, QWidget* buddy)
{
    auto* label = new QLabel(text);
    label->setBuddy(buddy);
    return label;
}

} // namespace

WallsDialog::WallsDialog(WallsQuestion question, QWidget* parent)
    : QDialog(parent), question_(std::move(question)), choices_(new QListWidget),
      layers_(new QListWidget(this)), view_(new WallsView(question_.whole, question_.shown.size(),
                                                          [this](Point cell) { toggleChoiceAt(cell); })),
      summary_(plainLabel()), notes_(plainLabel()), option_(new QLineEdit)
{
    setObjectName("wallsDialog");
    setWindowTitle("Which " + question_.noun + "s are walls? — " + QFileInfo(question_.path).fileName());
    fillLists();
    summary_->setAlignment(Qt::AlignCenter);
    option_->setObjectName("wallsOption");
    option_->setReadOnly(true);
    option_->setToolTip("The same choice, for the command line");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton("&Import", QDialogButtonBox::AcceptRole);
    import_->setObjectName("import");
    layOut(buttons);
    import_->setDefault(true);
    choices_->setFocus();
    resize(1000, 600);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(choices_, &QListWidget::itemSelectionChanged, this, &WallsDialog::applyChoice);
    connect(layers_, &QListWidget::itemChanged, this, &WallsDialog::applyChoice);
    connect(&job_, &Job::failed, notes_, &QLabel::setText);
    applyChoice();
}

void WallsDialog::layOut(QWidget* buttons)
{
    auto* lists = new QVBoxLayout;
    lists->addWidget(
        headingFor("Click &the " + question_.noun + "s that are walls, here or on the map", choices_));
    lists->addWidget(choices_, 1);
    layers_->setVisible(!question_.layers.isEmpty());
    if (!question_.layers.isEmpty())
        lists->addWidget(headingFor("&Layers in which every tile or object is a wall", layers_));
    lists->addWidget(layers_);
    lists->addWidget(notes_);
    lists->addWidget(option_);
    auto* map = new QVBoxLayout;
    map->addWidget(summary_);
    map->addWidget(view_, 1);
    map->addWidget(buttons);
    auto* both = new QHBoxLayout(this);
    both->addLayout(lists, 4);
    both->addLayout(map, 5);
}

void WallsDialog::fillLists()
{
    choices_->setObjectName("tiles");
    choices_->setViewMode(QListView::IconMode);
    choices_->setMovement(QListView::Static);
    choices_->setResizeMode(QListView::Adjust);
    choices_->setSelectionMode(QAbstractItemView::MultiSelection);
    choices_->setIconSize({48, 48});
    choices_->setTextElideMode(Qt::ElideLeft);
    choices_->setGridSize(
        {std::max(66, fontMetrics().horizontalAdvance("transparent") + 12), 56 + fontMetrics().height()});
    for (const auto& [name, cells, picture] : question_.choices) {
        auto* item = new QListWidgetItem(tileIcon(picture), name, choices_);
        item->setToolTip(plainTip(name + QString(": %L1 cells").arg(cells)));
    }
    layers_->setObjectName("layers");
    layers_->setMaximumHeight(5 * fontMetrics().height());
    for (const QString& layer : question_.layers)
        (new QListWidgetItem(layer, layers_))->setCheckState(Qt::Unchecked);
}

void WallsDialog::toggleChoiceAt(Point cell)
{
    if (QListWidgetItem* item = choices_->item(question_.shown[cell])) {
        item->setSelected(!item->isSelected());
        choices_->scrollToItem(item);
    }
}

void WallsDialog::applyChoice()
{
    QStringList names;
    for (int row = 0; row < choices_->count(); ++row)
        if (choices_->item(row)->isSelected())
            names.push_back(choices_->item(row)->text());
    for (int row = 0; row < layers_->count(); ++row)
        if (layers_->item(row)->checkState() == Qt::Checked)
            names.push_back("layer:" + layers_->item(row)->text());
    const QString walls = names.isEmpty() ? "none" : names.join(',');
    option_->setText("--walls '" + QString(walls).replace('\'', R"('\'')") + '\'');
    import_->setEnabled(false);
    job_.start(
        [levelWith = question_.levelWith, walls](JobLink&) {
            return outcomeOfWalls(std::make_shared<const LevelFile>(levelWith(walls.toStdString())));
        },
        [this](const WallsOutcome& outcome) {
            level_ = outcome.file;
            view_->setShade(outcome.shade);
            summary_->setText(outcome.summary);
            QStringList notes{question_.doubt};
            for (const Warning& warning : level_->warnings | std::views::take(3))
                notes.push_back(
                    (warning.place.line > 0 ? QString("Line %1: ").arg(warning.place.line) : "Note: ") +
                    QString::fromStdString(warning.cause));
            notes_->setText(notes.join('\n').trimmed());
            import_->setEnabled(true);
        });
}

} // namespace warren
