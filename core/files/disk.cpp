#include "core/files/disk.h"

#include "core/rules/input_error.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <fmt/format.h>

namespace warren {

std::string readFile(const std::string& path, std::int64_t maxBytes)
{
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError({path}, "cannot be read: " + file.errorString().toStdString());

    // A pipe or a device has no size to ask for, so the limit also holds while reading.
    constexpr qint64 kChunk = 1 << 20;
    std::string bytes;
    bytes.reserve(file.size() <= maxBytes ? file.size() : 0);
    while (std::max<std::int64_t>(file.size(), std::ssize(bytes)) <= maxBytes) {
        const QByteArray chunk = file.read(kChunk);
        if (file.error() != QFile::NoError)
            throw InputError({path}, "cannot be read: " + file.errorString().toStdString());
        if (chunk.isEmpty())
            return bytes;
        bytes.append(chunk.constData(), chunk.size());
    }
    throw InputError({path},
                     fmt::format("is larger than the limit of {} MB for such a file", maxBytes >> 20));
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

} // namespace warren
