#include "app/window/files/saver.h"

#include "app/window/files/question.h"
#include "app/window/game/leaving.h"
#include "app/window/main_window.h"
#include "core/design/file_shelf.h"
#include "core/design/rehearsal.h"
#include "core/design/scenario_edits.h"
#include "core/io/disk.h"
#include "core/saving/snapshot.h"
#include "widgets/panels/file_dialogs.h"

namespace warren {

struct Saver::RunFacts {
    ScenarioToSave scenario; // With all the handwork.
    std::size_t absorbedEdits = 0;
    std::size_t branches = 0;
    bool hasLaterEdits = false;
};

Saver::Saver(MainWindow& window)
    : QObject(&window), window_(window), document_(window.document()), reloader_(new Reloader(window)),
      autosave_(new Autosave(document_, &window))
{
}

void Saver::takeTyping()
{
    takeTypedText();
    emit document_.typingWanted();
}

bool Saver::applyTyping()
{
    takeTyping();
    if (document_.typing().empty())
        return true;
    const std::string& name = document_.typing().begin()->first.second;
    window_.showError(
        tr("Nothing was saved: what you typed in the YAML of %1 has not been applied. Mend, apply or "
           "discard it in the editor first.")
            .arg(name.empty() ? tr("the scenario") : QString::fromStdString(name)));
    return false;
}

void Saver::save(const Then& then)
{
    if (document_.files().path().empty() || (isPlayersGame(window_) && !document_.files().isSnapshot()))
        saveAs(then);
    else
        saveTo(document_.files().path(), then);
}

void Saver::saveAs(const Then& then)
{
    if (!applyTyping())
        return;
    QStringList filters{tr("Snapshot of the whole run (*.warren)"),
                        tr("Scenario and species, without the run (*.yaml *.yml)")};
    if (isYamlPath(document_.files().path()) && !isPlayersGame(window_))
        std::ranges::reverse(filters);
    chooseFileToSave(&window_, tr("Save As"), window_.baseName(), filters,
                     [this, then](const QString& path) { saveTo(path.toStdString(), then); });
}

void Saver::saveTo(const std::string& path, const Then& then)
{
    const bool isSnapshot = extensionOf(path) == "warren";
    if (!isSnapshot && !isYamlPath(path))
        return window_.showError(
            tr("%1: a run cannot be saved as this kind of file. File > Export has other formats.")
                .arg(QString::fromStdString(path)));
    const Request request{path, then};
    if (writing_)
        return waiting_.push_back(request);
    if (!applyTyping())
        return;
    const auto go = [=, this] { isSnapshot ? saveSnapshot(request) : saveScenario(request); };
    if (document_.files().isOwn(path))
        reloader_->beforeSaving(go);
    else
        go();
}

void Saver::saveSnapshot(const Request& request)
{
    window_.takeFromRun(
        [](History& history) { return history.recording(); },
        [this, request, saved = document_.saved(), version = document_.version()](Recording taken) {
            write(request, saved, version,
                  [path = request.path, recording = std::make_shared<Recording>(std::move(taken))](
                      DocumentFiles& files, JobLink& link) {
                      const std::string bytes = snapshotBytes(std::move(*recording));
                      if (!link.cancelled())
                          files.saveSnapshot(bytes, path);
                      return Warnings();
                  });
        });
}

void Saver::saveScenario(const Request& request)
{
    const auto facts = [](History& history) {
        return RunFacts{{history.simulation().design(),
                         history.handMadeChanges(),
                         {history.edits().begin(), history.edits().end()},
                         hasteningOf(history)},
                        history.absorbedEdits(),
                        history.branches().size(),
                        history.hasLaterEdits()};
    };
    window_.takeFromRun(
        facts, [this, request, saved = document_.saved(), version = document_.version()](RunFacts run) {
            if (saved != document_.saved() || askWhatToLeaveOut(request, run))
                return;
            if (!saved->keepsHandwork && !run.scenario.handwork.empty()) {
                run.scenario.handwork.clear();
                run.scenario.edits.resize(run.absorbedEdits);
            }
            if (Draft trial(*run.scenario.design);
                !keepChanges(trial, *run.scenario.design, run.scenario.handwork, run.scenario.edits,
                             run.scenario.hastening))
                saved->keepsHandwork = false; // Saving is about to say that it is too much.
            write(request, saved, version,
                  [path = request.path, scenario = run.scenario](DocumentFiles& files, JobLink&) {
                      return files.saveScenario(scenario, path);
                  });
        });
}

/// What has been left out is asked about again once there is more of it.
bool Saver::askWhatToLeaveOut(const Request& request, const RunFacts& run)
{
    const auto answer = [&](const QString& name, const QString& text,
                            const std::function<void(Request&)>& note) {
        return Answer{name, text, [this, request, note] {
                          Request again = request;
                          note(again);
                          saveScenario(again);
                      }};
    };
    const auto ask = [this](const QString& question, const std::vector<Answer>& answers,
                            Cancel cancel = Cancel::Offered) {
        return askUser(&window_, tr("Save"), question, answers, cancel) != nullptr;
    };
    const std::shared_ptr<SavedState> saved = document_.saved();
    if (run.hasLaterEdits && !request.leavesOutLaterEdits)
        return ask(
            tr("You have rewound to before some of your edits. Should the scenario file have them?"),
            {answer("withLater", tr("Save &With Them"), [this](Request&) { document_.seek(kMaxTick); }),
             answer("withoutLater", tr("Save as at &This Tick"),
                    [](Request& again) { again.leavesOutLaterEdits = true; })});
    std::vector<LoggedEditPtr> lost = saved->files.editsInFile();
    std::erase_if(
        lost, [&](const LoggedEditPtr& edit) { return std::ranges::count(run.scenario.edits, edit) > 0; });
    if (run.branches > 1 && !lost.empty() && saved->files.isOwn(request.path) && !request.dropsSavedEdits)
        return ask(tr("This branch began before edits that you have saved, such as “%1” at tick %L2. "
                      "Saving it takes them out of the file. To keep both, cancel and use Save As.")
                       .arg(QString::fromStdString(lost.back()->label))
                       .arg(lost.back()->tick),
                   {answer("dropSaved", tr("&Take Them Out"),
                           [saved, branches = run.branches](Request& again) {
                               again.dropsSavedEdits = true;
                               saved->branchesLeftOut = branches;
                           })},
                   Cancel::Default);
    if (run.branches > 1 && run.branches != saved->branchesLeftOut)
        return ask(
            tr("A scenario file holds the rules of this branch only. To keep the other branches, cancel and "
               "save a snapshot (.warren)."),
            {answer("oneBranch", tr("Save &This Branch's Rules"),
                    [saved, branches = run.branches](Request&) { saved->branchesLeftOut = branches; })});
    const std::size_t changes = run.scenario.handwork.size();
    if (changes > 0 && !saved->keepsHandwork && changes != saved->changesLeftOut)
        return ask(tr("A scenario file says how a run goes from tick 0. Should it include what you painted, "
                      "placed and removed by hand? "
                      "Work that needs a dug level comes again at its tick, or when the digging ends. A "
                      "snapshot (.warren) keeps the "
                      "whole run as it is."),
                   {answer("keep", tr("&Keep It"), [saved](Request&) { saved->keepsHandwork = true; }),
                    answer("drop", tr("&Leave It Out"),
                           [saved, changes](Request&) { saved->changesLeftOut = changes; })});
    return false;
}

void Saver::write(const Request& request, const std::shared_ptr<SavedState>& saved, int version,
                  const Write& write)
{
    if (std::exchange(writing_, true))
        return waiting_.push_back(request);
    reloader_->setSuspended(true);
    Job& job = window_.newJob(tr("Saving"));
    connect(&job, &Job::runningChanged, this, [this](bool running) {
        if (!running)
            endWriting();
    });
    job.start(
        [files = saved->files, write](JobLink& link) mutable {
            Warnings warnings = write(files, link);
            return std::pair(std::move(files), std::move(warnings));
        },
        [this, request, saved, version](std::pair<DocumentFiles, Warnings> result) {
            saved->files = std::move(result.first);
            saved->version = version;
            if (saved == document_.saved())
                saved->files.follow(*document_.design());
            emit document_.fileChanged();
            window_.showStatus(tr("Saved %1").arg(QString::fromStdString(request.path)));
            window_.showWarnings(result.second);
            emit window_.fileUsed(QString::fromStdString(request.path));
            // An edit may have been made while the file was written.
            if (request.then)
                whenSafeToDiscard(request.then);
        });
}

void Saver::endWriting()
{
    writing_ = false;
    reloader_->setSuspended(false);
    for (const Request& request : std::exchange(waiting_, {}))
        saveTo(request.path, request.then);
}

void Saver::saveMoment(const std::string& path)
{
    if (extensionOf(path) != "warren")
        return window_.showError(
            tr("%1: a snapshot's name has to end in .warren.").arg(QString::fromStdString(path)));
    window_.writeInBackground(
        tr("Saving"), [](History& history) { return history.recording(); },
        [path](Recording recording, JobLink& link) {
            const std::string bytes = snapshotBytes(std::move(recording), SnapshotScope::ThisMoment);
            if (!link.cancelled())
                saveFile(path, bytes);
        },
        [this, path] {
            // The open file no longer holds the run that it was saved with.
            if (DocumentFiles& files = document_.saved()->files; files.isOwn(path)) {
                for (const OutsideChange& change : files.changes(*document_.design()))
                    files.keepMine(change);
                document_.markModified();
            }
            window_.showStatus(tr("Saved %1").arg(QString::fromStdString(path)));
        });
}

void Saver::whenSafeToDiscard(const Then& then)
{
    takeTyping();
    const Then goOn = [this, then] { document_.returnToUnsavedWork() ? whenSafeToDiscard(then) : then(); };
    if (!document_.isModified())
        return goOn();
    if (isPlayersGame(window_))
        return leaveGame(window_, goOn);
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Unsaved Changes"), {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box->setObjectName("unsaved");
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Save the changes to %1?").arg(document_.title()));
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [this, then, goOn](int answer) {
        if (answer == QMessageBox::Save)
            save(then);
        else if (answer == QMessageBox::Discard)
            goOn();
    });
    box->open();
}

} // namespace warren
