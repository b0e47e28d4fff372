// The open run as the window sees it. Every call returns at once: a worker thread owns the history, does
// what is asked of it in order, and sends frames back.
#pragma once

#include "widgets/document/frame.h"
#include "widgets/document/saved_state.h"

#include <QObject>
#include <QPointer>
#include <QUndoStack>

#include <functional>
#include <memory>
#include <set>
#include <type_traits>

namespace warren {

class ArtLoader;
class Worker;

constexpr double kFlatOut = 0; // As a speed.

/// Edits that follow one another with the same gesture are one step to undo.
using Gesture = int;
constexpr Gesture kNoGesture = -1;

/// Runs on the worker after each tick that is played. Any text that it returns pauses the run, and says why.
using Brake = std::function<QString(History&)>;

/// What becomes of an answer about a run that has since been restarted or closed.
enum class IfReplaced { Drop, Answer };

class Document : public QObject {
    Q_OBJECT

public:
    /// Starts at tick 0 of the design, paused.
    explicit Document(DesignPtr design, HistoryOptions options = {}, QObject* parent = nullptr);
    /// Takes over a history, such as a snapshot's or one that follows another document's branch.
    explicit Document(History history, HistoryOptions options = {}, QObject* parent = nullptr);
    explicit Document(OpenedDocument opened, HistoryOptions options = {}, QObject* parent = nullptr);
    ~Document() override;

    /// Replaces everything, pauses, and empties the undo stack.
    void open(OpenedDocument document);
    /// The same, for a run that has no file.
    void open(History history) { open(withoutFiles(std::move(history))); }
    const HistoryOptions& historyOptions() const { return options_; }

    /// The newest frame, never null. Its counts go with its own design.
    const FramePtr& frame() const { return frame_; }
    /// The design at the playhead, with edits that the worker has yet to reach. Base the next edit on it.
    const DesignPtr& design() const { return design_; }
    /// Whether anything has been played or edited, which a restart would lose.
    bool hasBegun() const { return frame_->lastTick > 0 || frame_->differsFromFreshRun; }
    /// Whether the frame shows everything that has been asked for, and every question has its answer.
    bool isSettled() const;
    /// The same, whatever questions are still out.
    bool isFrameCurrent() const;

    // Time

    bool isPlaying() const { return playing_; }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    /// In ticks a second, or kFlatOut.
    void setSpeed(double speed);
    /// Pauses, and goes forward, or back if `ticks` is negative.
    void step(int ticks = 1);
    /// Within the ticks that have run. A later seek cuts an earlier one short.
    void seek(Tick tick);
    /// Sets the brake of this name. An empty function takes it away.
    void setBrake(const QString& name, Brake brake);

    // Edits

    /// Applies an edit at the playhead, as a step to undo. One that does not fit emits failed() instead.
    bool apply(const Edit& edit, const QString& label, Gesture gesture = kNoGesture);
    /// The same, for a design that has been loaded again from the document's files. If the scenario's was
    /// among them, it `absorbs` what that holds of the changes by hand.
    void applyReloaded(const DesignPtr& design, const QString& label, bool absorbs);
    /// Call it when a drag begins, and pass the result with each of its edits.
    Gesture newGesture() { return ++gestures_; }
    /// A fresh run of a design, with `kept` done to it at tick 0. Undo brings the old run back.
    void restart(const DesignPtr& design, const QString& label, std::vector<Change> kept = {});
    /// The same, with the current texts under other settings. Bad ones emit failed() instead.
    bool restart(const Settings& settings, const QString& label);
    /// The same, with a history that has been run elsewhere.
    void restart(History history, const QString& label);
    /// Shows a run that is not this document's, and so has no file name. Undo brings back the document.
    void borrow(History history, const QString& label);
    /// Undoes back to a document with unsaved work that a borrowed run stands in for. False if there is none.
    bool returnToUnsavedWork();
    QUndoStack& undoStack() { return undoStack_; }

    // The worker. What runs there must hold only copies. If it throws, failed() is emitted and no answer
    // comes.

    /// Runs `question(History&)` on the worker, then `answer(result)` here, unless `receiver` has gone.
    /// A question changes nothing and is quick: the run waits for it. For long work, ask for the history's
    /// recording() or a copy of the world, and hand that to a Job.
    template <class Question, class Answer>
    void ask(QObject* receiver, Question question, Answer answer, IfReplaced ifReplaced = IfReplaced::Drop)
    {
        using Result = std::decay_t<std::invoke_result_t<Question, History&>>;
        enquire(
            receiver, ifReplaced,
            [question = std::move(question), answer = std::move(answer)](History& history) mutable -> Reply {
                return [answer = std::move(answer), result = std::make_shared<Result>(question(history))] {
                    answer(std::move(*result));
                };
            });
    }
    /// Calls `then` once every earlier question has been answered, dropped or has failed.
    void afterAnswers(QObject* receiver, std::function<void()> then);
    /// Changes the history outside the undo stack, as switching branches does. A new frame follows.
    void act(std::function<void(History&)> action);

