#include "widgets/levels/level_cards.h"

#include "core/io/text.h"
#include "widgets/map/art.h"

#include <QBuffer>
#include <QListView>
#include <QPainter>
#include <fmt/format.h>

namespace warren {
namespace {

constexpr QSize kCardPicture(192, 144);

/// Terrain alone and in strong contrast, because it is the layout that is being chosen.
QImage thumbnailOf(const Level& level)
{
    const auto colour = [](Terrain terrain) {
        return flatColor(static_cast<std::uint8_t>(terrain), nullptr);
    };
    QImage cells(reinterpret_cast<const uchar*>(level.cells().data()), level.width(), level.height(),
                 level.width(), QImage::Format_Indexed8);
    cells.setColorTable({colour(Terrain::Bedrock), colour(Terrain::Rock),
                         mixed(colour(Terrain::Floor), kLettering, 55), colour(Terrain::Door)});
    const QSize sharp = 2 * kCardPicture; // For screens at 200%.
    const QSize fitted = cells.size().scaled(sharp, Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage picture(sharp, QImage::Format_RGB32);
    picture.fill(kBackdrop);
    QPainter(&picture).drawImage(
        (sharp.width() - fitted.width()) / 2, (sharp.height() - fitted.height()) / 2,
        cells.scaled(fitted, Qt::IgnoreAspectRatio,
                     fitted.width() < cells.width() ? Qt::SmoothTransformation : Qt::FastTransformation));
    return picture;
}

QString captionOf(const LevelCard& card)
{
    const LevelMetrics& metrics = card.metrics;
    return card.name + (card.handEdited ? " (edited)" : "") +
           QString::fromStdString(fmt::format(
               "\n{}, {}, {}", counted(metrics.rooms, "room"), counted(metrics.loops, "loop"),
               metrics.exitDistance == kNoRoute ? "no exit" : counted(metrics.exitDistance, "step")));
}

QString tipOf(const LevelCard& card)
{
    constexpr std::size_t kMainMetrics = 9;
    std::string rows;
    for (const LevelMetric& metric : levelMetrics().first(kMainMetrics))
        rows += fmt::format("<tr><td>{}</td><td align=right>{}</td></tr>", metric.label,
                            metric.textIn(card.metrics));
    return QString::fromStdString(
        fmt::format("<b>Seed {} at tick {}</b><table>{}</table>", card.seed, card.tick, rows));
}

class CardView : public QListView {
public:
    explicit CardView(QString hint) : hint_(std::move(hint)) {}

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QListView::paintEvent(event);
        if (model()->rowCount() > 0)
            return;
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         hint_);
    }

private:
    QString hint_;
};

} // namespace

LevelCard cardOf(const QString& name, const World& world, const LevelMetrics& metrics)
{
    QBuffer buffer;
    thumbnailOf(world.terrain).save(&buffer, "PNG");
    return {name, world.seed, world.tick, metrics, buffer.data()};
}

void LevelCards::setCards(std::vector<LevelCard> cards)
{
    beginResetModel();
    cards_ = std::move(cards);
    icons_.clear();
    endResetModel();
}

void LevelCards::append(LevelCard card)
{
    beginInsertRows({}, rowCount(), rowCount());
    cards_.push_back(std::move(card));
    endInsertRows();
}

int LevelCards::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(cards_.size());
}

QVariant LevelCards::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const LevelCard& card = cards_[index.row()];
    if (role == Qt::DisplayRole)
        return captionOf(card);
    if (role == Qt::ToolTipRole)
        return tipOf(card);
    if (role != Qt::DecorationRole)
        return {};
    if (!icons_.contains(index.row()))
        icons_.insert(index.row(), new QIcon(QPixmap::fromImage(QImage::fromData(card.thumbnail))));
    return *icons_[index.row()];
}

QListView* newCardView(const QString& name, QAbstractItemModel& model, const QString& hint)
{
    auto* view = new CardView(hint);
    view->setObjectName(name);
    view->setModel(&model);
    view->setViewMode(QListView::IconMode);
    view->setMovement(QListView::Static);
    view->setResizeMode(QListView::Adjust);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setUniformItemSizes(true);
    view->setIconSize(kCardPicture);
    view->setSpacing(5);
    view->setMinimumWidth(kCardPicture.width() + 44);
    return view;
}

QModelIndexList chosenIn(const QListView& view)
{
    QModelIndexList chosen = view.selectionModel()->selectedIndexes();
    std::ranges::sort(chosen, {}, &QModelIndex::row);
    return chosen;
}

} // namespace warren
