#include "widgets/farm/bars/keys_bar.h"

#include "core/farm/plan.h"
#include "core/farm/play/refusals.h"
#include "widgets/editors/forms/design_editor.h"
#include "widgets/farm/bars/alert_line.h"
#include "widgets/farm/keeper_tool.h"
#include "widgets/panels/plain_text.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kKeyColumns = 7;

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

QString adviceFor(const FarmReport& report)
{
    if (!report.danger.empty())
        return KeysBar::tr("Stripes show where a predator could get you.");
    QStringList shifted;
    if (std::ranges::count(report.offers, Chore::Harvest, &Offer::chore) > 0)
        shifted << KeysBar::tr("harvests or sows 10");
    shifted << KeysBar::tr("waits 1,000 ticks");
    return KeysBar::tr(
               "Arrows walk  ·  Right-click inspects  ·  Space runs  ·  F9 leaves  ·  With Shift, a key %1")
        .arg(shifted.join(KeysBar::tr(", or ")));
}

QString fateOf(const FarmReport& report)
{
    const FarmPlan* plan = farmPlanOf(*report.design);
    return plan && plan->goal ? KeysBar::tr("You have been eaten. R rewinds to safety, for free.")
                              : KeysBar::tr("You have been eaten. E enters again, and R rewinds to safety.");
}

} // namespace

KeysBar::KeysBar(KeeperGame& game, KeeperTool& tool)
    : game_(game), tool_(tool), message_(plainLabel()), keys_(new QGridLayout), alert_(new AlertLine(game))
{
    setObjectName("keysBar");
    message_->setObjectName("keeperMessage");
    message_->setTextInteractionFlags(Qt::NoTextInteraction);
    keys_->setSpacing(0);
    keys_->setColumnStretch(kKeyColumns, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->setSpacing(2);
    layout->addWidget(message_);
    layout->addLayout(keys_);
    layout->addWidget(alert_);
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
        text = report.keeperDied ? fateOf(report)
                                 : tr("The %1 could get you here. Run, or rewind with R.")
                                       .arg(textOf(spokenName(*report.design, report.threat)));
        warns = true;
    } else if (!report.keeper && text.isEmpty()) {
        text = tr("You are not on the level. E enters it.");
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
    alert_->setAdvice(adviceFor(game_.report()));
    showMessage();
}

} // namespace warren
