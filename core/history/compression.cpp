#include "core/history/compression.h"

#include "core/world/encoding.h"

#include <fmt/format.h>
#include <zstd.h>

namespace warren {
namespace {

constexpr int kPackingLevel = 1;
/// No block gives more than 128 KiB, or takes less than four bytes.
constexpr std::uint64_t kBestRatio = ZSTD_BLOCKSIZE_MAX / 4;

} // namespace

std::string compressed(std::string_view bytes)
{
    const std::size_t room = ZSTD_compressBound(bytes.size());
    const auto frame = std::make_unique_for_overwrite<char[]>(room);
    const std::size_t size = ZSTD_compress(frame.get(), room, bytes.data(), bytes.size(), kPackingLevel);
    if (ZSTD_isError(size)) // With room for the worst case, only memory can be lacking.
        throw std::bad_alloc();
    return {frame.get(), size};
}

std::string expanded(std::string_view frame, std::uint64_t maxBytes)
{
    // Also true of the values that stand for no size and for a bad frame.
    const std::uint64_t declared = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (declared > kBestRatio * frame.size())
        refuseAsDamaged("compressed data declares a size that it cannot have");
    if (declared > maxBytes)
        refuseAsDamaged(fmt::format("compressed data expands past the limit of {} MB", maxBytes >> 20));

    std::string bytes(declared, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != declared)
        refuseAsDamaged("compressed data does not expand to its declared size");
    return bytes;
}

} // namespace warren
