// Reads changes that a game writes for a running world.
#pragma once

#include "core/design/file_shelf.h"
#include "core/language/change.h"

namespace warren {

/// What messages call the text.
constexpr const char* kChangesFile = "changes";

class ChangeParser {
public:
    explicit ChangeParser(const Design& design);

    /// Throws InputError.
    std::vector<Change> parse(const std::string& yaml);

    /// The design that they need. It runs as the first did, and may tell more kinds of terrain apart, for
    /// `over`.
    const Design& design() const { return design_; }

private:
    Design design_;
    FileShelf shelf_;
    Node noFile_; // Stands for the scenario and the floors, whose keys have all been read.
    Cast cast_;
};

} // namespace warren
