#include "widgets/editors/sprites/swatch_list.h"

#include "widgets/editors/sprites/sprite_canvas.h"
#include "widgets/map/renderer.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace warren {
namespace {

constexpr int kSwatchRim = 4;

/// The usual highlight would tint the very colours that are being chosen.
class SwatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return option.decorationSize + QSize(2 * kSwatchRim, 2 * kSwatchRim);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto inset = [&](int by) { return option.rect.adjusted(by, by, -by, -by); };
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
            painter->fillRect(inset(kSwatchRim - 1), option.palette.base());
        } else {
            painter->fillRect(inset(kSwatchRim - 1), QColor(128, 128, 128, 110));
        }
        paintChecks(*painter, inset(kSwatchRim), 6);
        painter->drawImage(inset(kSwatchRim), index.data(Qt::UserRole).value<QImage>());
    }
};

} // namespace

SwatchList::SwatchList(int side, QSize grid)
{
    setItemDelegate(new SwatchDelegate(this));
    setFlow(LeftToRight);
    setWrapping(grid.height() > 1);
    setIconSize({side, side});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const int spare = 2 * frameWidth() + 2;
    setFixedSize(grid * (side + 2 * kSwatchRim) + QSize(spare, spare));
}

void SwatchList::showSwatches(const std::vector<Swatch>& swatches, int current)
{
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(swatches))
        delete takeItem(count() - 1);
    for (int row = 0; const auto& [art, name] : swatches) {
        QListWidgetItem* swatch = row < count() ? item(row) : new QListWidgetItem(this);
        swatch->setText(name);
        swatch->setToolTip(name);
        swatch->setData(Qt::UserRole, imageOf(art, iconSize() * devicePixelRatioF()));
        ++row;
    }
    setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
}

} // namespace warren
