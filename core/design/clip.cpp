#include "core/design/clip.h"

#include "core/analysis/layout.h"
#include "core/design/change_writing.h"
#include "core/design/scenery.h"
#include "core/engine/layers.h"
#include "core/yaml/reading.h"
#include "core/yaml/writing.h"

#include <map>

namespace warren {
namespace {

Node legendEntryOf(const Object& object, Surface surface, const Design& design)
{
    constexpr std::array<std::string_view, 4> kOwnKeys{"object", "terrain", "release", "properties"};
    Node entry = Node::map({Node::scalar(object.type).keyed("object")});
    if (surface != Surface())
        entry.items.push_back(Node::scalar(std::string(design.nameOf(surface))).keyed("terrain"));
    const Node properties = nodeOfProperties(object.properties);
    if (std::ranges::any_of(kOwnKeys, [&](std::string_view key) { return properties.find(key); }))
        entry.items.push_back(properties.keyed("properties"));
    else
        entry.items.insert(entry.items.end(), properties.items.begin(), properties.items.end());
    return entry;
}

class VaultLegend {
public:
    explicit VaultLegend(const Design& design) : design_(design) {}

    Node node = Node::map();

    char signOf(Surface surface)
    {
        const std::string sign(1, design_.signOf(surface));
        if (surface.kind != kPlain && !node.find(sign))
            node.items.push_back(Node::scalar(std::string(design_.nameOf(surface))).keyed(sign));
        return sign.front();
    }

    /// Nothing once the signs have run out.
    std::optional<char> signOf(const Object& object, Surface surface)
    {
        const Node entry = legendEntryOf(object, surface, design_);
        const std::string text = flowYaml(entry);
        if (const auto known = signs_.find(text); known != signs_.end())
            return known->second;
        try {
            const char sign = freeSign(design_, object.type, taken_);
            taken_ += sign;
            node.items.push_back(entry.keyed({sign}));
            return signs_[text] = sign;
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

private:
    const Design& design_;
    std::map<std::string, char> signs_; // By entry.
    std::string taken_;
};

Point flippedCell(Point cell, Size size, Flip flip)
{
    const Point opposite{size.width - 1 - cell.x, size.height - 1 - cell.y};
    switch (flip) {
    case Flip::Right: return {opposite.y, cell.x};
    case Flip::Left: return {cell.y, opposite.x};
    case Flip::Across: return {opposite.x, cell.y};
    default: return {cell.x, opposite.y};
    }
}

Object flippedObject(Object object, Size size, Flip flip)
{
    const Rect box = areaOf(object);
    const Point one = flippedCell(object.cell, size, flip);
    const Point other = flippedCell(object.cell + Point{box.width - 1, box.height - 1}, size, flip);
    object.cell = {std::min(one.x, other.x), std::min(one.y, other.y)};
    for (Property& property : object.properties)
        if (object.type == kVaultType && (property.name == "width" || property.name == "height"))
            property.value =
                std::to_string(1 + std::abs(property.name == "width" ? one.x - other.x : one.y - other.y));
    return object;
}

} // namespace

bool isWithin(const Object& object, Rect area)
{
    const Rect box = areaOf(object);
    return area.contains(object.cell) && area.contains(object.cell + Point{box.width - 1, box.height - 1});
}

Clip clipOf(const World& world, const DesignPtr& design, Rect area)
{
    area = area.within(world.size());
    const Point corner{area.x, area.y};
    Clip clip{design, Grid<Clip::Cell>({area.width, area.height})};
    const Grid<KindId>& kinds = world[kKinds];
    const Grid<Lock>& locks = world[kLocks];
    forEachCell(area, [&](Point cell) {
        const KindId kind = kinds.valueOr(cell, kPlain);
        clip.cells[cell - corner] = {{world.terrain[cell], isStairs(kind) ? kPlain : kind},
                                     locks.valueOr(cell, Lock::None) != Lock::None,
                                     false};
    });
    for (const Object& object : objectsOf(world, *design))
        if (isWithin(object, area))
            clip.objects.emplace_back(object).cell = object.cell - corner;
    return clip;
}

Clip clipOf(const Vault& vault, const DesignPtr& design)
{
    Clip clip{design, Grid<Clip::Cell>(vault.size)};
    for (const Vault::Cell& cell : vault.cells) {
        clip.cells[cell.place] = {cell.surface, false, false};
        if (cell.object)
            clip.objects.emplace_back(*cell.object).cell = cell.place;
    }
    return clip;
}

Clip clipFrom(const std::string& text, Draft draft)
{
    const std::string name = "the clipboard";
    const Node written = text.find("map:") == std::string::npos ? Node::map({Node::scalar(text).keyed("map")})
                                                                : parseYaml(text, name);
    Node vault = Node::map({Node::scalar(name).keyed("vault")});
    for (const char* key : {"map", "legend"})
        if (const Node* value = written.find(key))
            vault.items.push_back(*value);
    draft.append(Address{} / "vaults", vault);
    const DesignPtr design = draft.design();
    return clipOf(*design->vaultNamed(name), design);
}

Clip flipped(const Clip& clip, Flip flip)
{
    const Size size = clip.cells.size();
    Clip result{clip.design, Grid<Clip::Cell>(flip <= Flip::Left ? Size{size.height, size.width} : size)};
    forEachCell(wholeOf(size),
                [&](Point cell) { result.cells[flippedCell(cell, size, flip)] = clip.cells[cell]; });
    result.objects.reserve(clip.objects.size());
    for (const Object& object : clip.objects)
        result.objects.push_back(flippedObject(object, size, flip));
    return result;
}

WrittenVault asVault(const Clip& clip, const std::string& name)
{
    const Size size = clip.cells.size();
    const Rect inside{1, 1, std::max(size.width - 2, 0), std::max(size.height - 2, 0)};
    VaultLegend legend(*clip.design);
    WrittenVault written;
    Grid<char> signs(size);
    for (const Object& object : clip.objects) {
        if (object.type == kVaultType)
            continue;
        const std::optional<char> sign =
            signs[object.cell] == 0 ? legend.signOf(object, clip.cells[object.cell].surface) : std::nullopt;
        signs[object.cell] = sign.value_or(signs[object.cell]);
        written.objectsLeftOut += sign ? 0 : 1;
    }
    std::string rows;
    forEachCell(wholeOf(size), [&](Point cell) {
        const Clip::Cell& one = clip.cells[cell];
        rows += signs[cell] != 0                                     ? signs[cell]
                : one.isLeftAlone                                    ? '?'
                : one.surface == Surface() && !inside.contains(cell) ? 'E'
                                                                     : legend.signOf(one.surface);
        if (cell.x == size.width - 1)
            rows += '\n';
    });
    written.node = Node::map({Node::scalar(name).keyed("vault"), Node::scalar(rows).keyed("map")});
    if (!legend.node.items.empty())
        written.node.items.push_back(legend.node.keyed("legend"));
    return written;
}

} // namespace warren
