#include "widgets/farm/bars/goal_bar.h"

#include "core/farm/plan.h"
#include "core/farm/play/refusals.h"
#include "widgets/farm/best_scores.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kGaugeHeight = 3;

const Goal* goalIn(const FarmReport& report)
{
    const FarmPlan* plan = farmPlanOf(*report.design);
    return plan && plan->goal ? &*plan->goal : nullptr;
}

const FarmMilestone* milestoneIn(const FarmReport& report)
{
    const FarmPlan* plan = farmPlanOf(*report.design);
    return plan && !plan->goal && report.reachedAt.size() < plan->milestones.size()
               ? &plan->milestones[report.reachedAt.size()]
               : nullptr;
}

const Objective* objectiveIn(const FarmReport& report)
{
    return goalIn(report) ? static_cast<const Objective*>(goalIn(report)) : milestoneIn(report);
}

QString progressOf(const FarmReport& report)
{
    if (report.outcome == GameOutcome::Won)
        return GoalBar::tr("You have won!");
    if (!objectiveIn(report))
        return report.reachedAt.empty() ? textOf(report.design->scenario.name)
                                        : GoalBar::tr("You have reached every milestone.");
    QStringList parts;
    if (const FarmMilestone* milestone = milestoneIn(report))
        parts << textOf(milestone->name);
    for (const GoalLine& line : report.goal)
        parts << (line.met ? "✓ " : "") + textOf(line.text);
    if (const Tick left = report.design->scenario.ticks - report.tick; goalIn(report))
        parts << (left > 0 ? GoalBar::tr("%L1 ticks left").arg(left)
                           : GoalBar::tr("The time is up, but you may go on."));
    return parts.replaceInStrings(" ", QChar(QChar::Nbsp)).join("  ·  ");
}

QString totalsOf(const FarmReport& report)
{
    QStringList parts;
    if (report.hands > 0)
        parts << GoalBar::tr("Yield %L1").arg(report.yield)
              << (report.hands == 1 ? GoalBar::tr("1 farmhand")
                                    : GoalBar::tr("%L1 farmhands").arg(report.hands));
    if (const Goal* goal = goalIn(report); goal && goal->par)
        parts << GoalBar::tr("Par: %1").arg(textOf(*goal->par));
    return parts.join("  ·  ");
}

} // namespace

GoalBar::GoalBar(KeeperGame& game)
    : game_(game), progress_(plainLabel()), intro_(plainLabel()), totals_(new QLabel), hint_(new QToolButton),
      goods_(new QHBoxLayout)
{
    setObjectName("goalBar");
    progress_->setObjectName("goalProgress");
    intro_->setObjectName("goalIntro");
    totals_->setObjectName("goalTotals");
    hint_->setObjectName("hint");
    hint_->setFocusPolicy(Qt::NoFocus);
    hint_->setToolTip(tr("Hints come one at a time, and cost nothing (?)."));
    QFont bold;
    bold.setBold(true);
    progress_->setFont(bold);
    for (QLabel* label : {progress_, totals_})
        label->setToolTip(tr("The yield is what has reached the stock in the last 1,000 ticks."));
    for (QLabel* label : {intro_, progress_})
        label->setTextInteractionFlags(Qt::NoTextInteraction); // Or a click would take the keys from the map.
    totals_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    totals_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    goods_->setSpacing(3);
    goods_->addWidget(totals_, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 4, 8, 3 + kGaugeHeight);
    layout->setVerticalSpacing(2);
    layout->addWidget(progress_, 0, 0);
    layout->addWidget(intro_, 1, 0);
    layout->addWidget(hint_, 0, 1, 2, 1, Qt::AlignTop);
    layout->addLayout(goods_, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);

    connect(&game, &KeeperGame::reportChanged, this, &GoalBar::refresh);
    connect(&game.document(), &Document::runReplaced, this, [this] { hintShown_ = 0; });
    connect(&game, &KeeperGame::hintWanted, hint_, &QToolButton::click);
    connect(hint_, &QToolButton::clicked, this, [this] {
        ++hintShown_;
        showIntro();
    });
}

void GoalBar::refresh()
{
    const FarmReport& report = game_.report();
    if (std::exchange(reached_, report.reachedAt.size()) != report.reachedAt.size())
        hintShown_ = 0;
    progress_->setText(progressOf(report));
    totals_->setText(totalsOf(report));
    showIntro();
    showGoods();
    done_ = 0;
    for (const GoalLine& line : report.goal)
        done_ += line.progress / static_cast<double>(report.goal.size());
    update();
}

void GoalBar::showIntro()
{
    const FarmReport& report = game_.report();
    const Objective* objective = objectiveIn(report);
    const std::size_t hints = objective ? objective->hints.size() : 0;
    hintShown_ %= hints + 1;
    const QString text =
        hintShown_ > 0
            ? tr("Hint %1 of %2: ").arg(hintShown_).arg(hints) + textOf(objective->hints[hintShown_ - 1])
            : textOf(objective && !objective->intro.empty() ? objective->intro
                                                            : report.design->scenario.about);
    intro_->setText(text.simplified());
    hint_->setVisible(hints > 0);
    hint_->setText(hintShown_ == 0 ? tr("Hint") : hintShown_ < hints ? tr("Next Hint") : tr("Back"));
}

void GoalBar::showGoods()
{
    const FarmReport& report = game_.report();
    while (chips_.size() < report.goods.size()) {
        const Chip& chip = chips_.emplace_back(Chip{new QLabel, new QLabel});
        chip.figure->setObjectName("good");
        chip.figure->setTextFormat(Qt::PlainText);
        chip.figure->setContentsMargins(0, 0, 10, 0);
        chip.figure->setMinimumWidth(1);
        for (QLabel* label : {chip.picture, chip.figure})
            goods_->insertWidget(goods_->count() - 1, label);
    }
    for (std::size_t index = 0; index < chips_.size(); ++index) {
        Chip& chip = chips_[index];
        chip.picture->setVisible(index < report.goods.size());
        chip.figure->setVisible(index < report.goods.size());
        if (index >= report.goods.size())
            continue;
        const Good& good = report.goods[index];
        const QString name = textOf(spokenName(*report.design, good.species));
        if (std::exchange(chip.species, name) != name)
            chip.picture->setPixmap(
                speciesIcon(report.design->species[good.species]).pixmap({16, 16}, devicePixelRatioF()));
        chip.figure->setText(QString("%L1 ").arg(good.stock) + name);
        chip.figure->setToolTip(tr("%L1 in stock, and %L2 brought in during the last 1,000 ticks.")
                                    .arg(good.stock)
                                    .arg(good.yield));
    }
}

void GoalBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(QRectF(0, height() - kGaugeHeight, width() * done_, kGaugeHeight),
                            palette().highlight());
}

} // namespace warren
