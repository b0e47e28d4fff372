#include "core/world/object.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

namespace warren {
namespace {

template <class T>
T numberIn(std::string_view text)
{
    T number{};
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

bool isSoundProperty(const Property& property)
{
    const auto& [name, value, is] = property;
    const auto number = numberIn<double>(value);
    return name == validUtf8(name) &&
           (is == Property::Is::Text     ? value == validUtf8(value)
            : is == Property::Is::Number ? std::isfinite(number) && value == fmt::to_string(number)
                                         : is == Property::Is::Flag && (value == "true" || value == "false"));
}

} // namespace

Rect areaOf(const Object& object)
{
    const auto side = [&](std::string_view name) {
        return object.type == kVaultType ? std::clamp(numberIn<int>(object[name]), 1, kMaxSide) : 1;
    };
    return {object.cell.x, object.cell.y, side("width"), side("height")};
}

bool isSound(const Object& object)
{
    return !object.type.empty() && object.type == validUtf8(object.type) &&
           std::ranges::all_of(object.properties, isSoundProperty);
}

} // namespace warren
