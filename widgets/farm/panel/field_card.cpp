#include "widgets/farm/panel/field_card.h"

#include "core/farm/play/order_edits.h"
#include "core/farm/play/refusals.h"
#include "widgets/document/refresher.h"
#include "widgets/editors/forms/controls.h"
#include "widgets/editors/forms/design_editor.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/panels/plain_text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QSlider>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kCardMilliseconds = 300;
constexpr std::size_t kMostSpeciesListed = 6;

QString counted(std::int64_t count, const Design& design, SpeciesId species)
{
    return QString("%L1 ").arg(count) + textOf(spokenName(design, species));
}

QString listedOr(const QStringList& parts, const QString& none)
{
    return parts.empty() ? none : parts.join(", ");
}

const std::vector<Rule>& handsRules(const Design& design)
{
    return design.species[farmPlanOf(design)->hand].rules;
}

} // namespace

FieldCard::FieldCard(KeeperGame& game, DesignEditor& editor)
    : game_(game), editor_(editor), title_(plainLabel()), yield_(plainLabel()), losses_(plainLabel()),
      standing_(plainLabel()),
      noOrders_(plainLabel(tr("No order is about this field. Do a chore here, and press K."))),
      orders_(new QVBoxLayout)
{
    setObjectName("fieldCard");
    title_->setObjectName("fieldName");
    yield_->setObjectName("fieldYield");
    losses_->setObjectName("fieldLosses");
    QFont large;
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.2);
    title_->setFont(large);
    QToolButton* close = smallButton("closeField", "close", tr("Close (Esc)"));
    auto* head = new QHBoxLayout;
    head->setContentsMargins(6, 4, 2, 0);
    head->addWidget(title_, 1);
    head->addWidget(close);

    auto* body = new QWidget;
    auto* form = new QFormLayout;
    form->addRow(tr("Harvest"), yield_);
    form->addRow(tr("Losses"), losses_);
    form->addRow(tr("Here now"), standing_);
    auto* parts = new QVBoxLayout(body);
    parts->setContentsMargins({});
    parts->addLayout(form);
    parts->addLayout(orders_);
    parts->addWidget(noOrders_);
    parts->addStretch();
    yield_->setToolTip(tr(
        "What has been harvested here in the last 1,000 ticks. It counts as yield once it is in the store."));
    losses_->setToolTip(tr("What has been eaten or has died here in the last 1,000 ticks."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(new Complaint(editor));
    column->addWidget(scrolled({body}), 1);

    auto* refresher = new Refresher(game.document(), this, kCardMilliseconds, [this] { refresh(); });
    connect(close, &QToolButton::clicked, this, [this] { game_.setField({}); });
    connect(&game, &KeeperGame::fieldChanged, this, [this, refresher] {
        for (const OrderRow& row : std::exchange(rows_, {}))
            retire(*row.frame);
        shown_.reset();
        title_->setText(textOf(game_.field()));
        refresher->request();
    });
}

void FieldCard::refresh()
{
    game_.document().ask(
        this, [zone = game_.field()](History& history) { return reportOnField(history.simulation(), zone); },
        [this, zone = game_.field()](const std::optional<FieldReport>& field) {
            if (zone != game_.field())
                return;
            if (!field)
                game_.setField({});
            else if (field->design == game_.document().design())
                display(*field);
        });
}

void FieldCard::display(const FieldReport& field)
{
    const Design& design = *field.design;
    QStringList picked;
    QStringList lost;
    QStringList standing;
    for (const FieldCrop& crop : field.crops) {
        if (crop.picked.count > 0)
            picked << counted(crop.picked.amount, design, crop.species) +
                          tr(" (%L1 picked)").arg(crop.picked.count);
        if (crop.lost > 0)
            lost << counted(crop.lost, design, crop.species);
    }
    if (field.handsLost > 0)
        lost << counted(field.handsLost, design, farmPlanOf(design)->hand);
    for (const auto& [species, count] : field.standing)
        if (std::cmp_less(standing.size(), kMostSpeciesListed))
            standing << counted(count, design, species);
    yield_->setText(tr("%1 in the last 1,000 ticks").arg(listedOr(picked, tr("nothing"))));
    losses_->setText(listedOr(lost, tr("none")));
    standing_->setText(listedOr(standing, tr("nothing")));
    noOrders_->setVisible(field.orders.empty() && editor_.species());
    if (std::exchange(shown_, field.design) != field.design || rows_.size() != field.orders.size())
        showOrders(field);
    showStatuses(field);
}

/// A row stays as long as it can, since its slider may be in the player's hand.
void FieldCard::showOrders(const FieldReport& field)
{
    const std::vector<std::string> sentences = handsRuleTexts(*field.design);
    for (std::size_t index = 0; index < field.orders.size(); ++index) {
        const int rule = field.orders[index].rule;
        const Rule& order = handsRules(*field.design)[rule];
        const std::vector<Threshold> thresholds = thresholdsOf(editor_.written(), order, field.openCells);
        if (index < rows_.size() &&
            (rows_[index].rule != rule ||
             !std::ranges::equal(rows_[index].dials, thresholds, {}, &Dial::address, &Threshold::address)))
            for (; rows_.size() > index; rows_.pop_back())
                retire(*rows_.back().frame);
        if (index == rows_.size())
            rows_.push_back(makeRow(rule, thresholds));
        const OrderRow& row = rows_[index];
        row.on->setChecked(!order.disabled);
        row.sentence->setText(textOf(sentences[rule]));
        for (std::size_t dial = 0; dial < thresholds.size(); ++dial) {
            QSlider& slider = *row.dials[dial].slider;
            slider.setMaximum(std::max(slider.maximum(), thresholds[dial].value));
            if (!slider.isSliderDown())
                slider.setValue(thresholds[dial].value);
        }
    }
    for (; rows_.size() > field.orders.size(); rows_.pop_back())
        retire(*rows_.back().frame);
}

void FieldCard::showStatuses(const FieldReport& field)
{
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const OrderStatus& order = field.orders[index];
        QPalette colors;
        colors.setColor(QPalette::WindowText, order.obstacle.empty()
                                                  ? palette().color(QPalette::PlaceholderText)
                                                  : warningColor(palette()));
        rows_[index].status->setPalette(colors);
        rows_[index].status->setText(!order.obstacle.empty()         ? "⚠ " + textOf(order.obstacle)
                                     : !rows_[index].on->isChecked() ? tr("Turned off.")
                                     : order.hands == 0              ? tr("Nobody is at it just now.")
                                     : order.hands == 1              ? tr("1 farmhand is at it.")
                                                        : tr("%L1 farmhands are at it.").arg(order.hands));
    }
}

