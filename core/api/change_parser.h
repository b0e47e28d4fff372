// Reads changes that a game writes for a running world.
#pragma once

#include "core/design/file_shelf.h"
#include "core/language/change.h"

namespace warren {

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
    Cast cast_;
};

} // namespace warren
