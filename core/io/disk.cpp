#include "core/io/disk.h"

#include "core/io/input_error.h"

#include <fmt/format.h>

#include <filesystem>

namespace warren {
namespace {

constexpr std::size_t kPieceBytes = 1 << 16;

/// The file that a link leads to, even if that does not exist yet.
std::string targetOf(std::filesystem::path path)
{
    constexpr int kMostLinks = 40;
    for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(path); ++links)
        path = path.parent_path() / std::filesystem::read_symlink(path);
    return path.string();
}

std::string lockPathFor(const std::string& path)
{
    const std::string target = writing(path, [&] { return targetOf(path); });
    return fmt::format("{}/.{}.lock", folderOf(target), fileNameOf(target).substr(0, 200));
}

} // namespace

void readPieces(const std::string& path, std::int64_t maxBytes,
                const std::function<void(std::string_view)>& take)
{
    try {
        const OpenFile file = OpenFile::toRead(path);
        std::string piece(kPieceBytes, '\0');
        // A pipe or a device has no size to ask for, so the limit also holds while reading.
        for (std::int64_t total = 0, size = file.size(); std::max(size, total) <= maxBytes;) {
            const std::size_t count = file.read(piece);
            if (count == 0)
                return;
            take(std::string_view(piece).substr(0, count));
            total += static_cast<std::int64_t>(count);
        }
    } catch (const std::system_error& error) {
        throw InputError({path}, "cannot be read: " + error.code().message());
    }
    throw InputError({path},
                     fmt::format("is larger than the limit of {} MB for such a file", maxBytes >> 20));
}

std::string readFile(const std::string& path, std::int64_t maxBytes)
{
    std::string bytes;
    std::error_code unknown;
    if (const std::uintmax_t size = std::filesystem::file_size(path, unknown);
        size <= static_cast<std::uintmax_t>(maxBytes))
        bytes.reserve(size);
    readPieces(path, maxBytes, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

SaveError::SaveError(const std::string& path, const std::string& cause)
    : std::runtime_error(path + ": cannot be written: " + cause)
{
}

NewFile::NewFile(const std::string& path) : path_(path)
{
    writing(path_, [&] {
        const std::filesystem::file_status status = std::filesystem::status(path);
        if (std::filesystem::is_directory(status))
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        if (std::filesystem::is_other(status))
            return; // Opening a pipe waits for its reader, and closing it ends the reader.
        replaced_ = targetOf(path);
        file_ = OpenFile::toReplace(replaced_);
    });
}

void NewFile::send(std::string_view bytes)
{
    writing(path_, [&] {
        if (!file_)
            file_ = OpenFile::toWrite(path_);
        file_->write(bytes);
    });
}

void NewFile::write(std::string_view bytes)
{
    if (buffer_.size() + bytes.size() > kPieceBytes)
        flush();
    if (bytes.size() > kPieceBytes)
        send(bytes);
    else
        buffer_ += bytes;
}

void NewFile::flush()
{
    send(buffer_);
    buffer_.clear();
}

void NewFile::commit()
{
    flush();
    if (file_ && !replaced_.empty())
        writing(path_, [this, &file = *file_] { file.replace(replaced_); });
    file_.reset();
}

void saveFile(const std::string& path, std::string_view bytes)
{
    NewFile file(path);
    file.write(bytes);
    file.commit();
}

void checkWritable(const std::string& path)
{
    const NewFile neverCommitted(path);
}

void makeFolder(const std::string& path)
{
    writing(path, [&] { std::filesystem::create_directories(path); });
}

OpenFile lockedFile(const std::string& path, const std::string& lockPath, FileLock::IfHeld ifHeld)
{
    std::optional<OpenFile> file =
        writing(path, [&] { return OpenFile::locked(lockPath, ifHeld == FileLock::IfHeld::Wait); });
    if (!file)
        throw SaveError(path, "another Warren is working on it");
    return std::move(*file);
}

FileLock::FileLock(const std::string& path, IfHeld ifHeld)
    : lockPath_(lockPathFor(path)), file_(lockedFile(path, lockPath_, ifHeld))
{
}

FileLock::~FileLock()
{
    std::error_code ignored;
    std::filesystem::remove(lockPath_, ignored);
}

} // namespace warren
