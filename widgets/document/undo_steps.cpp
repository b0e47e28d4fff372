// A document's edits and restarts, as steps on its undo stack. The history does the undoing.
#include "core/design/design_files.h"
#include "core/history/gesture.h"
#include "widgets/document/document.h"
#include "widgets/document/worker.h"

namespace warren {
namespace {

/// What the worker keeps of one step's edits.
struct AppliedEdits {
    std::vector<Receipt> receipts;
    std::optional<std::pair<BranchId, Tick>> revisedAt; // Set while the last of them is a design.

    void add(History& history, const Edit& edit, const std::string& label,
             std::span<const LoggedEditPtr> inFile)
    {
        // Of the designs that a slider passes through while paused, the run needs only the last.
        const bool revises = std::holds_alternative<DesignPtr>(edit);
        if (revises && revisedAt == std::pair(history.branch(), history.tick())) {
            history.undo(receipts.back());
            receipts.pop_back();
        }
        revisedAt.reset();
        receipts.push_back(history.apply(edit, label, inFile));
        if (revises)
            revisedAt = {history.branch(), history.tick()};
    }
};

/// Undo and redo actions would read an ampersand as a mnemonic, and a line break as the end of the text.
QString stepText(QString label)
{
    return label.replace('&', "&&").replace('\n', ' ');
}

/// On the floor that the user saw, which the worker may have left since to follow a climber.
Edit madeOn(int floor, Edit edit, const Design& design)
{
    if (auto* change = std::get_if<Change>(&edit);
        change && floorOf(*change) == 0 && !spansFloors(*change) && design.scenario.floorCount() > 1)
        floorOf(*change) = floor + 1;
    return edit;
}

} // namespace

class Document::EditStep : public QUndoCommand {
public:
    EditStep(Document& document, const QString& label, Gesture gesture)
        : QUndoCommand(stepText(label)), document_(document), label_(label.toStdString()), gesture_(gesture),
          before_{document.design_, document.version_}
    {
    }
    ~EditStep() override
    {
        // A receipt may hold a long stretch of the run, which takes time to free.
        document_.worker_->consult([applied = std::move(applied_)](Run&) { applied->receipts.clear(); });
    }

    bool continues(Gesture gesture) const { return gesture != kNoGesture && gesture == gesture_; }

    void add(const Edit& edit, const std::vector<LoggedEditPtr>& inFile = {})
    {
        const auto task = [applied = applied_, edit, inFile, label = label_, seen = before_.design,
                           seenAt = document_.frame_->tick](Run& run, const auto&...) {
            // The playhead may have crossed another edit since the frame that this one was made for.
            History& history = run.history;
            if (applied->receipts.empty() && history.simulation().design() != seen)
                history.seek(std::clamp(seenAt, history.firstTick(), history.lastTick()));
            applied->add(history, edit, label, inFile);
        };
        Worker& worker = *document_.worker_;
        const auto* design = std::get_if<DesignPtr>(&edit);
        after_ = {design ? *design : document_.design_, ++document_.versions_};
        show(after_,
             design && gesture_ != kNoGesture ? worker.submitInSeries(gesture_, task) : worker.submit(task));
    }

    void undo() override
    {
        document_.setPlaying(false);
        show(before_, document_.worker_->submit(
                          [applied = applied_](Run& run) { undoGesture(run.history, applied->receipts); }));
    }

    void redo() override
    {
        if (!after_.design)
            return; // It is being pushed, and has no edits yet.
        document_.setPlaying(false);
        show(after_, document_.worker_->submit(
                         [applied = applied_](Run& run) { redoGesture(run.history, applied->receipts); }));
    }

private:
    struct State {
        DesignPtr design;
        int version = 0;
    };

    void show(const State& state, int number)
    {
        document_.designTask_ = number;
        document_.setVersion(state.version);
        document_.setDesign(state.design);
    }

    Document& document_;
    std::string label_;
    Gesture gesture_;
    State before_;
    State after_;
    std::shared_ptr<AppliedEdits> applied_ = std::make_shared<AppliedEdits>();
};

/// Undo and redo both swap the run for the one on the shelf.
class Document::RestartStep : public QUndoCommand {
public:
    RestartStep(Document& document, const DesignPtr& design, const QString& label,
                std::function<History()> make, bool borrows)
        : QUndoCommand(stepText(label)), document_(document), design_(design)
    {
        // Trying seeds and sizes on an example leaves nothing to save.
        const bool isEdit = !document.files().path().empty() ||
                            design->sources != document.design_->sources ||
                            design->settings.level != document.design_->settings.level;
        version_ = borrows || isEdit || document.isModified() ? ++document.versions_ : document.version_;
        if (borrows)
            saved_ = std::make_shared<SavedState>(SavedState{DocumentFiles(*design), version_});
        document.worker_->submit([shelf = shelf_, make = std::move(make)](Run&) { *shelf = make(); });
    }
    ~RestartStep() override
    {
        document_.worker_->consult([shelf = std::move(shelf_)](Run&) { shelf->reset(); });
    }

