#include "widgets/editors/species/rule_list.h"

#include "core/rules/fields.h"
#include "core/rules/sentence.h"
#include "core/rules/visit.h"
#include "widgets/editors/digger/sketch_picture.h"
#include "widgets/panels/plain_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace warren {
namespace {

constexpr int kRowMargin = 4;
constexpr int kGroupIndent = 16;
constexpr int kBoxWidth = 24;
constexpr int kSignSide = 7;
constexpr int kPatternRole = RuleList::Warning + 1;
/// A rule is only said never to fire once the others have had this many turns.
constexpr std::int64_t kEnoughFirings = 500;

/// Of a row's small picture of its pattern, with a margin.
QSize patternSize(const QModelIndex& index)
{
    const QStringList rows = index.data(kPatternRole).toStringList();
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
                paintSign(painter, cell, rows[y][x].toLatin1(), palette);
        }
    }
    painter.restore();
}

QStringList patternRows(const Node& rule)
{
    QStringList rows;
    if (rule.find("pattern"))
        for (const std::string& row : rowsOf(rule["pattern"], "pattern"))
            rows << textOf(row);
    return rows;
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
                               std::max(words.height(), patternSize(index).height()) + 2 * kRowMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool on = index.data(Qt::CheckStateRole) == Qt::Checked;
        QColor wash = option.palette.highlight().color();
        wash.setAlpha(option.state.testFlag(QStyle::State_Selected) ? 70 : 0);
        painter->save();
        painter->fillRect(option.rect, wash);
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), QColor(128, 128, 128, 40));
        QStyleOptionViewItem box = option;
        box.rect = boxOf(option.rect, index);
        box.state = QStyle::State_Enabled | (on ? QStyle::State_On : QStyle::State_Off);
        list_->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, painter, list_);

        QRect area = option.rect.adjusted(0, kRowMargin, -kRowMargin, 0);
        area.setLeft(box.rect.left() + kBoxWidth);
        const QString warning = index.data(RuleList::Warning).toString();
        const QString figure = warning.isEmpty() ? index.data(RuleList::Firings).toString() : warning;
        painter->setPen(warning.isEmpty() ? option.palette.text().color() : warningColor(option.palette));
        painter->drawText(area, Qt::AlignRight, figure);
        painter->setPen(option.palette.text().color());
        painter->setOpacity(on ? 0.75 : 0.35);
        const QRect words = area.adjusted(0, option.fontMetrics.height(), -patternSize(index).width(), 0);
        paintSmallPattern(*painter, words.topRight() + QPoint(kRowMargin, kRowMargin),
                          index.data(kPatternRole).toStringList(), option.palette);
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

bool isSwitchedOff(const Node& item)
{
    return item.find("disabled") && flagOf(item["disabled"], "disabled");
}

} // namespace

RuleList::RuleList(DesignEditor& editor, std::string group) : editor_(editor), group_(std::move(group))
{
    setObjectName("rules");
    setAccessibleName(tr("Rules"));
    setItemDelegate(new RuleDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(this, &QListWidget::itemChanged, this, &RuleList::toggle);
}

Address RuleList::ownList() const
{
    const Draft& draft = editor_.written();
    const std::optional<Address> group = group_.empty() ? std::nullopt : draft.group(group_);
    return group.value_or(draft.species(editor_.species()->name)) / "rules";
}

void RuleList::collectRows(const Address& list, int depth, const QString& group, int& rule)
{
    const Draft& draft = editor_.written();
    for (int index = 0; index < std::ssize(draft[list].each()); ++index) {
        const Node* use = draft[list / index].find("use");
        rows_.push_back({list / index, use ? -1 : rule++, depth, group});
        if (const std::optional<Address> used = use ? draft.group(use->text) : std::nullopt)
            collectRows(*used / "rules", depth + 1, textOf(use->text), rule);
    }
}

void RuleList::refresh()
{
    const Species& species = *editor_.species();
    const Draft& draft = editor_.written();
    const QSignalBlocker quiet(this);
    rows_.clear();
    int rule = 0;
    collectRows(draft.species(species.name) / "rules", 0, {}, rule);
    // The rows of a group know their place among the species' rules only once all have been counted.
    rows_.erase(rows_.begin(), std::ranges::find(rows_, ownList(), &RuleRow::list));
    const int outermost = rows_.empty() ? 0 : rows_.front().depth;
    rows_.erase(std::ranges::find_if(rows_, [&](const RuleRow& row) { return row.depth < outermost; }),
                rows_.end());
    for (RuleRow& row : rows_)
        row.depth -= outermost;
    while (count() > std::ssize(rows_))
        delete takeItem(count() - 1);
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const RuleRow& row = rows_[index];
        const Node& node = draft[row.address];
        QListWidgetItem* line = index < count() ? item(index) : new QListWidgetItem(this);
        line->setText(row.rule < 0 ? tr("use %1").arg(textOf(node["use"].text))
                                   : textOf(species.rules.at(row.rule).name));
        line->setData(Sentence, textOf(sentenceOf(node, formOfRule(node))));
        line->setData(Qt::AccessibleDescriptionRole, line->data(Sentence));
        line->setData(Depth, row.depth);
        line->setData(kPatternRole, patternRows(node));
        line->setCheckState(isSwitchedOff(node) || (row.rule >= 0 && species.rules[row.rule].disabled)
                                ? Qt::Unchecked
                                : Qt::Checked);
    }
    showCounts();
    doItemsLayout();
}

