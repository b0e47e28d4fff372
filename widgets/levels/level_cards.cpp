#include "widgets/levels/level_cards.h"

#include "core/analysis/figure.h"
#include "widgets/levels/thumbnail.h"
#include "widgets/panels/plain_text.h"

#include <QBuffer>
#include <QListView>
#include <QPainter>

namespace warren {
namespace {

constexpr QSize kCardPicture(192, 144);

QString captionOf(const LevelCard& card)
{
    return card.name + (card.handEdited ? " (edited)\n" : "\n") + textOf(summaryOf(card.survey));
}

QString tipRow(const QString& label, const QStringList& values)
{
    return "<tr><td>" + label.toHtmlEscaped() + "</td><td align=right>&nbsp;" +
           values.join("</td><td align=right>&nbsp;") + "</td></tr>";
}

/// A dungeon's has a column for the whole, and one for each floor.
QString tipOf(const LevelCard& card)
{
    constexpr std::size_t kMainMetrics = 9;
    constexpr std::size_t kMostRows = 30;
    const Survey& survey = card.survey;
    std::vector<LevelFigure> figures = browsedFigures({});
    figures.resize(kMainMetrics);
    if (!survey.isPlain()) {
        for (const char* name : {"solvable", "steps"})
            figures.push_back(figureNamed(name, {}));
        for (const auto& [type, finds] : survey.whole.play.objects)
            figures.push_back(countFigure(type));
        for (const auto& [kind, cells] : survey.whole.kinds)
            figures.push_back(cellsFigure(kind));
    }
    figures.resize(std::min(figures.size(), kMostRows));
    const int first = survey.floorCount() > 1 ? 0 : 1;
    QStringList headings{"<b>All</b>"};
    for (int floor = 1; floor <= survey.floorCount(); ++floor)
        headings << QString("<b>%1</b>").arg(floor);
    QString rows = first == 0 ? tipRow("Floor", headings) : "";
    for (const LevelFigure& figure : figures) {
        QStringList values;
        for (int floor = first; floor <= survey.floorCount(); ++floor)
            values << (floor == 0 && figure.metric ? ""
                                                   : textOf(figure.textOf(figure.valueIn(survey, floor))));
        rows += tipRow(textOf(figure.label), values);
    }
    return QString("<b>Seed %1 at tick %2</b><table>").arg(card.seed.seed).arg(card.tick) + rows + "</table>";
}

/// While it is empty, it shows its accessible description.
class CardView : public QListView {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QListView::paintEvent(event);
        if (model()->rowCount() > 0)
            return;
        QPainter painter(viewport());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         accessibleDescription());
    }
};

} // namespace

std::vector<LevelFigure> browsedFigures(const Inventory& inventory)
{
    std::vector<LevelFigure> figures = figuresOf(inventory);
    const auto big = std::ranges::find(figures, "big_loops", &LevelFigure::name);
    *std::ranges::find(figures, "loops", &LevelFigure::name) = *big;
    figures.erase(big);
    return figures;
}

LevelCard cardOf(const QString& name, const DungeonView& floors, const Design& design, Survey survey)
{
    QBuffer buffer;
    const QSize sharp = 2 * cardPictureFor(survey.floorCount()); // For screens at 200%.
    thumbnailOf(floors, design, sharp).save(&buffer, "PNG");
    return {name, floors[0].seed, floors[0].tick, std::move(survey), buffer.data()};
}

QSize cardPictureFor(int floors)
{
    return floors > 1 ? QSize(264, 198) : kCardPicture;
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
    auto* view = new CardView;
    view->setAccessibleDescription(hint);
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
