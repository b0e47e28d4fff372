#include "widgets/experiments/experiment_window.h"

#include "widgets/document/document.h"
#include "widgets/experiments/progress_strip.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>

#include <QApplication>
#include <QPointer>
#include <numeric>

namespace warren {
namespace {

constexpr int kLongestRemark = 300;

QSpinBox* numberBox(const QString& name, const QString& tip, Range range, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setRange(range.min, range.max);
    box->setValue(value);
    box->setGroupSeparatorShown(true);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(80);
    return box;
}

} // namespace

void ExperimentWindow::Feed::post(std::function<void()> take)
{
    link_.post([window = &window_, take = std::move(take)] {
        take();
        if (!window->redraw_.isActive())
            window->redraw_.start();
    });
}

ExperimentWindow::ExperimentWindow(Document& document, const QString& title, QWidget* parent)
    : QDialog(parent, Qt::Window), document_(document), halves_(new QSplitter), panels_(new QVBoxLayout),
      form_(new QFormLayout), buttons_(new QHBoxLayout), from_(new QComboBox), strip_(new ProgressStrip),
      run_(new QPushButton)
{
    setWindowTitle(title);
    resize(1160, 600); // Any higher, and its title would be off a screen of 720.
    from_->setObjectName("from");
    from_->addItems({tr("The scenario's start"), tr("This moment")});
    from_->setToolTip(tr("From the start, each seed digs its own level under the current rules. From this "
                         "moment, each seed gives the world in the main window another future."));
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->addRow(tr("Start &from"), from_);
    auto* left = new QWidget;
    left->setLayout(panels_);
    panels_->setContentsMargins({});
    panels_->addLayout(form_);
    halves_->addWidget(left);
    halves_->setChildrenCollapsible(false);
    halves_->setHandleWidth(10);

    run_->setObjectName("run");
    auto* whole = new QVBoxLayout(this);
    whole->addWidget(halves_, 1);
    whole->addLayout(buttons_);
    setRunning(false);

    redraw_.setSingleShot(true);
    redraw_.setInterval(250);
    connect(&redraw_, &QTimer::timeout, this, [this] { setStatus(showResults()); });
    connect(run_, &QPushButton::clicked, this, &ExperimentWindow::runOrStop);
    connect(&job_, &Job::progressed, strip_, &ProgressStrip::setFraction);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        setRunning(false);
        showResults();
        strip_->fail(message);
    });
    connect(&document, &Document::designChanged, this, &ExperimentWindow::followDesign);
}

QString ExperimentWindow::status() const
{
    return strip_->text();
}

void ExperimentWindow::setStatus(const QString& text)
{
    strip_->setText(text + remark_);
}

void ExperimentWindow::addPanel(QWidget* panel, int stretch, const QString& heading)
{
    if (!heading.isEmpty()) {
        auto* label = new QLabel(heading);
        label->setBuddy(panel);
        panels_->addWidget(label);
    }
    panels_->addWidget(panel, stretch);
}

void ExperimentWindow::setResults(QWidget* charts, QWidget* table)
{
    // Tab goes through widgets in the order in which they join the window.
    buttons_->addWidget(run_);
    buttons_->addWidget(strip_, 1);
    run_->setDefault(true);
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(charts);
    results->addWidget(table);
    results->setSizes({400, 170});
    halves_->addWidget(results);
    halves_->setStretchFactor(1, 1);
    halves_->setSizes({370, 760});
}

QSpinBox* ExperimentWindow::addNumber(const QString& name, const QString& label, const QString& tip,
                                      Range range, int value)
{
    QSpinBox* box = numberBox(name, tip, range, value);
    form_->addRow(label, box);
    return box;
}

QSpinBox* ExperimentWindow::addTicks()
{
    ticks_ = addNumber("ticks", tr("&Ticks"), tr("How long each run goes on"), {1, kMaxTick}, 1);
    return ticks_;
}

QSpinBox* ExperimentWindow::addFloor(const QString& label, const QString& tip, int least)
{
    floor_ = addNumber("floor", label, tip, {least, 1}, least);
    return floor_;
}

