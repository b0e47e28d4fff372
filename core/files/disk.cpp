#include "core/files/disk.h"

#include "core/rules/input_error.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <fmt/format.h>

namespace warren {

void readPieces(const std::string& path, std::int64_t maxBytes,
                const std::function<void(std::string_view)>& take)
{
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError({path}, "cannot be read: " + file.errorString().toStdString());

    // A pipe or a device has no size to ask for, so the limit also holds while reading.
    std::string piece(1 << 16, '\0');
    for (std::int64_t total = 0; std::max<std::int64_t>(file.size(), total) <= maxBytes;) {
        const qint64 count = file.read(piece.data(), std::ssize(piece));
        if (count < 0)
            throw InputError({path}, "cannot be read: " + file.errorString().toStdString());
        if (count == 0)
            return;
        take(std::string_view(piece).substr(0, count));
        total += count;
    }
    throw InputError({path},
                     fmt::format("is larger than the limit of {} MB for such a file", maxBytes >> 20));
}

std::string readFile(const std::string& path, std::int64_t maxBytes)
{
    std::string bytes;
    bytes.reserve(std::min<std::int64_t>(QFileInfo(QString::fromStdString(path)).size(), maxBytes));
    readPieces(path, maxBytes, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

std::string extensionOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).suffix().toLower().toStdString();
}

NewFile::NewFile(const std::string& path) : file_(std::make_unique<QSaveFile>(QString::fromStdString(path)))
{
    if (!file_->open(QIODevice::WriteOnly))
        fail();
}

NewFile::~NewFile() = default;

void NewFile::write(std::string_view bytes)
{
    if (file_->write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        fail();
}

void NewFile::commit()
{
    // commit() alone reports success when its own last flush fails (QTBUG-132332).
    if (!file_->flush() || !file_->commit())
        fail();
}

void NewFile::fail() const
{
    throw SaveError(fmt::format("{}: cannot be written: {}", file_->fileName().toStdString(),
                                file_->errorString().toStdString()));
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

} // namespace warren
