// Reads what species, states and kinds of terrain all have: a look and tags.
#pragma once

#include "core/language/mapping.h"

namespace warren {

/// No two look alike, also with red-green colour blindness, on the map or in a light or a dark chart.
inline constexpr std::array<std::uint32_t, 20> kDefaultColors{
    0xf19203, 0x44b0f3, 0x07986a, 0xebe687, 0xc37eca, 0xb46e45, 0x067ed1, 0xa8a7c2, 0xee4100, 0x6bfbc6,
    0x9d7cff, 0xf60896, 0x00f000, 0xf47df0, 0x009dae, 0xdc6873, 0x6d61ff, 0x8b6f8d, 0xe60ada, 0xa558bb};

/// For one that gives neither a glyph nor a colour. `index` picks a colour that tells it from its neighbours.
Look usualLook(const std::string& name, std::size_t index);

/// What the mapping does not say stays as in `look`.
Look lookOf(const Mapping& mapping, Look look);

void checkNotBuiltIn(const Node& name);

/// `kind` may be among them, though it is a word of the language.
std::vector<std::string> tagsOf(const Node& list, std::string_view kind);

} // namespace warren
