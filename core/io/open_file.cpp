#include "core/io/open_file.h"

#include "core/io/paths.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

namespace warren {
namespace {

constexpr mode_t kUsualMode = 0666;

/// Repeats a call that a signal has interrupted, and throws for any other failure.
template <class Call>
auto checkedCall(Call call)
{
    for (;;) {
        if (const auto result = call(); result >= 0)
            return result;
        if (errno != EINTR)
            throw std::system_error(errno, std::generic_category());
    }
}

int openPath(const std::string& path, int flags)
{
    return checkedCall([&] { return open(path.c_str(), flags | O_CLOEXEC, kUsualMode); });
}

std::string temporaryNameBeside(const std::string& path)
{
    std::random_device random;
    return fmt::format("{}/.warren-{:08x}{:08x}", folderOf(path), random(), random());
}

} // namespace

OpenFile::OpenFile(int descriptor) : descriptor_(descriptor) {}

OpenFile::OpenFile(OpenFile&& other) noexcept
{
    *this = std::move(other);
}

OpenFile& OpenFile::operator=(OpenFile&& other) noexcept
{
    std::swap(descriptor_, other.descriptor_);
    std::swap(temporaryName_, other.temporaryName_);
    return *this;
}

OpenFile::~OpenFile()
{
    if (descriptor_ >= 0)
        close(descriptor_);
    if (!temporaryName_.empty())
        unlink(temporaryName_.c_str());
}

OpenFile OpenFile::toRead(const std::string& path)
{
    return OpenFile(openPath(path, O_RDONLY));
}

OpenFile OpenFile::toWrite(const std::string& path)
{
    return OpenFile(openPath(path, O_WRONLY));
}

OpenFile OpenFile::toReplace(const std::string& path)
{
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists || errno != ENOENT)
        checkedCall([&] { return access(path.c_str(), W_OK); });

    // A file with no name leaves nothing behind even after a kill. It gets its name through /proc.
    OpenFile file(access("/proc/self/fd", X_OK) == 0
                      ? open(folderOf(path).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, kUsualMode)
                      : -1);
    if (file.descriptor_ < 0) {
        const std::string name = temporaryNameBeside(path);
        file.descriptor_ = openPath(name, O_WRONLY | O_CREAT | O_EXCL);
        file.temporaryName_ = name;
    }
    if (exists) {
        // Only root can give a file away, and some file systems have no permissions, so these may fail.
        if (fchown(file.descriptor_, old.st_uid, old.st_gid) != 0)
            std::ignore = fchown(file.descriptor_, -1, old.st_gid);
        fchmod(file.descriptor_, old.st_mode);
    }
    return file;
}

std::optional<OpenFile> OpenFile::locked(const std::string& path, bool wait)
{
    for (;;) {
        OpenFile file(openPath(path, O_RDWR | O_CREAT | O_APPEND));
        int failure = EINTR;
        while (failure == EINTR)
            failure = flock(file.descriptor_, wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        if (failure == EWOULDBLOCK)
            return std::nullopt;
        // Whoever held the lock may have deleted the file.
        struct stat held{};
        struct stat named{};
        checkedCall([&] { return fstat(file.descriptor_, &held); });
        if (stat(path.c_str(), &named) == 0 && named.st_ino == held.st_ino)
            return file;
    }
}

std::size_t OpenFile::read(std::span<char> room) const
{
    return checkedCall([&] { return ::read(descriptor_, room.data(), room.size()); });
}

std::size_t OpenFile::readAt(std::int64_t offset, std::span<char> room) const
{
    return checkedCall([&] { return pread(descriptor_, room.data(), room.size(), offset); });
}

void OpenFile::write(std::string_view bytes) const
{
    while (!bytes.empty())
        bytes.remove_prefix(checkedCall([&] { return ::write(descriptor_, bytes.data(), bytes.size()); }));
}

std::int64_t OpenFile::size() const
{
    struct stat status{};
    checkedCall([&] { return fstat(descriptor_, &status); });
    return S_ISREG(status.st_mode) ? status.st_size : 0;
}

void OpenFile::clear() const
{
    checkedCall([&] { return ftruncate(descriptor_, 0); });
}

void OpenFile::replace(const std::string& path)
{
    checkedCall([&] { return fsync(descriptor_); });
    if (temporaryName_.empty()) {
        const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
        const std::string name = temporaryNameBeside(path);
        checkedCall(
            [&] { return linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW); });
        temporaryName_ = name;
    }
    checkedCall([&] { return rename(temporaryName_.c_str(), path.c_str()); });
    temporaryName_.clear();
    // The new name is safe from a power cut only once its folder is. Not every folder can be synced.
    const OpenFile folder(open(folderOf(path).c_str(), O_RDONLY | O_CLOEXEC));
    fsync(folder.descriptor_);
}

} // namespace warren
