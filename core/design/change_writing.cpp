#include "core/design/change_writing.h"

#include "core/yaml/writing.h"

namespace warren {
namespace {

/// The keys that placementOf() leaves out.
struct ChangeWords {
    const Design& design;

    std::vector<Node> operator()(const Release& release) const
    {
        std::vector<Node> keys{Node::scalar(design.species[release.species].name).keyed("release")};
        if (release.density > 0)
            keys.push_back(share(release.density).keyed("density"));
        if (release.ripe != kCertain)
            keys.push_back(share(release.ripe).keyed("ripe"));
        if (release.age != Range{})
            keys.push_back(Node::map({numberNode(release.age.min).keyed("min"),
                                      numberNode(release.age.max).keyed("max")})
                               .keyed("age"));
        return keys;
    }

    std::vector<Node> operator()(const Paint& paint) const
    {
        const std::optional<Terrain> terrain = terrainOf(paint.brush);
        std::vector keys{text(terrain                      ? design.nameOf({*terrain, paint.kind})
                              : paint.brush == Brush::Lock ? "lock"
                                                           : "unlock",
                              "paint")};
        if (paint.density != kCertain)
            keys.push_back(share(paint.density).keyed("density"));
        return keys;
    }

    std::vector<Node> operator()(const Assignment& assignment) const
    {
        return {Node::scalar(assignment.name).keyed(assignment.adds ? "add" : "set"),
                numberNode(realFrom(assignment.amount)).keyed(assignment.adds ? "amount" : "to")};
    }

    std::vector<Node> operator()(const Removal& removal) const
    {
        Node names = Node::list();
        for (const SpeciesId id : design.listed)
            if (removal.species[id])
                names.items.push_back(Node::scalar(design.species[id].name));
        return {
            (names.items.size() == design.listed.size() ? Node::scalar("anything") : names).keyed("remove")};
    }

    std::vector<Node> operator()(const ObjectPlacement& placement) const
    {
        std::vector keys{text(placement.object.type, "place")};
        addCount(keys, placement.count);
        if (!placement.in.empty())
            keys.push_back(text(placement.in, "in"));
        if (placement.apart > 0)
            keys.push_back(numberNode(placement.apart).keyed("apart"));
        if (!placement.farthestFrom.empty())
            keys.push_back(text(placement.farthestFrom, "farthest_from"));
        if (!placement.object.properties.empty())
            keys.push_back(nodeOfProperties(placement.object.properties).keyed("properties"));
        return keys;
    }

    std::vector<Node> operator()(const ObjectRemoval& removal) const
    {
        return {text(removal.type, "unplace")};
    }

    std::vector<Node> operator()(const VaultPlacement& placement) const
    {
        std::vector keys{names(placement.names).keyed("vault")};
        addCount(keys, placement.count);
        if (placement.asDrawn)
            keys.push_back(text("true", "as_drawn"));
        return keys;
    }

    std::vector<Node> operator()(const Connection& /*connection*/) const { return {text("true", "connect")}; }
    std::vector<Node> operator()(const Stairs& stairs) const
    {
        return {numberNode(stairs.count).keyed("stairs")};
    }
    std::vector<Node> operator()(const Gates& gates) const { return {names(gates.names).keyed("gate")}; }

    static Node text(std::string_view value, const char* key)
    {
        return Node::scalar(std::string(value)).keyed(key);
    }
    static Node share(Chance chance) { return numberNode(static_cast<double>(chance) / kCertain); }

    static Node names(std::span<const std::string> all)
    {
        Node list = Node::list();
        std::ranges::transform(all, std::back_inserter(list.items), Node::scalar);
        return all.size() == 1 ? list.items.front() : list;
    }

    static void addCount(std::vector<Node>& keys, int count)
    {
        if (count != 1)
            keys.push_back(numberNode(count).keyed("count"));
    }
};

} // namespace

Node nodeOfCell(Point cell)
{
    return Node::list({numberNode(cell.x), numberNode(cell.y)});
}

Node nodeOfAreas(std::span<const Rect> areas)
{
    Node list = Node::list();
    for (const Rect& area : areas)
        list.items.push_back(Node::list(
            {numberNode(area.x), numberNode(area.y), numberNode(area.width), numberNode(area.height)}));
    return areas.size() == 1 ? list.items.front() : list;
}

Node nodeOfProperties(std::span<const Property> properties)
{
    Node map = Node::map();
    for (const Property& property : properties)
        map.items.emplace_back(Node::scalar(property.value).keyed(property.name)).quoted =
            property.is == Property::Is::Text;
    return map;
}

std::vector<Node> placementOf(const Change& change)
{
    std::vector<Node> keys;
    if (const auto* release = std::get_if<Release>(&change)) {
        if (release->density == 0 && !release->varyingCount && !release->varyingDensity)
            keys.push_back(numberNode(release->count).keyed("count"));
        if (release->area && !release->at)
            keys.push_back(nodeOfAreas({{*release->area}}).keyed("area"));
    }
    std::visit(
        [&](const auto& one) {
            if constexpr (requires { one.at; })
                if (one.at)
                    keys.push_back(nodeOfCell(*one.at).keyed("at"));
            if constexpr (requires { one.insteadOf; })
                if (one.insteadOf)
                    keys.push_back(nodeOfCell(*one.insteadOf).keyed("instead_of"));
            if constexpr (requires { one.areas; })
                if (!one.areas.empty())
                    keys.push_back(nodeOfAreas(one.areas).keyed("area"));
        },
        change);
    return keys;
}

Node nodeOfChange(const Change& change, const Design& design)
{
    std::vector<Node> keys = std::visit(ChangeWords{design}, change);
    std::ranges::move(placementOf(change), std::back_inserter(keys));
    if (floorOf(change) > 0)
        keys.push_back(numberNode(floorOf(change)).keyed("floor"));
    return Node::map(std::move(keys));
}

} // namespace warren