FieldCard::OrderRow FieldCard::makeRow(int rule, const std::vector<Threshold>& thresholds)
{
    OrderRow row{rule, cardFrame(), new QCheckBox, plainLabel(), plainLabel()};
    row.status->setObjectName("orderStatus");
    row.on->setAccessibleName(tr("In force"));
    auto* edit = new QToolButton;
    edit->setObjectName("editOrder");
    edit->setText(tr("Edit"));
    edit->setAutoRaise(true);
    auto* grid = new QGridLayout(row.frame);
    grid->setContentsMargins(6, 4, 4, 6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(2, 1);
    grid->addWidget(row.on, 0, 0, Qt::AlignTop);
    grid->addWidget(row.sentence, 0, 1, 1, 2);
    grid->addWidget(edit, 0, 3, Qt::AlignTop);
    for (const Threshold& threshold : thresholds) {
        auto* slider = new QSlider(Qt::Horizontal);
        auto* figure = new QLabel("0");
        QLabel* caption = plainLabel(textOf(threshold.label));
        caption->setWordWrap(false);
        slider->setObjectName("threshold");
        slider->setAccessibleName(caption->text());
        slider->setRange(0, threshold.most);
        slider->setTracking(false);
        ignoreWheel(slider);
        connect(slider, &QSlider::sliderMoved, figure, qOverload<int>(&QLabel::setNum));
        connect(slider, &QSlider::valueChanged, this, [this, figure, threshold](int value) {
            figure->setNum(value);
            const std::string& written = editor_.written()[threshold.address].text;
            if (std::to_string(value) != (written.empty() ? "0" : written))
                write(tr("Change an order"), threshold.address, Node::scalar(std::to_string(value)));
        });
        const int line = grid->rowCount();
        grid->addWidget(caption, line, 1);
        grid->addWidget(slider, line, 2);
        grid->addWidget(figure, line, 3, Qt::AlignCenter);
        row.dials.push_back({threshold.address, slider});
    }
    grid->addWidget(row.status, grid->rowCount(), 1, 1, 3);
    connect(edit, &QToolButton::clicked, this, [this, rule] { emit editWanted(rule); });
    connect(row.on, &QCheckBox::clicked, this, [this, rule](bool on) {
        if (const std::vector<Rule>& rules = handsRules(editor_.design()); rule < std::ssize(rules))
            write(on ? tr("Turn an order on") : tr("Turn an order off"),
                  editor_.written().rule(rules[rule]) / "disabled", on ? Node() : Node::scalar("true"));
    });
    orders_->addWidget(row.frame);
    return row;
}

void FieldCard::write(const QString& label, const Address& address, const Node& value)
{
    editor_.edit(label, [&](Draft& draft) {
        if (value.isEmpty())
            draft.remove(address);
        else
            draft.set(address, value);
    });
}

} // namespace warren
