// The one way that a file is read, and the one way that it is written. Paths are UTF-8.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

class QSaveFile;

namespace warren {

/// Throws InputError if the file cannot be read or has more than `maxBytes`.
std::string readFile(const std::string& path, std::int64_t maxBytes);
/// The same, a piece at a time, so that a file can be checked before the memory for it is taken.
void readPieces(const std::string& path, std::int64_t maxBytes,
                const std::function<void(std::string_view)>& take);

/// In lower case, without the dot.
std::string extensionOf(const std::string& path);

/// A file could not be written. Commands exit 1 on it.
class SaveError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A file that replaces the old one whole when it is committed, or not at all. Throws SaveError.
class NewFile {
public:
    explicit NewFile(const std::string& path);
    ~NewFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::unique_ptr<QSaveFile> file_;
};

void saveFile(const std::string& path, std::string_view bytes);

/// Throws what saving would, before the work that would be lost with it. Leaves the file as it is.
void checkWritable(const std::string& path);

} // namespace warren
