// Reads changes that a game writes for a running world.
#pragma once

#include "core/design/file_shelf.h"
#include "core/language/change.h"

namespace warren {

/// What messages call the text.
constexpr const char* kChangesFile = "changes";

class ChangeParser {
public:
    explicit ChangeParser(DesignPtr design);

    /// Throws InputError.
    std::vector<Change> parse(const std::string& yaml);

    /// Whether they have an `over` that tells more kinds of terrain apart than the design did. They then need
    /// this
    /// one, which runs alike.
    bool hasWidened() const { return design_.kindSets != first_->kindSets; }
    const Design& design() const { return design_; }

private:
    DesignPtr first_;
    Design design_;
    FileShelf shelf_;
    Node noFile_; // Stands for the scenario and the floors, whose keys have all been read.
    Cast cast_;
};

} // namespace warren
