#include "core/files/tileset_file.h"

#include "core/files/disk.h"

#include <QFileInfo>
#include <QtEndian>
#include <fmt/format.h>
#include <xxhash.h>
#include <zlib.h>

namespace warren {
namespace {

constexpr std::size_t kPngEndBytes = 12; // The IEND chunk.
constexpr std::int64_t kLargestOwnTileset = 4 << 20;

std::string bigEndianBytes(std::uint64_t number)
{
    std::string bytes(4, '\0');
    qToBigEndian(static_cast<std::uint32_t>(number), bytes.data());
    return bytes;
}

/// A text chunk with a checksum of all that comes before it, which no longer fits once the picture is edited.
std::string checksumChunk(std::string_view before)
{
    const std::string chunk =
        fmt::format("tEXtWarren{}{:016x}", '\0', XXH3_64bits(before.data(), before.size()));
    return bigEndianBytes(chunk.size() - 4) + chunk +
           bigEndianBytes(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()));
}

std::string_view allButLast(std::string_view bytes, std::size_t count)
{
    return bytes.substr(0, bytes.size() - std::min(count, bytes.size()));
}

bool isEditedTileset(const std::string& path, std::string_view png)
{
    const QFileInfo file(QString::fromStdString(path));
    if (!file.isFile() || file.size() == 0)
        return false;
    if (!file.isReadable() || file.size() > kLargestOwnTileset)
        return true;
    const std::string old = readFile(path, kLargestOwnTileset);
    const std::string_view chunks = allButLast(old, kPngEndBytes);
    return old != png && !chunks.ends_with(checksumChunk(allButLast(chunks, checksumChunk({}).size())));
}

} // namespace

bool saveTileset(const std::string& path, std::string_view png)
{
    if (isEditedTileset(path, png))
        return false;
    const std::string_view chunks = allButLast(png, kPngEndBytes);
    saveFile(path, fmt::format("{}{}{}", chunks, checksumChunk(chunks), png.substr(chunks.size())));
    return true;
}

} // namespace warren
