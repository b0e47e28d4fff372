// The whole truth about a document and the disk: its name, the files that it depends on, and what each held
// when it was last read or written. Saving and reloading go through it, so that these always hold:
//
// - a save changes no other scenario's run;
// - a file that another program has changed is not overwritten until keepMine() says so;
// - what was saved opens as the same design.
#pragma once

#include "core/design/scenario_edits.h"
#include "core/history/history.h"

#include <map>

namespace warren {

/// A file that another program has changed.
struct OutsideChange {
    std::string path;
    bool conflicts = false; // Loading it would lose what has been changed here.
    std::string error;      // Why it cannot be read, if it cannot.
    SourceId id;
    Source source;
    Warnings warnings;
};

/// What a scenario file is saved from.
struct ScenarioToSave {
    DesignPtr design;
    std::vector<Change> handwork;     // Joins the scenario's `start`.
    std::vector<LoggedEditPtr> edits; // Those of the run that the file then holds.
    Hastening hastening;
};

/// A value, so a copy can be saved through on another thread. Throws InputError and SaveError.
class DocumentFiles {
public:
    /// For a design that has no file.
    explicit DocumentFiles(const Design& design);
    /// For one that has just been read from its scenario file.
    static DocumentFiles ofScenario(const Design& design);
    /// `digest` is the file's from before it was read.
    static DocumentFiles ofSnapshot(const Design& design, const std::string& path, std::string digest);

    /// Absolute, or empty if the document has no file.
    const std::string& path() const { return path_; }
    bool isOwn(const std::string& path) const;
    bool isSnapshot() const;
    /// Where the files that the design newly names are looked for. Empty unless it has a scenario file.
    std::string folder() const;
    /// Every file that it depends on.
    std::vector<std::string> paths() const;
    const std::vector<LoggedEditPtr>& editsInFile() const { return editsInFile_; }

    /// Takes in the files that a later revision has fetched.
    void follow(const Design& design);

    /// A file that has gone is no change: saving writes what it held anew.
    std::vector<OutsideChange> changes(const Design& design) const;
    /// The design with these files as they now are. Not for a snapshot, which is opened again.
    DesignPtr reload(const Design& design, std::span<const OutsideChange> changes, const Roster& roster);
    /// The user has chosen their own version over this one.
    void keepMine(const OutsideChange& change);

    /// Both make `path` the document's file. This returns what the user has to be told.
    Warnings saveScenario(const ScenarioToSave& scenario, const std::string& path);
    void saveSnapshot(std::string_view bytes, const std::string& path);

private:
    struct File {
        Source source;        // As it was last read or written.
        std::string knownAs;  // The path that the design's source had then,
        std::string inDesign; // and its text.
    };

    void checkUnchanged(const Design* design) const;
    /// The files beside it that a scenario no longer follows, now that it has been saved.
    Warnings lostLinks(const Design& design, const DocumentFiles& saved) const;
    bool isChangedHere(const Design& design, const Source& source, const File& file) const;
    DesignPtr designToSave(const ScenarioToSave& scenario, const std::string& name) const;

    std::string path_;
    std::map<SourceId, File> files_; // A snapshot stands as the scenario, with its digest for a text.

    // What the scenario file holds besides the text of the design's scenario.
    std::map<SourceId, std::string> inside_;
    Settings settings_;
    std::vector<LoggedEditPtr> editsInFile_;
    std::string nameInDesign_; // A design keeps the name that it was opened under,
    std::string nameInFile_;   // and the file gets its own.
};

/// Equal for two files with the same bytes. Empty if it cannot be read.
std::string digestOfFile(const std::string& path);

struct OpenedDocument {
    History history;
    DocumentFiles files;
};

OpenedDocument withoutFiles(History history);

/// From a shipped scenario's name, a scenario file or a snapshot. Throws InputError.
OpenedDocument openDocument(const std::string& source, HistoryOptions options = {});

} // namespace warren
