// A file that only grows, a line at a time, so that work which is killed can go on from its last line.
#pragma once

#include "core/io/disk.h"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace warren {

/// Every line carries a checksum, and one that was cut short or damaged is passed over. Throws SaveError.
class Journal {
public:
    using Position = std::int64_t;

    /// Makes the file if there is none, and keeps other processes from opening it too.
    explicit Journal(const std::string& path);

    /// Visits every sound line. Call it before the first append().
    void read(const std::function<void(Position, std::string_view)>& visit);
    /// Whether the file begins with this text, or was cut short within it.
    bool mayBeginWith(std::string_view text);
    /// For a position that read() or append() gave.
    std::string lineAt(Position position);
    Position append(std::string_view line);
    void clear();
    void remove();

private:
    /// From a position to the end of its line, or of the file.
    std::string sealedLineAt(Position position) const;

    std::string path_;
    OpenFile file_;
    bool endsLine_ = true;
};

} // namespace warren
