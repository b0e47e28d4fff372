// Saves a document as a scenario or as a snapshot, and asks before anything is left out or given up.
#pragma once

#include "app/window/files/reloader.h"
#include "widgets/document/autosave.h"
#include "widgets/document/job.h"

namespace warren {

class Saver : public QObject {
public:
    using Then = std::function<void()>;

    explicit Saver(MainWindow& window);

    Autosave& autosave() { return *autosave_; }

    /// To the document's file, or else to one that the user chooses. These call `then` once nothing is
    /// unsaved.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// The extension picks the kind of file.
    void saveTo(const std::string& path, const Then& then = {});
    /// A snapshot of this tick alone, which does not become the document's file.
    void saveMoment(const std::string& path);

    /// Calls `then` at once if nothing would be lost, and otherwise once the user has saved or declined to.
    void whenSafeToDiscard(const Then& then);

    /// Has every field and the YAML hand in what is being typed. If some cannot be applied, it shows an error
    /// and returns false.
    bool applyTyping();

private:
    struct RunFacts;
    struct Request {
        std::string path;
        Then then;
        bool leavesOutLaterEdits = false;
        bool dropsSavedEdits = false;
    };
    /// Runs on another thread, with a copy of the document's files.
    using Write = std::function<Warnings(DocumentFiles& files, JobLink& link)>;

    void takeTyping();
    void saveSnapshot(const Request& request);
    void saveScenario(const Request& request);
    /// Returns false if there is nothing to ask.
    bool askWhatToLeaveOut(const Request& request, const RunFacts& run);
    void write(const Request& request, const std::shared_ptr<SavedState>& saved, int version,
               const Write& write);
    void endWriting();

    MainWindow& window_;
    Document& document_;
    Reloader* reloader_;
    Autosave* autosave_;
    bool writing_ = false;
    std::vector<Request> waiting_;
};

} // namespace warren
