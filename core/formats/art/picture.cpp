#include "core/formats/art/picture.h"

#include "core/io/disk.h"
#include "core/io/input_error.h"

#include <zlib.h>

namespace warren {
namespace {

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t at)
{
    std::uint32_t number = 0;
    for (const unsigned char byte : bytes.substr(at, 4))
        number = number << 8 | byte;
    return number;
}

/// A chunk is its length, its name, its data and a checksum of those two.
bool isWholePng(std::string_view png)
{
    for (png.remove_prefix(8); png.size() >= 12;) {
        const std::size_t length = bigEndianAt(png, 0);
        if (length > png.size() - 12)
            return false;
        const bool isNeeded = png[4] <= 'Z';
        if (isNeeded && bigEndianAt(png, length + 8) !=
                            crc32_z(0, reinterpret_cast<const Bytef*>(png.data() + 4), length + 4))
            return false;
        if (png.substr(4, 4) == "IEND")
            return true;
        png.remove_prefix(length + 12);
    }
    return false;
}

} // namespace

Size sizeOfPng(std::string_view png)
{
    if (png.size() < 24 || png.substr(12, 4) != "IHDR")
        return {};
    const auto sideAt = [&](std::size_t at) {
        return static_cast<int>(std::min<std::uint32_t>(bigEndianAt(png, at), INT32_MAX));
    };
    return {sideAt(16), sideAt(20)};
}

Size sizeOfPicture(const std::string& path, Size stated)
{
    const std::string bytes = readFile(path, kMaxPictureBytes);
    const Size size = sizeOfPng(bytes);
    const bool isOther = bytes.starts_with("\xff\xd8") || bytes.starts_with("GIF8") ||
                         bytes.starts_with("BM") || (!bytes.empty() && extensionOf(path) != "png");
    if (size == Size{} ? !isOther : !isWholePng(bytes))
        throw InputError({path}, "the tileset's picture is damaged, or is no picture");
    return size == Size{} ? stated : size;
}

} // namespace warren
