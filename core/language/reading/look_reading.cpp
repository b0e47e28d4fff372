#include "core/language/reading/look_reading.h"

#include "core/language/reading/vocabulary.h"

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

Sprite spriteOf(const Node& node)
{
    const std::vector<std::string> rows = rowsOf(node, "sprite");
    if (std::ssize(rows) != kSpriteSide || std::ssize(rows.front()) != kSpriteSide)
        node.fail(fmt::format("a sprite is {0}x{0}, and this is {1}x{2}", kSpriteSide, rows.front().size(),
                              rows.size()));
    Sprite sprite{};
    forEachCell({0, 0, kSpriteSide, kSpriteSide}, [&](Point pixel) {
        const std::size_t ink = kInkSigns.find(rows[pixel.y][pixel.x]);
        if (ink == std::string_view::npos)
            node.fail(fmt::format("character {} in row {} of the sprite is none of {}", pixel.x + 1,
                                  pixel.y + 1, kInkSigns));
        sprite[pixel.y * kSpriteSide + pixel.x] = static_cast<Ink>(ink);
    });
    return sprite;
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
