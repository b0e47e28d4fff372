#include "core/formats/tiled/tile_data.h"

#include "core/formats/base64.h"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <bit>
#include <charconv>
#include <optional>

namespace warren {
namespace {

using RawTiles = std::vector<std::uint32_t>;

[[noreturn]] void refuseTiles(const TiledLayer& layer, const TiledChunk& chunk, std::string_view cause)
{
    throw InputError(chunk.place, fmt::format("the layer '{}' {}", layer.name, cause));
}

/// Each of these fills `tiles` and returns how many the data holds, or one more than fit if it holds more.
std::size_t unpackCsv(const TiledLayer& layer, const TiledChunk& chunk, RawTiles& tiles)
{
    const char* next = chunk.data.data();
    const char* const end = next + chunk.data.size();
    const auto skipSpace = [&] { next = std::find_if(next, end, [](unsigned char at) { return at > ' '; }); };
    std::size_t count = 0;
    for (skipSpace(); next != end; skipSpace()) {
        if (count == tiles.size())
            return count + 1;
        const auto [stop, error] = std::from_chars(next, end, tiles[count]);
        if (error != std::errc())
            refuseTiles(layer, chunk,
                        fmt::format("has something other than a tile's number at {},{}",
                                    count % chunk.area.width, count / chunk.area.width));
        ++count;
        next = stop;
        skipSpace();
        next += next != end && *next == ',';
    }
    return count;
}

/// The number of bytes, or nothing for damaged data. Stops when `room` is full.
std::optional<std::size_t> inflateInto(std::string_view packed, std::span<std::byte> room)
{
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = static_cast<uInt>(room.size());
    if (inflateInit2(&stream, kZlibOrGzip) != Z_OK)
        throw std::bad_alloc();
    const bool sound = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    inflateEnd(&stream);
    return sound ? std::optional(stream.total_out) : std::nullopt;
}

std::optional<std::size_t> unzstdInto(std::string_view packed, std::span<std::byte> room)
{
    const std::size_t size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return room.size();
    return ZSTD_isError(size) ? std::nullopt : std::optional(size);
}

std::size_t unpackBase64(const TiledLayer& layer, const TiledChunk& chunk, RawTiles& tiles)
{
    const std::string packed = fromBase64(chunk.data);
    tiles.push_back(0); // Room for one too many, which is how data that expands past its size shows.
    const std::span room = std::as_writable_bytes(std::span(tiles));
    std::optional<std::size_t> size;
    if (layer.compression.empty()) {
        size = std::min<std::size_t>(packed.size(), room.size());
        std::ranges::copy(std::as_bytes(std::span(packed.data(), *size)), room.begin());
    } else if (layer.compression == "zlib" || layer.compression == "gzip") {
        size = inflateInto(packed, room);
    } else if (layer.compression == "zstd") {
        size = unzstdInto(packed, room);
    } else {
        refuseTiles(layer, chunk, fmt::format("has the unknown compression '{:.40}'", layer.compression));
    }
    if (!size || *size % sizeof(std::uint32_t) != 0)
        refuseTiles(layer, chunk, "has damaged data");
    tiles.pop_back();
    static_assert(std::endian::native == std::endian::little);
    return *size / sizeof(std::uint32_t);
}

RawTiles unpackChunk(const TiledLayer& layer, const TiledChunk& chunk)
{
    if (layer.encoding != "csv" && layer.encoding != "base64")
        refuseTiles(layer, chunk, fmt::format("has the unknown encoding '{:.40}'", layer.encoding));
    RawTiles tiles;
    tiles.reserve(chunk.area.width * chunk.area.height + 1);
    tiles.resize(chunk.area.width * chunk.area.height);
    const std::size_t count = (layer.encoding == "csv" ? unpackCsv : unpackBase64)(layer, chunk, tiles);
    if (count != tiles.size())
        refuseTiles(layer, chunk,
                    fmt::format("holds {} tiles than its declared size of {}x{}",
                                count > tiles.size() ? "more" : "fewer", chunk.area.width,
                                chunk.area.height));
    return tiles;
}

std::string deflated(std::string_view bytes, bool asGzip)
{
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (asGzip ? 16 : 0), 8,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

std::string zstdOf(std::string_view bytes)
{
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

} // namespace

TilePatch patchOf(const TiledLayer& layer)
{
    if (layer.chunks.empty())
        return {};
    Point low{INT32_MAX, INT32_MAX};
    Point high{INT32_MIN, INT32_MIN};
    for (const auto& [area, data, place] : layer.chunks) {
        low = {std::min(low.x, area.x), std::min(low.y, area.y)};
        high = {std::max(high.x, area.x + area.width), std::max(high.y, area.y + area.height)};
    }
    TilePatch patch{low - layer.shift, Grid<std::uint32_t>({high.x - low.x, high.y - low.y})};
    for (const TiledChunk& chunk : layer.chunks) {
        const RawTiles tiles = unpackChunk(layer, chunk);
        auto tile = tiles.begin();
        forEachCell(chunk.area, [&](Point cell) { patch.tiles[cell - low] = *tile++; });
    }
    return patch;
}

std::string packedTiles(const TilePatch& patch, Rect part, std::string_view encoding,
                        std::string_view compression)
{
    std::string text;
    forEachCell(part, [&](Point cell) {
        const std::uint32_t gid = patch.at(cell);
        if (encoding == "base64")
            text.append(reinterpret_cast<const char*>(&gid), sizeof gid);
        else
            text.append(text.empty() ? "" : cell.x == part.x ? ",\n" : ",") += fmt::format_int(gid).c_str();
    });
    if (encoding != "base64")
        return text;
    return toBase64(compression.empty()     ? text
                    : compression == "zstd" ? zstdOf(text)
                                            : deflated(text, compression == "gzip"));
}

Grid<Gid> tilesOf(const TiledMap& map, const TiledLayer& layer, std::int64_t* outside)
{
    const Gid lowest = map.tilesets.empty() ? kMaxGid + 1 : map.tilesets.front().firstGid;
    Grid<Gid> gids({map.area.width, map.area.height});
    for (const TiledChunk& chunk : layer.chunks) {
        const RawTiles tiles = unpackChunk(layer, chunk);
        auto tile = tiles.begin();
        forEachCell(chunk.area, [&](Point cell) {
            const auto gid = static_cast<Gid>(*tile++ & kWithoutFlips);
            if (gid > kMaxGid || (gid != 0 && gid < lowest))
                refuseTiles(
                    layer, chunk,
                    fmt::format("has the tile {} at {},{}, which is in no tileset", gid, cell.x, cell.y));
            if (const Point inLevel = cell - Point{map.area.x, map.area.y}; gids.size().contains(inLevel))
                gids[inLevel] = gid;
            else if (outside)
                *outside += gid != 0;
        });
    }
    return gids;
}

} // namespace warren