void ExperimentWindow::addSeeds(int count)
{
    seedCount_ = numberBox("seeds", tr("How many seeds to run"), {1, kMaxRuns}, count);
    firstSeed_ = numberBox("firstSeed", tr("The first seed"), {0, kMaxTick}, 1);
    firstSeed_->setAccessibleName(firstSeed_->toolTip());
    auto* row = new QHBoxLayout;
    row->addWidget(seedCount_, 1);
    row->addWidget(new QLabel(tr("from")));
    row->addWidget(firstSeed_, 1);
    auto* label = new QLabel(tr("&Seeds"));
    label->setBuddy(seedCount_);
    form_->addRow(label, row);
}

std::vector<std::uint64_t> ExperimentWindow::seeds() const
{
    std::vector<std::uint64_t> seeds(seedCount_->value());
    std::iota(seeds.begin(), seeds.end(), firstSeed_->value());
    return seeds;
}

QPushButton* ExperimentWindow::addButton(const QString& name, const QString& text, const QString& tip,
                                         std::function<void()> press)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setEnabled(false);
    buttons_->addWidget(button);
    connect(button, &QPushButton::clicked, this, std::move(press));
    return button;
}

void ExperimentWindow::followDesign()
{
    const DesignPtr& design = document_.design();
    if (!isVisible() || design == shownDesign_)
        return;
    if (ticks_ && (!shownDesign_ || ticks_->value() == std::max(shownDesign_->scenario.ticks, 1)))
        ticks_->setValue(design->scenario.ticks);
    if (const int floors = design->scenario.floorCount(); floor_) {
        floor_->setMaximum(floors > 1 ? floors : floor_->minimum());
        form_->setRowVisible(floor_, floors > 1);
    }
    shownDesign_ = design;
    showDesign(*design);
}

void ExperimentWindow::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    followDesign();
}

void ExperimentWindow::hideEvent(QHideEvent* event)
{
    QDialog::hideEvent(event);
    if (running_ && !event->spontaneous()) // Closed, not just minimised.
        *stop_ = true;
}

void ExperimentWindow::setRunning(bool running)
{
    running_ = running;
    run_->setText(running ? tr("Sto&p") : tr("&Run"));
    run_->setToolTip(running ? tr("The runs that have finished are kept") : QString());
    if (!running) {
        redraw_.stop();
        strip_->end(status());
    }
}

void ExperimentWindow::runOrStop()
{
    if (running_) {
        *stop_ = true;
        return;
    }
    stop_ = std::make_shared<std::atomic<bool>>(false);
    run_->setFocus(); // Commits any text that is still being typed.
    setRunning(true);
    document_.ask(
        this,
        [thisMoment = from_->currentIndex() == 1](History& history) {
            Origin origin{history.simulation().design()};
            if (thisMoment)
                origin.past = std::make_shared<const Recording>(history.recording());
            return std::pair(origin, !thisMoment && !history.handMadeChanges().empty());
        },
        [this](const std::pair<Origin, bool>& answer) { startFrom(answer.first, answer.second); },
        IfReplaced::Answer);
}

void ExperimentWindow::startFrom(Origin origin, bool leavesOutHandwork)
{
    // The runs may outlive the window.
    origin.warn = oncePerPlace([window = QPointer(this), stop = stop_](const Warning& warning) {
        QMetaObject::invokeMethod(qApp, [window, stop, warning] {
            if (window && window->stop_ == stop && window->remark_.size() < kLongestRemark) {
                const QString status =
                    window->status().chopped(std::min(window->remark_.size(), window->status().size()));
                window->remark_ += ' ' + QString::fromStdString(warning.text()) + '.';
                window->setStatus(status);
            }
        });
    });
    remark_ = leavesOutHandwork
                  ? tr(" What you painted and placed is left out; start from this moment to keep it.")
                  : "";
    try {
        start(origin);
    } catch (const InputError& error) {
        setRunning(false);
        strip_->fail(error.what());
    }
}

void ExperimentWindow::launch(std::function<void(Feed&)> work, bool mayEndEarly)
{
    strip_->begin(mayEndEarly);
    setStatus(showResults());
    job_.start(
        [this, stop = stop_, work = std::move(work)](JobLink& link) {
            Feed feed(*this, link, stop);
            work(feed);
            return true;
        },
        [this](bool) {
            setRunning(false);
            setStatus(showResults());
        });
}

} // namespace warren
