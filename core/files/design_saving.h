// Writes a design as YAML: as one file to share, or as a scenario with its own files beside it. Either gives
// the same run as the design does, settings included. Throws InputError and SaveError.
#pragma once

#include "core/files/draft.h"

#include <map>
#include <string>
#include <vector>

namespace warren {

/// One scenario that holds every species, rule group, part and level, with their comments.
std::string bundledDesign(const Design& design);

/// The files on disk that an open design was read from or saved to. No other file is ever overwritten.
class DesignOnDisk {
public:
    /// A file that another program has changed.
    struct Change {
        std::size_t file = 0; // Among the design's sources.
        std::string path;
        std::string text;
        bool conflicts = false; // The design's text has changed too.
    };

    /// For a design that has no files yet.
    DesignOnDisk() = default;
    /// For one that has just been read from its files.
    explicit DesignOnDisk(const Design& design);

    std::vector<std::string> paths() const;

    /// Takes in the files that a later revision has fetched.
    void follow(const Design& design);
    std::vector<Change> changes(const Design& design) const;
    /// Gives a draft of the design the file's new text.
    static void load(Draft& draft, const Change& change);
    /// Notes that the change has been taken, or that the user has chosen their own text over it.
    void settle(const Design& design, const Change& change, bool taken);

    /// A new or edited file goes beside the scenario, or inside it where its name is taken by another.
    void save(const Design& design, const std::string& path);

private:
    struct File {
        std::string path;
        std::string knownAs;  // The path that its source had,
        std::string onDisk;   // its text as it was last read or written,
        std::string inDesign; // and the design's text then.
    };
    using Id = std::pair<Source::Kind, std::string>;

    static Id idOf(const Source& source);
    /// Null for a source that has only taken the name of one that was read from a file.
    const File* fileOf(const Source& source) const;
    /// Where a file is to be kept: a path, an empty one for the library, or nothing for inside the scenario.
    std::optional<std::string> homeOf(const Source& source, const std::string& scenario) const;

    std::string scenario_;
    std::map<Id, File> files_;
};

} // namespace warren
