// Play, pause, step and speed.
#include "app/window/features.h"
#include "widgets/panels/icons.h"

#include <QLabel>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace warren {
namespace {

constexpr std::array<double, 13> kSpeeds{1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 3000, kFlatOut};

void addTransport(MainWindow& window)
{
    Document& document = window.document();
    QAction* play = window.addCommand(Menu::RunPlay, "play", MainWindow::tr("&Play"),
                                      MainWindow::tr("Play or pause the run."), Qt::Key_Space,
                                      [&document] { document.setPlaying(!document.isPlaying()); });
    QAction* step = window.addCommand(Menu::RunPlay, "step", MainWindow::tr("&Step Forward"),
                                      MainWindow::tr("Go on by one tick."), Qt::Key_Period,
                                      [&document] { document.step(1); });
    QAction* back = window.addCommand(Menu::RunPlay, "stepBack", MainWindow::tr("Step &Back"),
                                      MainWindow::tr("Go back by one tick."), Qt::Key_Comma,
                                      [&document] { document.step(-1); });
    QAction* rewind = window.addCommand(Menu::RunPlay, "rewind", MainWindow::tr("Re&wind to the Start"),
                                        MainWindow::tr("Go to the first tick. The rest of the run is kept."),
                                        Qt::CTRL | Qt::Key_Home, [&document] { document.seek(0); });
    window.addCommand(Menu::RunPlay, "toEnd", MainWindow::tr("Go to the &End"),
                      MainWindow::tr("Go to the last tick that has run."), Qt::CTRL | Qt::Key_End,
                      [&document] { document.seek(kMaxTick); });
    step->setIcon(icon("step"));
    back->setIcon(icon("step-back"));
    rewind->setIcon(icon("rewind"));
    play->setAutoRepeat(false);
    window.runBar().addActions({rewind, back, play, step});

    auto* button = static_cast<QToolButton*>(window.runBar().widgetForAction(play));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto show = [play](bool playing) {
        play->setIcon(icon(playing ? "pause" : "play"));
        play->setText(playing ? MainWindow::tr("&Pause") : MainWindow::tr("&Play"));
    };
    show(true);
    button->setMinimumWidth(button->sizeHint().width());
    show(false);
    QObject::connect(&document, &Document::playingChanged, play, show);
}

void addSpeed(MainWindow& window)
{
    Document& document = window.document();
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("speed");
    slider->setAccessibleName(MainWindow::tr("Speed"));
    slider->setToolTip(MainWindow::tr("Speed, from one tick a second to flat out ( [ and ] )"));
    slider->setRange(0, kSpeeds.size() - 1);
    slider->setPageStep(1);
    slider->setFixedWidth(110);
    auto* label = new QLabel;
    label->setContentsMargins(6, 0, 0, 0);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance(MainWindow::tr("%L1 ticks/s").arg(3000)) +
                         10);
    window.runBar().addWidget(slider);
    window.runBar().addWidget(label);

    const auto show = [slider, label](double speed) {
        const QSignalBlocker blocker(slider);
        const auto* notch = std::find_if(kSpeeds.begin(), kSpeeds.end() - 1,
                                         [&](double at) { return speed != kFlatOut && at >= speed; });
        slider->setValue(static_cast<int>(notch - kSpeeds.begin()));
        label->setText(speed == kFlatOut ? MainWindow::tr("flat out")
                       : speed == 1      ? MainWindow::tr("1 tick/s")
                                         : MainWindow::tr("%L1 ticks/s").arg(speed));
    };
    show(document.speed());
    QObject::connect(&document, &Document::speedChanged, slider, show);
    QObject::connect(slider, &QSlider::valueChanged, &document,
                     [&document](int notch) { document.setSpeed(kSpeeds[notch]); });
    window.addCommand(Menu::RunPlay, "faster", MainWindow::tr("&Faster"),
                      MainWindow::tr("Run more ticks a second."), Qt::Key_BracketRight,
                      [slider] { slider->setValue(slider->value() + 1); });
    window.addCommand(Menu::RunPlay, "slower", MainWindow::tr("S&lower"),
                      MainWindow::tr("Run fewer ticks a second."), Qt::Key_BracketLeft,
                      [slider] { slider->setValue(slider->value() - 1); });
}

} // namespace

void addRunControls(MainWindow& window)
{
    addTransport(window);
    addSpeed(window);
    QObject::connect(&window.document(), &Document::branchesFillBudget, &window, [&window] {
        window.showNotice(
            MainWindow::tr("Branches have filled the memory for history, so the run has paused. "
                           "Delete a branch to go on; save first if you want to keep it."),
            MainWindow::tr("Show Branches"), [&window] { window.showDock("branches"); });
    });
}

} // namespace warren
