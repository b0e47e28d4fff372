#include "widgets/farm/play_bars.h"

#include "core/farm/plan.h"
#include "core/farm/play/refusals.h"
#include "widgets/editors/forms/design_editor.h"
#include "widgets/farm/keeper_tool.h"
#include "widgets/panels/plain_text.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kKeyColumns = 6;

QIcon keyCap(Qt::Key key, const QColor& color, const QWidget& widget)
{
    const int side = widget.fontMetrics().height() + 2;
    QPixmap cap(QSize(side, side) * widget.devicePixelRatioF());
    cap.setDevicePixelRatio(widget.devicePixelRatioF());
    cap.fill(Qt::transparent);
    QPainter painter(&cap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color);
    QFont bold = widget.font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.drawRoundedRect(QRectF(.5, .5, side - 1, side - 1), 3, 3);
    painter.drawText(QRect(0, 0, side, side), Qt::AlignCenter, QString(QChar(key)));
    painter.end();
    return cap;
}

const Goal* goalIn(const FarmReport& report)
{
    const FarmPlan* plan = farmPlanOf(*report.design);
    return plan && plan->goal ? &*plan->goal : nullptr;
}

QString progressOf(const FarmReport& report)
{
    QStringList parts;
    for (const GoalLine& line : report.goal)
        parts << (line.met ? "✓ " : "") + textOf(line.text);
    if (report.outcome == GameOutcome::Won)
        parts = QStringList(GoalBar::tr("You have won!"));
    else if (const Tick left = report.design->scenario.ticks - report.tick; goalIn(report))
        parts << (left > 0 ? GoalBar::tr("%L1 ticks left").arg(left)
                           : GoalBar::tr("The time is up, but you may go on."));

    const auto isShown = [&](const QString& word) { return parts.join(' ').contains(word); };
    const FarmPlan* plan = farmPlanOf(*report.design);
    const bool farms =
        std::ranges::any_of(report.design->species, [](const Species& one) { return harvestOf(one) > 0; });
    if (farms && !isShown("Stock "))
        parts << GoalBar::tr("Stock %L1").arg(report.stock);
    if (farms && plan && plan->hand != kNoSpecies && !isShown("Yield "))
        parts << GoalBar::tr("Yield %L1").arg(report.yield);
    return parts.replaceInStrings(" ", QChar(QChar::Nbsp)).join("  ·  ");
}

} // namespace

GoalBar::GoalBar(KeeperGame& game)
    : game_(game), intro_(plainLabel()), progress_(plainLabel()),
      next_(new QPushButton(tr("&Next Challenge")))
{
    setObjectName("goalBar");
    progress_->setObjectName("goalProgress");
    QFont bold;
    bold.setBold(true);
    progress_->setFont(bold);
    progress_->setToolTip(tr("The yield is what has been harvested in the last 1,000 ticks."));
    next_->setObjectName("nextChallenge");
    next_->hide();
    for (QLabel* label : {intro_, progress_})
        label->setTextInteractionFlags(Qt::NoTextInteraction); // Or a click would take the keys from the map.
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setVerticalSpacing(2);
    layout->addWidget(progress_, 0, 0);
    layout->addWidget(intro_, 1, 0);
    layout->addWidget(next_, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    connect(&game, &KeeperGame::reportChanged, this, &GoalBar::refresh);
    connect(next_, &QPushButton::clicked, this,
            [this] { emit nextChosen(textOf(goalIn(game_.report())->next)); });
}

void GoalBar::refresh()
{
    const FarmReport& report = game_.report();
    const Goal* goal = goalIn(report);
    intro_->setText(textOf(goal && !goal->intro.empty() ? goal->intro : report.design->scenario.about));
    progress_->setText(progressOf(report));
    next_->setVisible(goal && !goal->next.empty() && report.outcome == GameOutcome::Won);
}

KeysBar::KeysBar(KeeperGame& game, KeeperTool& tool)
    : game_(game), tool_(tool), message_(plainLabel()), keys_(new QGridLayout)
{
    setObjectName("keysBar");
    message_->setObjectName("keeperMessage");
    message_->setTextInteractionFlags(Qt::NoTextInteraction);
    auto* hint = new QLabel(
        tr("Arrows or a click walk  ·  Shift does more  ·  Right-click a cell  ·  Space lets time run"));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keys_->setSpacing(0);
    keys_->setColumnStretch(kKeyColumns, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->setSpacing(2);
    layout->addWidget(message_);
    layout->addLayout(keys_);
    layout->addWidget(hint);
    connect(&game, &KeeperGame::reportChanged, this, &KeysBar::refresh);
    connect(&game, &KeeperGame::said, this, [this](const QString& text, KeeperGame::Tone tone) {
        said_ = text;
        warns_ = tone != KeeperGame::Tone::Plain;
        showMessage();
    });
}

void KeysBar::changeEvent(QEvent* event)
{
    if (event->type() != QEvent::PaletteChange)
        return;
    for (QToolButton* button : buttons_)
        button->setProperty("look", {});
    refresh();
}

void KeysBar::showMessage()
{
    const FarmReport& report = game_.report();
    QString text = said_;
    bool warns = warns_;
    if (report.keeperDied || (report.threat != kNoSpecies && !warns)) {
        text = report.keeperDied ? tr("You have been eaten. R rewinds to safety, for free.")
                                 : tr("The %1 could get you here. Run, or rewind with R.")
                                       .arg(textOf(spokenName(*report.design, report.threat)));
        warns = true;
    } else if (!report.keeper && text.isEmpty()) {
        text = tr("You are not on the level. E enters it in the middle of the view.");
    }
    QPalette colors;
    if (warns)
        colors.setColor(QPalette::WindowText, warningColor(palette()));
    message_->setPalette(colors);
    message_->setText(text.isEmpty() ? " " : text);
}

QToolButton* KeysBar::buttonAt(int index)
{
    if (index < std::ssize(buttons_))
        return buttons_[index];
    auto* button = buttons_.emplace_back(new QToolButton);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize(QSize(1, 1) * (fontMetrics().height() + 2));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMinimumWidth(1);
    keys_->addWidget(button, index / kKeyColumns, index % kKeyColumns);
    connect(button, &QToolButton::clicked, this, [this, button] {
        for (const KeeperCommand& command : keeperCommands(game_))
            if (command.name == button->objectName())
                tool_.run(command, QApplication::keyboardModifiers() & Qt::ShiftModifier, false);
    });
    return button;
}

/// What would be refused is dimmed and can still be pressed, since pressing it says why.
void KeysBar::refresh()
{
    const std::vector<KeeperCommand> commands = keeperCommands(game_);
    for (int index = 0; index < std::ssize(commands); ++index) {
        const KeeperCommand& command = commands[index];
        QToolButton* button = buttonAt(index);
        const QString look = command.name + command.text + command.refusal;
        if (button->property("look") == look)
            continue;
        const QColor color =
            palette().color(command.refusal.isEmpty() ? QPalette::WindowText : QPalette::PlaceholderText);
        QPalette colors;
        colors.setColor(QPalette::ButtonText, color);
        button->setProperty("look", look);
        button->setObjectName(command.name);
        button->setText(plainEntry(command.text));
        button->setIcon(keyCap(command.key, color, *this));
        button->setPalette(colors);
        button->setToolTip(plainTip((command.tip + " " + command.refusal).trimmed()));
    }
    for (int index = 0; index < std::ssize(buttons_); ++index)
        buttons_[index]->setVisible(index < std::ssize(commands));
    showMessage();
}

} // namespace warren
