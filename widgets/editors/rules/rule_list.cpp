#include "widgets/editors/rules/rule_list.h"

#include "core/language/mapping.h"
#include "core/language/sentence.h"
#include "core/language/visit.h"
#include "core/language/word.h"
#include "widgets/editors/rules/rule_delegate.h"
#include "widgets/panels/plain_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace warren {
namespace {

/// A rule is only said never to fire once the others have had this many turns.
constexpr std::int64_t kEnoughFirings = 500;

QStringList patternRows(const Node& rule)
{
    QStringList rows;
    if (rule.find("pattern"))
        for (const std::string& row : rowsOf(rule["pattern"], "pattern"))
            rows << textOf(row);
    return rows;
}

bool isSwitchedOff(const Node& item)
{
    return item.find("disabled") && flagOf(item["disabled"], "disabled");
}

/// A client's rule, such as a farm's order, that has nothing to do is no mistake.
bool isOnStandby(const Species* species, std::size_t rule)
{
    return species && rule < species->rules.size() && (writesOf(species->rules[rule]) & Access::Shared) != 0;
}

} // namespace

RuleList::RuleList(DesignEditor& editor, std::string group) : editor_(editor), group_(std::move(group))
{
    setObjectName("rules");
    setAccessibleName(tr("Rules"));
    setItemDelegate(makeRuleDelegate(*this));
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
        line->setData(Sentence, textOf(sentenceOf(node, formOfRule(node), editor_.scope())));
        line->setData(Qt::AccessibleDescriptionRole, line->data(Sentence));
        line->setData(Depth, row.depth);
        line->setData(PatternRows, patternRows(node));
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
        this, [](History& history) { return censusOf(history.simulation().floors()); },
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
        const bool wasted =
            fired > 0 && !holdsOrders() && figureOf(census, {Figure::RuleWasted, species, rule}) == fired;
        const bool never =
            counted && fired == 0 && total >= kEnoughFirings && !isOnStandby(editor_.species(), rule);
        const QString times = locale().toString(static_cast<qlonglong>(fired));
        item(index)->setData(Firings, !counted                                 ? ""
                                      : fired == 0 && !alive && !holdsOrders() ? tr("none alive")
                                                                               : times + "×");
        item(index)->setData(Warning, wasted  ? tr("%1×, changes nothing").arg(times)
                                      : never ? tr("never fires")
                                              : "");
        item(index)->setToolTip(
            holdsOrders() ? tr("Counts the turns that farmhands have spent on it. Double-click to edit, drag "
                               "to reorder.")
            : wasted ? tr("Each time it has fired, nothing came of it. That can trap a creature for good.")
            : never
                ? tr("It has not applied since the design last changed. A rule above may always come first.")
                : tr("Counts how often it has fired since the design last changed. Double-click to edit, "
                     "drag to reorder."));
    }
}

void RuleList::showObstacles(const std::map<int, QString>& obstacles)
{
    const QSignalBlocker quiet(this);
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const auto found = obstacles.find(rows_[index].rule);
        const QString text = found == obstacles.end() || found->second.isEmpty() ? "" : "⚠ " + found->second;
        if (item(index)->data(Obstacle).toString() != text) {
            item(index)->setData(Obstacle, text);
            scheduleDelayedItemsLayout();
        }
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
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         holdsOrders() ? tr("No orders yet. A farmhand takes up the first that it can.")
                                       : tr("No rules yet, so it does nothing. On each turn it follows the "
                                            "first rule that applies."));
}

} // namespace warren
