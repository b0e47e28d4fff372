// What Warren notes on each of its layers, to tell later what the user has done to it.
#pragma once

#include "core/world/geometry.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// A layer of Warren's has its first name in this property, whatever the user calls it,
constexpr const char* kLayerProperty = "warren";
/// and its stamp in this one.
constexpr const char* kStampProperty = "warren:stamp";

/// A layer's id, the ids of its objects, and a checksum. That does not depend on the notation, the encoding,
/// the order of objects or the number of a tileset's first tile.
class Stamp {
public:
    explicit Stamp(int layer) : layer_(layer) {}
    /// Of no layer, if the text is damaged.
    static Stamp read(std::string_view text);

    /// Row by row.
    void addTile(Point cell, std::uint32_t gid);
    void addObject(int id, std::string_view type, Rect pixels);
    void addProperty(int id, std::string_view name, std::string_view value);

    int layer() const { return layer_; }
    bool hasObject(int id) const;
    bool hasSumOf(const Stamp& other) const { return sum_ == other.sum_; }
    std::string text() const;

private:
    int layer_;
    std::uint32_t firstTile_ = 0;
    std::uint64_t sum_ = 0;
    std::vector<std::pair<int, int>> ids_; // Runs, each with its last.
};

} // namespace warren
