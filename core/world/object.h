// Something for a game's player to find: a type, a cell and any properties. No creature notices one.
#pragma once

#include "core/world/encoding.h"

#include <algorithm>
#include <string>
#include <vector>

namespace warren {

/// The types that Warren itself places or understands.
constexpr std::string_view kStartType = "start";
constexpr std::string_view kExitType = "exit";
constexpr std::string_view kGateType = "gate"; // These two have a `name`.
constexpr std::string_view kKeyType = "key";
constexpr std::string_view kVaultType = "vault"; // At its top left corner, with `name`, `width` and `height`.

constexpr std::size_t kMaxObjects = 100'000; // On one floor.

struct Property {
    enum class Is : std::uint8_t { Text, Number, Flag };

    std::string name;
    std::string value; // A number or a flag is as JSON has it.
    Is is = Is::Text;

    bool operator==(const Property&) const = default;
};

struct Object {
    std::string type;
    Point cell;
    std::vector<Property> properties;

    /// Empty if it has no such property.
    std::string_view operator[](std::string_view name) const
    {
        const auto found = std::ranges::find(properties, name, &Property::name);
        return found == properties.end() ? std::string_view() : found->value;
    }
    bool operator==(const Object&) const = default;
};

/// The cells of a vault's box, or the one of any other object.
Rect areaOf(const Object& object);

/// Whether its texts are UTF-8, and its numbers and flags are what they say.
bool isSound(const Object& object);

template <class Io>
void describe(Io& io, Property& property)
{
    io(1, property.name);
    io(2, property.value);
    io(3, property.is);
}

template <class Io>
void describe(Io& io, Object& object)
{
    io(1, object.type);
    io(2, object.cell.x);
    io(3, object.cell.y);
    io(4, object.properties);
}

} // namespace warren
