// A file that the system has open. This is the only part of core that makes system calls on files.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace warren {

/// Everything here throws std::system_error.
class OpenFile {
public:
    static OpenFile toRead(const std::string& path);
    /// For a pipe or a device.
    static OpenFile toWrite(const std::string& path);
    /// A new file in the folder of `path`, with its owner and permissions. It vanishes unless replace() is
    /// called.
    static OpenFile toReplace(const std::string& path);
    /// Made if it is missing, to read and append to. The system lets go of the lock even if the process is
    /// killed. Nothing if another process holds it and `wait` is false.
    static std::optional<OpenFile> locked(const std::string& path, bool wait);

    OpenFile(OpenFile&& other) noexcept;
    OpenFile& operator=(OpenFile&& other) noexcept;
    ~OpenFile();

    /// Returns how many bytes came, which is 0 at the end.
    std::size_t read(std::span<char> room) const;
    std::size_t readAt(std::int64_t offset, std::span<char> room) const;
    void write(std::string_view bytes) const;
    /// 0 for a pipe or a device.
    std::int64_t size() const;
    void clear() const;
    /// Takes the place of the file that toReplace() was given, and waits until the disk has both.
    void replace(const std::string& path);

private:
    explicit OpenFile(int descriptor);

    int descriptor_ = -1;
    std::string temporaryName_;
};

} // namespace warren
