#include "widgets/panels/gallery.h"

#include "core/design/design_files.h"
#include "core/design/examples.h"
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
#include <QTabBar>
#include <QVBoxLayout>

#include <cmath>
#include <ranges>

namespace warren {
namespace {

constexpr QSize kThumbnail{192, 144};
constexpr std::array<Tick, 2> kRoundTicks{600, 6000};
constexpr int kGroupRole = Qt::UserRole;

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
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(tr("Purpose"));
    tabs->setExpanding(false);
    for (const auto& [purpose, scenarios] : shippedExamples(shippedChallenges())) {
        const int group = tabs->addTab(QString::fromUtf8(purpose.title));
        tabs->setTabData(group, QString::fromUtf8(purpose.about));
        for (const Source& source : scenarios) {
            auto* item = new QListWidgetItem(untintedIcon(blank), textOf(source.name), list_);
            item->setData(kGroupRole, group);
            item->setData(Qt::AccessibleDescriptionRole, textOf(aboutOf(source)));
            item->setToolTip(plainTip(textOf(aboutOf(source))));
        }
    }
    rounds_.resize(list_->count());

    QLabel* purpose = plainLabel(tabs->tabData(0).toString());
    purpose->setObjectName("purpose");
    QLabel* about = plainLabel();
    about->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* foot = new QHBoxLayout;
    foot->addWidget(about, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(purpose);
    column->addWidget(list_, 1);
    column->addLayout(foot);
    resize(5 * list_->gridSize().width() + 50, 2 * list_->gridSize().height() + 9 * fontMetrics().height());

    connect(tabs, &QTabBar::currentChanged, this, [this, tabs, purpose](int group) {
        purpose->setText(tabs->tabData(group).toString());
        showGroup(group);
        drawNext();
    });
    connect(list_, &QListWidget::currentItemChanged, about, [about](const QListWidgetItem* item) {
        about->setText(item ? item->data(Qt::AccessibleDescriptionRole).toString() : QString());
    });
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { emit chosen(list_->currentItem()->text()); });
    connect(&job_, &Job::failed, this, [this] {
        ++rounds_[drawing_]; // Opening that example will say what is wrong.
        drawNext();
    });
    showGroup(0);
    list_->setFocus();
}

void Gallery::showGroup(int group)
{
    for (int row = list_->count() - 1; row >= 0; --row) {
        list_->setRowHidden(row, list_->item(row)->data(kGroupRole) != group);
        if (!list_->isRowHidden(row))
            list_->setCurrentRow(row);
    }
}

void Gallery::drawNext()
{
    // Those in view come first.
    drawing_ = std::ranges::min(std::views::iota(0, list_->count()), {}, [this](int row) {
        return std::tuple(rounds_[row] == kRoundTicks.size(), list_->isRowHidden(row), rounds_[row]);
    });
    const std::size_t round = rounds_[drawing_];
    if (round == kRoundTicks.size())
        return;
    QListWidgetItem* item = list_->item(drawing_);
    job_.start([name = item->text().toStdString(), ticks = kRoundTicks[round],
                size = kThumbnail *
                       devicePixelRatioF()](JobLink& link) { return thumbnailOf(name, ticks, size, link); },
               [this, item](const QImage& picture) {
                   item->setIcon(untintedIcon(QPixmap::fromImage(picture)));
                   ++rounds_[drawing_];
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
