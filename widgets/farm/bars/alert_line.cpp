#include "widgets/farm/bars/alert_line.h"

#include "widgets/document/refresher.h"
#include "widgets/editors/forms/controls.h"
#include "widgets/editors/forms/design_editor.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/panels/plain_text.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kAlertMilliseconds = 500;

} // namespace

AlertLine::AlertLine(KeeperGame& game)
    : game_(game), text_(new QLabel), show_(new QToolButton),
      dismiss_(smallButton("dismissAlert", "close", tr("Dismiss")))
{
    text_->setObjectName("alert");
    text_->setTextFormat(Qt::PlainText);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    show_->setObjectName("showAlert");
    show_->setText(tr("Show Me"));
    show_->setToolTip(tr("Go and look (A)."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(text_, 1);
    for (QToolButton* button : {show_, dismiss_}) {
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    }
    setFixedHeight(fontMetrics().height() + 6); // The map must not jump when trouble comes.

    connect(show_, &QToolButton::clicked, this, &AlertLine::lead);
    connect(&game, &KeeperGame::troubleWanted, this, &AlertLine::lead);
    connect(dismiss_, &QToolButton::clicked, this, [this] {
        alerts_.dismiss();
        display();
    });
    connect(&game.document(), &Document::runReplaced, this, [this] {
        alerts_ = {};
        game_.document().ask(
            this, [missed = missed_](History&) { return std::exchange(*missed, {}); }, [](const auto&) {});
        display();
    });
    new Refresher(game.document(), this, kAlertMilliseconds, [this] { refresh(); });
    display();
}

void AlertLine::setAdvice(const QString& advice)
{
    if (std::exchange(advice_, advice) != advice)
        display();
}

void AlertLine::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        display();
}

void AlertLine::showEvent(QShowEvent* /*event*/)
{
    game_.document().setBrake("alerts", [missed = missed_](History& history) {
        if (history.tick() % (kYieldTicks / 2) == 0)
            if (std::vector<Trouble> deaths = deathsOn(history.simulation()); !deaths.empty())
                *missed = std::move(deaths);
        return QString();
    });
}

void AlertLine::hideEvent(QHideEvent* /*event*/)
{
    game_.document().setBrake("alerts", {});
}

void AlertLine::refresh()
{
    game_.document().ask(
        this,
        [missed = missed_](History& history) {
            std::vector<Trouble> troubles = std::exchange(*missed, {});
            std::ranges::move(troublesOn(history.simulation()), std::back_inserter(troubles));
            return std::pair(std::move(troubles), history.tick());
        },
        [this](const std::pair<std::vector<Trouble>, Tick>& now) {
            alerts_.update(now.first, now.second);
            display();
        });
}

void AlertLine::display()
{
    const Trouble* trouble = alerts_.current();
    QPalette colors;
    colors.setColor(QPalette::WindowText,
                    trouble ? warningColor(palette()) : palette().color(QPalette::PlaceholderText));
    text_->setPalette(colors);
    text_->setText(trouble ? "⚠ " + textOf(trouble->text) : advice_);
    text_->setToolTip(plainTip(text_->text()));
    show_->setVisible(trouble != nullptr);
    dismiss_->setVisible(trouble != nullptr);
}

void AlertLine::lead()
{
    if (!alerts_.current())
        return;
    const Trouble trouble = *alerts_.current();
    alerts_.dismiss();
    display();
    game_.showTrouble(trouble);
}

} // namespace warren
