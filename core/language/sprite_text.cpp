#include "core/language/sprite_text.h"

#include "core/language/mapping.h"

#include <fmt/format.h>

#include <algorithm>

namespace warren {
namespace {

struct SpriteRow {
    std::string_view signs;
    const Node* scalar = nullptr; // The one whose text it is a part of.

    [[noreturn]] void fail(std::size_t column, std::string cause) const
    {
        Place place = scalar->place();
        if (scalar->indent > 0) {
            const std::string_view before(scalar->text.data(), signs.data() + column);
            place.line += 1 + static_cast<int>(std::ranges::count(before, '\n'));
            place.column = scalar->indent + 1 + static_cast<int>(before.size() - (before.rfind('\n') + 1));
        }
        throw InputError(place, std::move(cause));
    }
};

std::vector<SpriteRow> rowsOfFrame(const Node& frame)
{
    constexpr std::string_view kSpace = " \t\r\n";
    std::vector<SpriteRow> rows;
    for (const Node& part : frame.each()) {
        const std::string_view text = textOf(part, "sprite");
        for (std::size_t from = text.find_first_not_of(kSpace); from != std::string_view::npos;) {
            const std::size_t to = text.find_first_of(kSpace, from);
            rows.push_back({text.substr(from, to - from), &part});
            from = text.find_first_not_of(kSpace, to);
        }
    }
    return rows;
}

/// The first frame decides the sprite's size.
void addFrame(Sprite& sprite, const Node& frame, const std::string& what)
{
    const std::vector<SpriteRow> rows = rowsOfFrame(frame);
    if (rows.empty())
        frame.fail(fmt::format("{} has no rows; write | and indent the rows below it", what));
    std::string known(kInkSigns);
    for (const auto& [sign, color] : sprite.palette)
        known += sign;
    const std::size_t width = rows.front().signs.size();
    std::string pixels;
    for (int number = 1; const SpriteRow& row : rows) {
        if (const std::size_t bad = row.signs.find_first_not_of(known); bad != std::string_view::npos)
            row.fail(bad,
                     fmt::format("character {} in row {} of {} is none of {}{}", bad + 1, number, what, known,
                                 kPaletteSigns.find(row.signs[bad]) == std::string_view::npos
                                     ? ""
                                     : "; give it a colour in the sprite's palette"));
        if (row.signs.size() != width)
            row.fail(std::min(row.signs.size(), width),
                     fmt::format("row {} of {} has {} characters, but the first has {}", number, what,
                                 row.signs.size(), width));
        pixels += row.signs;
        ++number;
    }
    const int side = static_cast<int>(width);
    if (rows.size() != width || (side != kSpriteSide && side != kLargeSpriteSide))
        frame.fail(fmt::format("a sprite is {0}x{0} or {1}x{1}, and this is {2}x{3}{4}", kSpriteSide,
                               kLargeSpriteSide, width, rows.size(),
                               frame.indent > 0 ? "" : "; write each frame's rows under a |"));
    if (!sprite.frames.empty() && side != sprite.side)
        frame.fail(fmt::format("{0} is {1}x{1}, but the first is {2}x{2}", what, side, sprite.side));
    sprite.side = side;
    sprite.frames.push_back(std::move(pixels));
}

std::map<char, std::uint32_t> paletteOf(const Node& node)
{
    std::map<char, std::uint32_t> palette;
    for (const Node& entry : entriesOf(node, "palette")) {
        if (entry.key.size() != 1 || kPaletteSigns.find(entry.key.front()) == std::string_view::npos)
            entry.failAtKey(fmt::format(
                "a palette's sign is one letter or digit other than o and x, not '{:.40}'", entry.key));
        if (std::ssize(palette) == kMaxSpriteColors)
            entry.failAtKey(fmt::format("a palette can have at most {} colours", kMaxSpriteColors));
        if (entry.isEmpty())
            entry.fail(fmt::format("put the colour in quotes, as in {}: \"#rrggbb\"", entry.key));
        palette[entry.key.front()] = colorOf(entry);
    }
    return palette;
}

Node frameNode(const std::string& pixels, std::size_t side)
{
    std::string rows;
    for (std::size_t start = 0; start < pixels.size(); start += side)
        rows.append(pixels, start, side) += '\n';
    return Node::scalar(rows);
}

} // namespace

Sprite spriteOf(const Node& node)
{
    Sprite sprite;
    sprite.frames.clear();
    if (!node.isMap()) {
        addFrame(sprite, node, "the sprite");
        return sprite;
    }
    const Mapping mapping(node, spriteForm());
    sprite.palette = paletteOf(node["palette"]);
    sprite.ticks = mapping.number("ticks");
    for (const Node& frame : node["frames"].each()) {
        if (sprite.frameCount() == kMaxSpriteFrames)
            frame.fail(fmt::format("a sprite can have at most {} frames", kMaxSpriteFrames));
        addFrame(sprite, frame, fmt::format("frame {}", sprite.frameCount() + 1));
    }
    if (sprite.frames.empty())
        node["frames"].fail("a sprite needs at least one frame");
    return sprite;
}

Node spriteNode(const Sprite& sprite, const Node& replaced)
{
    Node frames = Node::list();
    for (const std::string& pixels : sprite.frames)
        frames.items.push_back(frameNode(pixels, sprite.side));
    Node palette = Node::map();
    for (const auto& [sign, color] : sprite.palette)
        palette.items.push_back(Node::scalar(fmt::format("#{:06x}", color)).keyed({sign}));

    Node map = Node::map({frames.keyed("frames")});
    if (!palette.items.empty())
        map.items.push_back(palette.keyed("palette"));
    if (sprite.ticks != kUsualFrameTicks || replaced.find("ticks"))
        map.items.push_back(Node::scalar(std::to_string(sprite.ticks)).keyed("ticks"));
    return map.items.size() == 1 && frames.items.size() == 1 && !replaced.isMap() ? frames.items.front()
                                                                                  : map;
}

} // namespace warren