    // The file

    /// Whoever changes it emits fileChanged(). A save that takes time holds on to the one that it began with.
    const std::shared_ptr<SavedState>& saved() const { return saved_; }
    const DocumentFiles& files() const { return saved_->files; }
    /// The file's name, or the scenario's.
    QString title() const;
    bool isModified() const { return !saved_->holds(version_); }
    /// Also behind a borrowed run.
    bool hasUnsavedWork() const { return isModified() || unsavedStep(); }
    /// For a change that is worth saving and is not on the undo stack.
    void markModified();
    /// For when the files hold the document as it is.
    void markSaved();
    /// Differs after every edit.
    int version() const { return version_; }

    const Typings& typing() const { return saved_->typing; }
    void setTyping(const SourceId& file, const std::optional<Typing>& typing);

    // What is looked at

    /// The floor in view, from 0. Frames show it, questions find the simulation looking at it, and changes
    /// that name no floor are made on it. It follows a selected creature that climbs.
    int floor() const { return floor_; }
    int floorCount() const { return design_->scenario.floorCount(); }
    /// It is no edit. A selected creature is let go, since it is on another floor.
    void lookAt(int floor);

    /// Has the design's tileset.
    ArtLoader& artLoader() const { return *artLoader_; }

    const Selection& selection() const { return selection_; }
    /// A species that the design does not have is left out: a panel may be showing an earlier frame.
    void select(const Selection& selection);
    /// Lets go of the creature and the rule, unless they are of this species.
    void selectSpecies(SpeciesId species);
    const SpeciesSet& hiddenSpecies() const { return hidden_; }
    void setHiddenSpecies(const SpeciesSet& hidden);
    /// Asks the window to raise the chart of populations, with this species' line picked out.
    void showChart(SpeciesId species) { emit chartWanted(species); }
    /// Frames hold a scene for each viewer, until it is given no view.
    void setView(Viewer viewer, const std::optional<View>& view);

signals:
    void frameChanged();
    /// design() is another: after an edit, an undo, a seek across an edit, a restart or an opening.
    void designChanged();
    /// Another run has been opened, or the run has been restarted.
    void runReplaced();
    /// Only for open(), after runReplaced().
    void opened();
    void playingChanged(bool playing);
    void speedChanged(double speed);
    /// floor() is another. A frame that shows it may be yet to come.
    void floorChanged();
    void selectionChanged();
    void hiddenSpeciesChanged();
    void chartWanted(warren::SpeciesId species);
    /// saved(), something in it, or isModified() has changed.
    void fileChanged();
    /// A borrowed run is about to take the document's place.
    void aboutToBorrow();
    /// Whoever holds typed text should apply it now, if it can be.
    void typingWanted();
    /// Once for each thing that the run has passed over or could not place.
    void warned(const warren::Warnings& warnings);
    /// The run has paused itself, for an explosion or a brake. Plain text, as in failed().
    void halted(const QString& reason);
    /// The run has paused itself, and cannot go on until a branch is deleted.
    void branchesFillBudget();
    void failed(const QString& message);

private:
    class EditStep;
    class RestartStep;
    using Reply = std::function<void()>;

    void enquire(QObject* receiver, IfReplaced ifReplaced, std::function<Reply(History&)> question);
    void receive(FramePtr frame, int tasks);
    void setDesign(DesignPtr design);
    void setFloor(int floor);
    void setVersion(int version);
    void replaceRun(const DesignPtr& design, const QString& label, std::function<History()> make,
                    bool borrows = false);
    /// The newest step that has put unsaved work aside, if any.
    std::optional<int> unsavedStep() const;
    void beginRun(int number, DesignPtr design);

    HistoryOptions options_;
    FramePtr frame_;
    DesignPtr design_;
    QUndoStack undoStack_;
    std::shared_ptr<SavedState> saved_;
    std::set<Warning> told_;
    int floor_ = 0;
    Selection selection_;
    SpeciesSet hidden_;
    bool playing_ = false;
    double speed_ = 20;
    Gesture gestures_ = 0;
    int version_ = 0;
    int versions_ = 0;
    EditStep* openStep_ = nullptr; // The one that a gesture may still add to.
    int unanswered_ = 0;
    int tasksShown_ = -1;           // How many of the worker's tasks the frame takes in,
    int designTask_ = 0;            // how many it needs for its design to be the newest,
    int floorTask_ = 0;             // for its floor to be,
    int runTask_ = 0;               // and for it to be of this run at all.
    std::int64_t shelvedBytes_ = 0; // Of the runs that undoing a restart would bring back.
    ArtLoader* artLoader_ = nullptr;
    std::unique_ptr<Worker> worker_;
};

} // namespace warren
