#include "core/language/reading/look_reading.h"

#include "core/language/reading/vocabulary.h"
#include "core/language/sprite_text.h"

#include <fmt/format.h>

namespace warren {
namespace {

constexpr std::size_t kMaxTags = 50;

std::string firstCharacter(const std::string& text)
{
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xc0) == 0x80)
        ++length;
    return text.substr(0, length);
}

} // namespace

Look usualLook(const std::string& name, std::size_t index)
{
    return {firstCharacter(name), kDefaultColors[index % kDefaultColors.size()]};
}

Look lookOf(const Mapping& mapping, Look look)
{
    if (mapping.has("glyph")) {
        look.glyph = mapping.text("glyph");
        if (look.glyph != firstCharacter(look.glyph))
            mapping["glyph"].fail(fmt::format("'glyph' takes one character, not '{}'", look.glyph));
    }
    if (mapping.has("color"))
        look.color = colorOf(mapping["color"]);
    if (mapping.has("sprite"))
        look.sprite = spriteOf(mapping["sprite"]);
    return look;
}

void checkNotBuiltIn(const Node& name)
{
    if (thingWordNamed(name.text))
        name.fail(
            fmt::format("'{}' is a word of the rule language, so it cannot be a name or a tag", name.text));
}

std::vector<std::string> tagsOf(const Node& list, std::string_view kind)
{
    std::vector<std::string> tags;
    for (const Node& tag : list.each()) {
        if (tags.size() == kMaxTags)
            tag.fail(fmt::format("there can be at most {} tags", kMaxTags));
        if (nameOf(tag, "tags") != kind)
            checkNotBuiltIn(tag);
        tags.push_back(tag.text);
    }
    return tags;
}

} // namespace warren
