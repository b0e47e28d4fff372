#include "widgets/document/document.h"

#include "core/io/paths.h"
#include "widgets/document/art_loader.h"
#include "widgets/document/worker.h"

namespace warren {
namespace {

constexpr int kSeeks = -1; // As a series of tasks. Gestures are the positive ones.

} // namespace

Document::Document(DesignPtr design, HistoryOptions options, QObject* parent)
    : Document(History(std::move(design), options), options, parent)
{
}

Document::Document(History history, HistoryOptions options, QObject* parent)
    : QObject(parent), options_(options), frame_(std::make_shared<const Frame>(figuresOf(history))),
      design_(frame_->design), saved_(std::make_shared<SavedState>(SavedState{DocumentFiles(*design_)})),
      artLoader_(new ArtLoader(this))
{
    artLoader_->follow(design_);
    const auto pauseThen = [this](const auto& tell) {
        QMetaObject::invokeMethod(this, [this, tell] {
            setPlaying(false);
            tell();
        });
    };
    worker_ = std::make_unique<Worker>(
        Run{.history = std::move(history), .speed = speed_},
        Worker::Listener{
            .frameMade =
                [this](const FramePtr& frame, int tasks) {
                    QMetaObject::invokeMethod(this, [this, frame, tasks] { receive(frame, tasks); });
                },
            .halted = [this, pauseThen](const QString& why) { pauseThen([this, why] { emit halted(why); }); },
            .budgetFilled = [this, pauseThen] { pauseThen([this] { emit branchesFillBudget(); }); },
            .failed = [this,
                       pauseThen](const QString& why) { pauseThen([this, why] { emit failed(why); }); }});
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] { openStep_ = nullptr; });
}

Document::Document(OpenedDocument opened, HistoryOptions options, QObject* parent)
    : Document(std::move(opened.history), options, parent)
{
    saved_->files = std::move(opened.files);
}

Document::~Document()
{
    // Steps give tasks as they are destroyed, and whoever listens may be half destroyed already.
    undoStack_.blockSignals(true);
    undoStack_.clear();
    worker_.reset();
}

void Document::open(OpenedDocument document)
{
    History& history = document.history;
    setPlaying(false);
    undoStack_.clear();
    shelvedBytes_ = 0;
    lookAt(0);
    history.simulation().lookAt(0);
    frame_ = std::make_shared<const Frame>(figuresOf(history));
    const int number = worker_->submit(
        [next = std::make_shared<History>(std::move(history))](Run& run) { run.history = std::move(*next); });
    version_ = ++versions_;
    saved_ = std::make_shared<SavedState>(SavedState{std::move(document.files), version_});
    select({});
    setHiddenSpecies({});
    beginRun(number, frame_->design);
    emit frameChanged();
    emit fileChanged();
    emit opened();
}

void Document::beginRun(int number, DesignPtr design)
{
    runTask_ = designTask_ = number;
    told_.clear();
    const bool sameSpecies = design->roster.species == design_->roster.species;
    select(sameSpecies ? Selection{.species = selection_.species, .rule = selection_.rule} : Selection{});
    if (!sameSpecies)
        setHiddenSpecies({});
    lookAt(std::min(floor_, design->scenario.floorCount() - 1));
    setDesign(std::move(design));
    emit runReplaced();
}

bool Document::isFrameCurrent() const
{
    return tasksShown_ == worker_->tasksGiven();
}

bool Document::isSettled() const
{
    return isFrameCurrent() && unanswered_ == 0 && !artLoader_->isLoading();
}

void Document::receive(FramePtr frame, int tasks)
{
    tasksShown_ = tasks;
    if (tasks >= runTask_) {
        frame_ = std::move(frame);
        if (tasks >= designTask_)
            setDesign(frame_->design);
        if (tasks >= floorTask_)
            setFloor(frame_->floor);
        emit frameChanged();
        Warnings news;
        std::ranges::copy_if(frame_->warnings, std::back_inserter(news),
                             [this](const Warning& warning) { return told_.insert(warning).second; });
        if (!news.empty())
            emit warned(news);
    }
    worker_->frameTaken();
}

void Document::setDesign(DesignPtr design)
{
    if (design == design_)
        return;
    design_ = std::move(design);
    saved_->files.follow(*design_);
    artLoader_->follow(design_);
    select(selection_);
    emit designChanged();
}

void Document::setPlaying(bool playing)
{
    if (playing == playing_)
        return;
    playing_ = playing;
    worker_->submit([playing](Run& run) { run.playing = playing; });
    emit playingChanged(playing);
}

