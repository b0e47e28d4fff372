#include "widgets/editors/rules/rule_delegate.h"

#include "widgets/editors/patterns/sketch_picture.h"
#include "widgets/editors/rules/rule_list.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace warren {
namespace {

constexpr int kRowMargin = 4;
constexpr int kGroupIndent = 16;
constexpr int kBoxWidth = 24;
constexpr int kSignSide = 7;

/// Of a row's small picture of its pattern, with a margin.
QSize patternSize(const QModelIndex& index)
{
    const QStringList rows = index.data(RuleList::PatternRows).toStringList();
    return rows.empty() ? QSize(0, 0)
                        : QSize(static_cast<int>(rows.front().size()) * kSignSide + kRowMargin,
                                static_cast<int>(rows.size()) * kSignSide + kRowMargin);
}

void paintSmallPattern(QPainter& painter, QPoint corner, const QStringList& rows, const QPalette& palette)
{
    constexpr double kShrinking = 4; // Signs are drawn for larger cells.
    painter.save();
    painter.translate(corner);
    painter.scale(1 / kShrinking, 1 / kShrinking);
    const double side = kSignSide * kShrinking;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const QRectF cell(x * side, y * side, side - kShrinking, side - kShrinking);
            if (rows[y][x] == '@')
                painter.fillRect(cell, palette.highlight());
            else if (rows[y][x] != '?')
                paintSign(painter, cell, rows[y][x].toLatin1());
        }
    }
    painter.restore();
}

int obstacleHeight(const QFontMetrics& metrics, int width, const QModelIndex& index)
{
    const QString text = index.data(RuleList::Obstacle).toString();
    return text.isEmpty() ? 0 : metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
}

class RuleDelegate : public QStyledItemDelegate {
public:
    explicit RuleDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = list_->viewport()->width() - boxOf({}, index).left() - kBoxWidth - kRowMargin -
                          patternSize(index).width();
        const QRect words = option.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap,
                                                            index.data(RuleList::Sentence).toString());
        return {kBoxWidth, option.fontMetrics.height() +
                               std::max(words.height(), patternSize(index).height()) +
                               obstacleHeight(option.fontMetrics, width, index) + 2 * kRowMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool on = index.data(Qt::CheckStateRole) == Qt::Checked;
        QColor wash = option.palette.highlight().color();
        wash.setAlpha(option.state.testFlag(QStyle::State_Selected) ? 70 : 0);
        painter->save();
        painter->fillRect(option.rect, wash);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), QColor(128, 128, 128, 40));
        painter->setPen(option.palette.highlight().color());
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5));
        QStyleOptionViewItem box = option;
        box.rect = boxOf(option.rect, index);
        box.state = QStyle::State_Enabled | (on ? QStyle::State_On : QStyle::State_Off);
        list_->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, painter, list_);

        QRect area = option.rect.adjusted(0, kRowMargin, -kRowMargin, 0);
        area.setLeft(box.rect.left() + kBoxWidth);
        const bool warns = !index.data(RuleList::Warning).toString().isEmpty();
        const QString figure = firingsIn(index);
        painter->setPen(warns ? warningColor(option.palette) : option.palette.text().color());
        painter->drawText(area, Qt::AlignRight, figure);
        painter->setPen(warningColor(option.palette));
        painter->drawText(area.adjusted(0, 0, -patternSize(index).width(), -kRowMargin),
                          Qt::AlignBottom | Qt::TextWordWrap, index.data(RuleList::Obstacle).toString());
        painter->setPen(option.palette.text().color());
        painter->setOpacity(on ? 0.75 : 0.35);
        const QRect words = area.adjusted(0, option.fontMetrics.height(), -patternSize(index).width(), 0);
        paintSmallPattern(*painter, words.topRight() + QPoint(kRowMargin, kRowMargin),
                          index.data(RuleList::PatternRows).toStringList(), option.palette);
        painter->drawText(words, Qt::TextWordWrap, index.data(RuleList::Sentence).toString());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setOpacity(on ? 1 : 0.45);
        const int room = area.width() - option.fontMetrics.horizontalAdvance(figure) - kRowMargin;
        painter->drawText(area, Qt::AlignLeft,
                          QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, room));
        painter->restore();
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        if (event->type() != QEvent::MouseButtonRelease && event->type() != QEvent::MouseButtonDblClick)
            return event->type() == QEvent::KeyPress &&
                   QStyledItemDelegate::editorEvent(event, model, option, index);
        if (!boxOf(option.rect, index)
                 .adjusted(-4, -4, 4, 4)
                 .contains(static_cast<QMouseEvent*>(event)->pos()))
            return false;
        const bool on = index.data(Qt::CheckStateRole) == Qt::Checked;
        return event->type() == QEvent::MouseButtonDblClick ||
               model->setData(index, on ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }

private:
    static QRect boxOf(const QRect& row, const QModelIndex& index)
    {
        return {row.left() + kRowMargin + index.data(RuleList::Depth).toInt() * kGroupIndent,
                row.top() + kRowMargin + 1, 15, 15};
    }

    QListWidget* list_;
};

} // namespace

QAbstractItemDelegate* makeRuleDelegate(RuleList& list)
{
    return new RuleDelegate(&list);
}

QString firingsIn(const QModelIndex& row)
{
    const QString warning = row.data(RuleList::Warning).toString();
    return warning.isEmpty() ? row.data(RuleList::Firings).toString() : warning;
}

} // namespace warren