void RuleList::refreshCounts()
{
    editor_.document().ask(
        this, [](History& history) { return history.simulation().world().census; },
        [this, design = editor_.document().design()](Census census) {
            census_ = std::move(census);
            counted_ = design;
            showCounts();
        });
}

void RuleList::showCounts()
{
    const QSignalBlocker quiet(this);
    const SpeciesId species = editor_.speciesId();
    const Census census = counted_ == editor_.document().design() ? census_ : Census();
    const std::vector<std::int64_t>& living = editor_.document().frame()->living;
    const bool alive = species >= living.size() || living[species] > 0;
    const std::int64_t total = totalOf(census, Figure::RuleFired, species);
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const auto rule = static_cast<std::uint8_t>(rows_[index].rule);
        const bool counted = rows_[index].rule >= 0 && item(index)->checkState() == Qt::Checked;
        const std::int64_t fired = counted ? figureOf(census, {Figure::RuleFired, species, rule}) : 0;
        const bool wasted = fired > 0 && figureOf(census, {Figure::RuleWasted, species, rule}) == fired;
        const bool never = counted && fired == 0 && total >= kEnoughFirings;
        const QString times = locale().toString(static_cast<qlonglong>(fired));
        item(index)->setData(Firings, !counted ? "" : fired == 0 && !alive ? tr("none alive") : times + "×");
        item(index)->setData(Warning, wasted  ? tr("%1×, changes nothing").arg(times)
                                      : never ? tr("never fires")
                                              : "");
        item(index)->setToolTip(
            wasted ? tr("Each time it has fired, nothing came of it. That can trap a creature for good.")
            : never
                ? tr("It has not applied since the design last changed. A rule above may always come first.")
                : tr("Counts how often it has fired since the design last changed. Double-click to edit, "
                     "drag to reorder."));
    }
}

void RuleList::toggle(QListWidgetItem* item)
{
    const bool on = item->checkState() == Qt::Checked;
    const Address flag = rows_.at(row(item)).address / "disabled";
    editor_.edit((on ? tr("Enable %1") : tr("Disable %1")).arg(item->text()), [&](Draft& draft) {
        if (on)
            draft.remove(flag);
        else
            draft.set(flag, Node::scalar("true"));
    });
    refresh();
}

const RuleRow* RuleList::current() const
{
    return currentRow() >= 0 && currentRow() < std::ssize(rows_) ? &rows_[currentRow()] : nullptr;
}

void RuleList::selectRule(int rule)
{
    if (const auto found = std::ranges::find(rows_, rule, &RuleRow::rule); rule >= 0 && found != rows_.end())
        setCurrentRow(static_cast<int>(found - rows_.begin()));
}

void RuleList::selectAddress(const Address& address)
{
    if (const auto found = std::ranges::find(rows_, address, &RuleRow::address); found != rows_.end())
        setCurrentRow(static_cast<int>(found - rows_.begin()));
}

void RuleList::moveCurrent(int index)
{
    const RuleRow* row = current();
    if (!row || index < 0 || index >= std::ssize(editor_.written()[row->list()].each()))
        return;
    const Address list = row->list();
    if (editor_.edit(tr("Move %1").arg(currentItem()->text()),
                     [&, from = row->index()](Draft& draft) { draft.move(list, from, index); }))
        selectAddress(list / index);
}

RuleList::Drop RuleList::dropAt(int y) const
{
    const RuleRow& dragged = rows_[currentRow()];
    Drop drop{-1, 0};
    for (int row = 0; row < count(); ++row) {
        if (rows_[row].list() != dragged.list())
            continue;
        int last = row;
        while (last + 1 < count() && rows_[last + 1].depth > dragged.depth)
            ++last;
        const QRect span = visualItemRect(item(row)) | visualItemRect(item(last));
        const int index = rows_[row].index();
        if (drop.index < 0)
            drop = {0, span.top()};
        if (y > span.center().y())
            drop = {index < dragged.index() ? index + 1 : index, span.bottom()};
    }
    return drop;
}

void RuleList::mousePressEvent(QMouseEvent* event)
{
    QListWidget::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && itemAt(event->pos()))
        pressed_ = event->pos();
}

void RuleList::mouseMoveEvent(QMouseEvent* event)
{
    if (!pressed_ || !current() ||
        (!drop_ && (event->pos() - *pressed_).manhattanLength() < QApplication::startDragDistance()))
        return;
    scrollTo(indexAt({0, event->pos().y()}));
    drop_ = dropAt(event->pos().y());
    viewport()->update();
}

void RuleList::mouseReleaseEvent(QMouseEvent* event)
{
    pressed_.reset();
    viewport()->update();
    if (const std::optional<Drop> drop = std::exchange(drop_, std::nullopt))
        moveCurrent(drop->index);
    else
        QListWidget::mouseReleaseEvent(event);
}

void RuleList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    if (drop_)
        painter.fillRect(0, drop_->y - 1, width(), 3, palette().highlight());
    painter.setPen(palette().placeholderText().color());
    if (count() == 0)
        painter.drawText(
            viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("No rules yet, so it does nothing. On each turn it follows the first rule that applies."));
}

} // namespace warren