void Document::setSpeed(double speed)
{
    if (speed == speed_)
        return;
    speed_ = speed;
    worker_->adjust([speed](Run& run) { run.speed = speed; });
    emit speedChanged(speed);
}

void Document::step(int ticks)
{
    setPlaying(false);
    worker_->submit([worker = worker_.get(), ticks](Run& run) {
        if (ticks < 0)
            run.history.seek(std::max(run.history.tick() + ticks, run.history.firstTick()));
        for (int left = ticks; left > 0 && worker->advance();)
            --left;
    });
}

void Document::seek(Tick tick)
{
    worker_->submitInSeries(
        kSeeks, [worker = worker_.get(), tick](Run& run, const Worker::Overtaken& overtaken) {
            run.history.seek(std::clamp(tick, run.history.firstTick(), run.history.lastTick()),
                             [&](Tick) { return !overtaken && !worker->isStopping(); });
        });
}

void Document::setBrake(const QString& name, Brake brake)
{
    worker_->consult([name, brake = std::move(brake)](Run& run) {
        if (brake)
            run.brakes[name] = brake;
        else
            run.brakes.erase(name);
    });
}

void Document::enquire(QObject* receiver, IfReplaced ifReplaced, std::function<Reply(History&)> question)
{
    ++unanswered_;
    const auto deliver = [this, receiver = QPointer(receiver), ifReplaced, asked = runTask_](Reply reply) {
        QMetaObject::invokeMethod(this, [this, receiver, ifReplaced, asked, reply = std::move(reply)] {
            --unanswered_;
            if (reply && receiver && (asked == runTask_ || ifReplaced == IfReplaced::Answer))
                reply();
        });
    };
    worker_->consult([deliver, question = std::move(question)](Run& run) {
        try {
            deliver(question(run.history));
        } catch (...) {
            deliver({});
            throw;
        }
    });
}

void Document::afterAnswers(QObject* receiver, std::function<void()> then)
{
    enquire(receiver, IfReplaced::Answer, [then = std::move(then)](History&) { return then; });
}

void Document::act(std::function<void(History&)> action)
{
    openStep_ = nullptr;
    worker_->submit([action = std::move(action)](Run& run) { action(run.history); });
}

QString Document::title() const
{
    return QString::fromStdString(files().path().empty() ? design_->scenario.name
                                                         : fileNameOf(files().path()));
}

void Document::setVersion(int version)
{
    version_ = version;
    emit fileChanged();
}

void Document::markModified()
{
    saved_->version = -1;
    setVersion(++versions_);
}

void Document::markSaved()
{
    saved_->version = version_;
    emit fileChanged();
}

void Document::setTyping(const SourceId& file, const std::optional<Typing>& typing)
{
    if (typing)
        saved_->typing[file] = *typing;
    else
        saved_->typing.erase(file);
    emit fileChanged();
}

void Document::lookAt(int floor)
{
    floor = std::clamp(floor, 0, floorCount() - 1);
    if (floor == floor_)
        return;
    if (selection_.creature != 0)
        select({.species = selection_.species, .rule = selection_.rule, .area = selection_.area});
    floorTask_ = worker_->adjust([floor](Run& run) { run.floor = floor; });
    setFloor(floor);
}

void Document::setFloor(int floor)
{
    if (std::exchange(floor_, floor) != floor)
        emit floorChanged();
}

void Document::select(const Selection& selection)
{
    if (selection.species != kNoSpecies && selection.species >= design_->species.size())
        return select({.cell = selection.cell, .area = selection.area});
    if (selection == selection_)
        return;
    selection_ = selection;
    worker_->adjust([selection](Run& run) { run.selection = selection; });
    emit selectionChanged();
}

void Document::selectSpecies(SpeciesId species)
{
    if (species != selection_.species)
        select({.species = species, .area = selection_.area});
}

void Document::setHiddenSpecies(const SpeciesSet& hidden)
{
    if (hidden == hidden_)
        return;
    hidden_ = hidden;
    worker_->adjust([hidden](Run& run) { run.hidden = hidden; });
    emit hiddenSpeciesChanged();
}

void Document::setView(Viewer viewer, const std::optional<View>& view)
{
    worker_->adjust([viewer, view](Run& run) {
        if (view)
            run.views[viewer] = *view;
        else
            run.views.erase(viewer);
    });
}

} // namespace warren
