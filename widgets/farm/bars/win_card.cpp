#include "widgets/farm/bars/win_card.h"

#include "core/farm/plan.h"
#include "core/farm/play/challenges.h"
#include "widgets/farm/best_scores.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/panels/plain_text.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace warren {
namespace {

/// It holds only Warren's own words and numbers, so it can be markup.
QString scoreTable(const Score& score, const std::optional<Score>& par, const std::optional<Score>& best,
                   bool hasHands)
{
    const auto cell = [](const QString& text) { return "<td align=right width=80>" + text + "</td>"; };
    const auto row = [&](const QString& name, std::int32_t Score::* figure) {
        const auto of = [&](const Score& one) { return QLocale().toString(one.*figure); };
        return "<tr><td>" + name + "</td>" + cell("<b>" + of(score) + "</b>") +
               (par ? cell((score.*figure <= (*par).*figure ? "✓ " : "") + of(*par)) : "") +
               (best ? cell(of(*best)) : "") + "</tr>";
    };
    return "<table cellspacing=4><tr><td></td>" + cell(WinCard::tr("You")) +
           (par ? cell(WinCard::tr("Par")) : "") + (best ? cell(WinCard::tr("Your best")) : "") + "</tr>" +
           row(WinCard::tr("Ticks"), &Score::ticks) +
           (hasHands ? row(WinCard::tr("Farmhands"), &Score::farmhands) +
                           row(WinCard::tr("Orders"), &Score::orders)
                     : "") +
           "</table>";
}

bool beatsAnywhere(const Score& one, const Score& other)
{
    return one.ticks < other.ticks || one.farmhands < other.farmhands || one.orders < other.orders;
}

} // namespace

WinCard::WinCard(KeeperGame& game, QWidget& map)
    : QFrame(&map), game_(game), verdict_(new QLabel), table_(new QLabel),
      next_(new QPushButton(tr("Next Challenge"))), stay_(new QPushButton(tr("Play On")))
{
    setObjectName("winCard");
    setFrameShape(QFrame::Box);
    setForegroundRole(QPalette::Highlight);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* title = new QLabel(tr("You have won"));
    QFont large;
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * 1.6);
    title->setFont(large);
    verdict_->setObjectName("winVerdict");
    table_->setObjectName("winScore");
    table_->setTextFormat(Qt::RichText);
    next_->setObjectName("nextChallenge");
    stay_->setObjectName("playOn");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {stay_, next_}) {
        button->setAutoDefault(true);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 14);
    for (QLabel* label : {title, verdict_, table_}) {
        label->setForegroundRole(QPalette::WindowText);
        column->addWidget(label);
    }
    column->addLayout(buttons);
    hide();

    map.installEventFilter(this);
    connect(&game, &KeeperGame::reportChanged, this, &WinCard::follow);
    connect(&game.document(), &Document::runReplaced, this, [this] {
        told_ = false;
        dismiss();
    });
    connect(stay_, &QPushButton::clicked, this, &WinCard::dismiss);
    connect(next_, &QPushButton::clicked, this, [this] { emit nextChosen(nextName_); });
}

void WinCard::follow()
{
    const FarmReport& report = game_.report();
    const FarmPlan* plan = farmPlanOf(*report.design);
    const bool won = report.outcome == GameOutcome::Won && plan && plan->goal;
    told_ = told_ && won;
    if (!won || !game_.isActive())
        dismiss();
    else if (!std::exchange(told_, true))
        game_.document().ask(this, isPlayedAsShipped,
                             [this, report](bool counts) { present(report, counts); });
}

void WinCard::present(const FarmReport& won, bool counts)
{
    const Goal goal = farmPlanOf(*won.design)->goal.value_or(Goal{});
    const std::string& name = won.design->scenario.name;
    const std::optional<Score> before = bestScoreOf(name);
    if (counts)
        recordScore(name, won.score);
    QStringList verdict;
    if (goal.par)
        verdict << (beatsAnywhere(*goal.par, won.score) ? tr("It can be done with less.")
                                                        : tr("You made par."));
    if (counts && before && beatsAnywhere(won.score, *before))
        verdict << tr("That is a new best.");
    if (!counts && goal.par)
        verdict << tr("Scores are kept only for the challenges as they ship.");
    verdict_->setText(verdict.join(' '));
    verdict_->setVisible(!verdict.empty());
    table_->setText(
        scoreTable(won.score, goal.par, counts ? bestScoreOf(name) : std::nullopt,
                   won.score.farmhands + won.score.orders > 0 || (goal.par && goal.par->farmhands > 0)));
    nextName_ = textOf(goal.next);
    next_->setVisible(!goal.next.empty());
    game_.stop();
    game_.say({});
    show();
    place();
    (goal.next.empty() ? stay_ : next_)->setFocus();
}

void WinCard::dismiss()
{
    if (isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    hide();
}

void WinCard::place()
{
    adjustSize();
    move(parentWidget()->rect().center() - rect().center());
}

bool WinCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        dismiss();
    return false;
}

void WinCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        dismiss();
}

} // namespace warren
