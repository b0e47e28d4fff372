// A checksum at the end of an exported map, by which Warren knows that it can be replaced without a merge.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace warren {

/// Line ends do not count, since version control may change them.
class Seal {
public:
    /// `origin` names the map that the user's layers in this one are copies from.
    explicit Seal(std::string_view origin = {});

    void add(std::string_view text);
    /// What ends the file, after all that has been added. In JSON, that closes the map.
    std::string ending(bool isXml) const;

private:
    std::shared_ptr<struct SealState> state_;
};

bool isSealed(std::string_view map, std::string_view origin = {});

} // namespace warren