    /// These two are for a step that has been done.
    bool borrows() const { return saved_ != nullptr; }
    bool shelvesUnsavedWork() const { return saved_ && !saved_->holds(version_); }

    void undo() override
    {
        document_.setPlaying(false);
        redo();
    }

    void redo() override
    {
        const int number = document_.worker_->submit([shelf = shelf_](Run& run) {
            if (*shelf)
                std::swap(run.history, **shelf);
        });
        if (saved_)
            std::swap(saved_, document_.saved_);
        std::swap(version_, document_.version_);
        document_.beginRun(number, std::exchange(design_, document_.design_));
        emit document_.fileChanged();
    }

private:
    Document& document_;
    std::shared_ptr<std::optional<History>> shelf_ = std::make_shared<std::optional<History>>();
    DesignPtr design_; // These go with the run on the shelf.
    int version_ = 0;
    std::shared_ptr<SavedState> saved_; // Null if both runs are one document's.
};

bool Document::apply(const Edit& edit, const QString& label, Gesture gesture)
{
    try {
        checkEdit(edit, *design_);
    } catch (const InputError& error) {
        emit failed(messageOf(error));
        return false;
    }
    // What an edit by hand runs into is news each time.
    std::erase_if(told_, [](const Warning& warning) { return warning.place.file.empty(); });
    if (!openStep_ || !openStep_->continues(gesture)) {
        auto* step = new EditStep(*this, label, gesture);
        undoStack_.push(step);
        openStep_ = step;
    }
    openStep_->add(madeOn(floor_, edit, *design_));
    return true;
}

void Document::applyReloaded(const DesignPtr& design, const QString& label, bool absorbs)
{
    auto* step = new EditStep(*this, label, kNoGesture);
    undoStack_.push(step);
    step->add(design, absorbs ? files().editsInFile() : std::vector<LoggedEditPtr>());
}

std::optional<int> Document::unsavedStep() const
{
    for (int index = undoStack_.index() - 1; index >= 0; --index)
        if (const auto* step = dynamic_cast<const RestartStep*>(undoStack_.command(index));
            step && step->shelvesUnsavedWork())
            return index;
    return std::nullopt;
}

bool Document::returnToUnsavedWork()
{
    const std::optional<int> step = unsavedStep();
    if (step)
        undoStack_.setIndex(*step);
    return step.has_value();
}

void Document::replaceRun(const DesignPtr& design, const QString& label, std::function<History()> make,
                          bool borrows)
{
    // Shelved runs share one more budget. Past it only the newest can be brought back, unless work would be
    // lost.
    shelvedBytes_ += frame_->memoryUsed + std::int64_t{16} * frame_->size.area();
    if (shelvedBytes_ > options_.budget && !unsavedStep()) {
        undoStack_.clear();
        shelvedBytes_ = frame_->memoryUsed;
    }
    undoStack_.push(new RestartStep(*this, design, label, std::move(make), borrows));
}

void Document::borrow(History history, const QString& label)
{
    // One borrowed run takes the place of another, so the document is never more than one undo away.
    if (const auto* last = dynamic_cast<const RestartStep*>(undoStack_.command(undoStack_.index() - 1));
        last && last->borrows() && !isModified() && files().path().empty()) {
        shelvedBytes_ = 0;
        undoStack_.undo();
    }
    emit aboutToBorrow();
    const DesignPtr design = history.simulation().design();
    replaceRun(
        design, label, [held = std::make_shared<History>(std::move(history))] { return std::move(*held); },
        true);
}

void Document::restart(const DesignPtr& design, const QString& label, std::vector<Change> kept)
{
    replaceRun(design, label, [design, kept = std::move(kept), options = options_] {
        History history(design, options);
        for (const Change& change : kept)
            history.apply(change, tr("Kept from the last run").toStdString());
        return history;
    });
}

void Document::restart(History history, const QString& label)
{
    const DesignPtr design = history.simulation().design();
    replaceRun(design, label,
               [held = std::make_shared<History>(std::move(history))] { return std::move(*held); });
}

bool Document::restart(const Settings& settings, const QString& label)
{
    try {
        restart(restoreDesign(design_->sources, settings), label);
        return true;
    } catch (const InputError& error) {
        emit failed(messageOf(error));
        return false;
    }
}

} // namespace warren
