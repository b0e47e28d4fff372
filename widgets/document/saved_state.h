// What a document knows of its files, and of the work that is in none of them yet.
#pragma once

#include "core/saving/document_files.h"

namespace warren {

/// YAML that has been typed and not applied.
struct Typing {
    std::string over; // The file's text when it began.
    std::string text;

    bool operator==(const Typing&) const = default;
};

using Typings = std::map<SourceId, Typing>;

/// A run that is borrowed from an experiment has its own, and undoing brings back the last.
struct SavedState {
    DocumentFiles files;
    int version = 0; // The document's, when it was last opened or saved. -1 if no undoing leads back there.
    Typings typing;

    // What the user has said that a scenario file should keep, and has last agreed to leave out.
    bool keepsHandwork = false;
    std::size_t changesLeftOut = 0;
    std::size_t branchesLeftOut = 0;

    bool holds(int documentVersion) const { return version == documentVersion && typing.empty(); }
};

} // namespace warren
