#include "widgets/panels/gallery.h"

#include "core/design/design_files.h"
#include "core/design/library.h"
#include "core/farm/play/challenges.h"
#include "core/sim/simulation.h"
#include "widgets/map/art.h"
#include "widgets/map/picture.h"
#include "widgets/map/tints.h"
#include "widgets/panels/plain_text.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

#include <cmath>

namespace warren {
namespace {

constexpr QSize kThumbnail{192, 144};
constexpr std::array<Tick, 2> kRoundTicks{600, 6000};

QImage thumbnailOf(const std::string& scenario, Tick ticks, QSize size, JobLink& link)
{
    Simulation simulation(openDesign(scenario), 1);
    ticks = std::min(ticks, simulation.design()->scenario.ticks);
    while (simulation.tick() < ticks && !simulation.exploded() && !link.cancelled())
        simulation.step();
    QImage thumbnail(size, QImage::Format_RGB32);
    thumbnail.fill(kBackdrop);
    // A dungeon's floors stand side by side.
    const int columns = static_cast<int>(std::ceil(std::sqrt(simulation.floorCount())));
    const QSize tile(size.width() / columns, size.height() / ((simulation.floorCount() - 1) / columns + 1));
    for (const World& world : simulation.floors()) {
        const int scale =
            std::min(tile.width() / world.size().width, tile.height() / world.size().height) + 1;
        const QImage level =
            pictureOf(world, *simulation.design(), {.scale = scale, .tint = usualTint(*simulation.design())})
                .scaled(tile, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        const QRect place({world.floor % columns * tile.width(), world.floor / columns * tile.height()},
                          tile);
        QPainter(&thumbnail).drawImage(place.center() - level.rect().center(), level);
    }
    return thumbnail;
}

QIcon untintedIcon(const QPixmap& pixmap)
{
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

} // namespace

Gallery::Gallery(QWidget* parent) : QDialog(parent), list_(new QListWidget)
{
    setObjectName("gallery");
    setWindowTitle(tr("Examples"));
    list_->setAccessibleName(windowTitle());
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setIconSize(kThumbnail);
    list_->setGridSize(kThumbnail + QSize(14, fontMetrics().height() + 18));
    QPixmap blank(kThumbnail);
    blank.fill(kBackdrop);
    // The farm's challenges come last.
    std::vector<Source> sources = shippedSources(Source::Kind::Scenario);
    const std::vector<Source> challenges = shippedChallenges();
    std::ranges::stable_partition(
        sources, [&](const Source& source) { return std::ranges::count(challenges, source) == 0; });
    for (const Source& source : sources) {
        auto* item = new QListWidgetItem(untintedIcon(blank), textOf(source.name), list_);
        item->setData(Qt::AccessibleDescriptionRole, textOf(aboutOf(source)));
        item->setToolTip(plainTip(textOf(aboutOf(source))));
    }

    QLabel* about = plainLabel();
    about->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* foot = new QHBoxLayout;
    foot->addWidget(about, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_);
    column->addLayout(foot);
    resize(5 * list_->gridSize().width() + 50, 3 * list_->gridSize().height() + 80);

    connect(list_, &QListWidget::currentItemChanged, about, [about](const QListWidgetItem* item) {
        about->setText(item ? item->data(Qt::AccessibleDescriptionRole).toString() : QString());
    });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { emit chosen(list_->currentItem()->text()); });
    connect(&job_, &Job::failed, this, [this] {
        ++drawn_; // Opening that example will say what is wrong.
        drawNext();
    });
    list_->setCurrentRow(0);
}

void Gallery::drawNext()
{
    const std::size_t round = drawn_ / list_->count();
    if (round == kRoundTicks.size())
        return;
    QListWidgetItem* item = list_->item(drawn_ % list_->count());
    job_.start([name = item->text().toStdString(), ticks = kRoundTicks[round],
                size = kThumbnail *
                       devicePixelRatioF()](JobLink& link) { return thumbnailOf(name, ticks, size, link); },
               [this, item](const QImage& picture) {
                   item->setIcon(untintedIcon(QPixmap::fromImage(picture)));
                   ++drawn_;
                   drawNext();
               });
}

void Gallery::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    drawNext();
}

void Gallery::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    job_.cancel();
}

} // namespace warren
