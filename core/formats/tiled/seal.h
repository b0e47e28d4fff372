// A checksum at the end of an exported map, by which Warren knows that nobody has worked on it since.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace warren {

/// Line ends do not count, since version control may change them.
class Seal {
public:
    Seal();

    void add(std::string_view text);
    /// What ends the file, after all that has been added. In JSON, that closes the map.
    std::string ending(bool isXml) const;

private:
    std::shared_ptr<struct SealState> state_;
};

bool isSealed(std::string_view map);

} // namespace warren
