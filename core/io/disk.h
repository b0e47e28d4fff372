// The one way that a file is read, and the one way that it is written.
#pragma once

#include "core/io/open_file.h"
#include "core/io/paths.h"

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace warren {

/// Throws InputError if the file cannot be read or has more than `maxBytes`.
std::string readFile(const std::string& path, std::int64_t maxBytes);

/// The same, a piece at a time, so that a file can be checked before the memory for it is taken.
void readPieces(const std::string& path, std::int64_t maxBytes,
                const std::function<void(std::string_view)>& take);

/// A file could not be written. Commands exit 1 on it.
class SaveError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    SaveError(const std::string& path, const std::string& cause);
};

/// Does some writing, and turns the system's errors into a SaveError about this path.
template <class Write>
auto writing(const std::string& path, Write write)
{
    try {
        return write();
    } catch (const std::system_error& error) {
        throw SaveError(path, error.code().message());
    }
}

/// A file that replaces the old one whole when it is committed, or not at all. A link is followed, and a pipe
/// or a device is written to as it is. Throws SaveError.
class NewFile {
public:
    explicit NewFile(const std::string& path);

    void write(std::string_view bytes);
    /// Hands the system what has been written, so that a full disk shows now.
    void flush();
    void commit();

private:
    void send(std::string_view bytes);

    std::string path_;
    std::string replaced_; // Empty for a pipe or a device.
    std::optional<OpenFile> file_;
    std::string buffer_;
};

void saveFile(const std::string& path, std::string_view bytes);

/// Throws what saving would, before the work that would be lost with it. Leaves the file as it is.
void checkWritable(const std::string& path);

/// With any that it is in. Throws SaveError.
void makeFolder(const std::string& path);

/// Keeps other Warrens from a file between reading it and replacing it. Throws SaveError.
class FileLock {
public:
    enum class IfHeld { Wait, Fail };

    explicit FileLock(const std::string& path, IfHeld ifHeld = IfHeld::Wait);
    ~FileLock();

private:
    std::string lockPath_;
    OpenFile file_;
};

/// The file at `lockPath`, held for the sake of the one at `path`. Throws SaveError.
OpenFile lockedFile(const std::string& path, const std::string& lockPath, FileLock::IfHeld ifHeld);

} // namespace warren
