// Merges layers of objects. One that is still there keeps its id, and what the user has given it.
#include "core/formats/merging/layers.h"
#include "core/formats/merging/tree.h"
#include "core/formats/tiled/contents.h"
#include "core/formats/tiled/tileset.h"
#include "core/io/paths.h"

#include <fmt/format.h>

#include <cmath>

namespace warren {
namespace {

constexpr std::array<const char*, 4> kBoxKeys{"x", "y", "width", "height"};

Rect pixelsOf(const Element& object)
{
    const auto whole = [&](const char* name) {
        return static_cast<int>(std::lround(std::clamp(numberOf(object, name), -1e9, 1e9)));
    };
    return {whole("x"), whole("y"), whole("width"), whole("height")};
}

Pixel toCentreOf(const Element& object)
{
    return rotated(
        {numberOf(object, "width") / 2, numberOf(object, "height") / (object.find("gid") ? -2 : 2)},
        numberOf(object, "rotation"));
}

void centreOn(Element& object, const Element& other)
{
    setNumber(object, "x", numberOf(other, "x") + toCentreOf(other).x - toCentreOf(object).x);
    setNumber(object, "y", numberOf(other, "y") + toCentreOf(other).y - toCentreOf(object).y);
}

double overlapOf(Rect one, Rect other)
{
    const auto shared = [](double from, double length, double otherFrom, double otherLength) {
        return std::max(0.0, std::min(from + length, otherFrom + otherLength) - std::max(from, otherFrom));
    };
    return shared(one.x, one.width, other.x, other.width) * shared(one.y, one.height, other.y, other.height);
}

class ObjectMerger {
public:
    ObjectMerger(Element& layer, const LayerPair& pair, Merge& merge)
        : layer_(layer), pair_(pair), merge_(merge), written_(stampOf(pair.old)),
          origin_{merge.old.area.x * merge.fresh.tileSize.width - pair.old.offset.x * merge.scale().x,
                  merge.old.area.y * merge.fresh.tileSize.height - pair.old.offset.y * merge.scale().y}
    {
    }

    Leftovers run()
    {
        std::vector<Element> users;
        std::vector<Element> others;
        std::size_t shape = pair_.old.firstShape;
        for (Element& child : std::exchange(layer_.children, {})) {
            if (child.name != "object" || shape == pair_.old.endShape) {
                others.push_back(std::move(child));
                continue;
            }
            spellOut(child, shape++);
            (wasWritten(child) || wasImported(child) ? old_ : users).push_back(std::move(child));
        }
        takeFresh();
        partners_.assign(fresh_.size(), nullptr);
        isTaken_.assign(old_.size(), false);
        pairBy([&](const Element& object) { return placeOf(object); });
        if (pair_.role == kMarkerLayer)
            pairBy([&](const Element& object) { return Key{labelOf(object), {}}; });
        if (pair_.role == kRoomLayer)
            pairByOverlap();
        layer_.children = std::move(others);
        writeObjects();
        std::ranges::move(users, std::back_inserter(layer_.children));
        for (std::size_t index = 0; index < old_.size(); ++index)
            if (!isTaken_[index] && (pair_.hasUnseenWork() || hasUsersPart(old_[index])))
                leftovers_.hidden.push_back(std::move(old_[index]));
        for (std::vector<Element>* objects : {&layer_.children, &leftovers_.hidden})
            std::ranges::for_each(*objects, [&](Element& object) { dropInherited(object); });
        return std::move(leftovers_);
    }

private:
    using Key = std::pair<std::string, std::array<int, 4>>;

    /// Gives an object what it has from its template or its tile, for the time of the merge.
    void spellOut(Element& object, std::size_t index)
    {
        const TiledShape& shape = merge_.old.shapes[index];
        if (shape.standsOnOrigin)
            oldGids_[shape.id] = shape.gid;
        if (!object.find("template") && !typeOf(object).empty())
            return;
        Element& inherited = inherited_[shape.id];
        const auto add = [&](const char* name, const std::string& value, const std::string& unscaled) {
            if (!object[name].empty() || value.empty())
                return;
            setAttribute(object, name, value);
            setAttribute(inherited, name, unscaled);
        };
        if (const std::string type(typeOf(merge_.old, shape, pair_.role)); typeOf(object).empty())
            add(object.find("class") ? "class" : "type", type, type);
        if (!object.find("template"))
            return;
        for (const auto& [name, value, by] : {std::tuple("width", shape.width, merge_.scale().x),
                                              {"height", shape.height, merge_.scale().y},
                                              {"rotation", shape.rotation, 1.0}})
            add(name, fmt::to_string(static_cast<float>(value * by)), fmt::to_string(value));
        if (const std::string gid = std::to_string(merge_.gids.old(shape.gid)); shape.standsOnOrigin)
            add("gid", gid, gid);
        const TiledObject* details = detailsOf(merge_.old, index);
        if (!details)
            return;
        add("name", details->name, details->name);
        for (const Property& property : details->properties)
            if (!findProperty(object, property.name))
                setProperty(inherited, property.name, property.value);
    }

    void dropInherited(Element& object) const
    {
        const auto found = inherited_.find(idOf(object));
        if (object.name != "object" || found == inherited_.end())
            return;
        for (const auto& [name, value] : found->second.attributes)
            if (object[name] == value)
                removeAttribute(object, name);
        removeProperties(object, [&](const Element& property) {
            const Element* its = findProperty(found->second, property["name"]);
            return its && valueOf(*its) == valueOf(property);
        });
    }

    bool wasWritten(const Element& object) const
    {
        if (written_)
            return written_->hasObject(idOf(object));
        const std::string& type = typeOf(object);
        return pair_.role == kRoomLayer       ? type == "room" && findProperty(object, "area")
               : pair_.role == kDoorLayer     ? type == "door" && findProperty(object, "rooms")
               : pair_.role == kCreatureLayer ? !type.empty() && object.find("gid")
                                              : isReadType(type);
    }

    bool isReadType(const std::string& type) const
    {
        return pair_.role == kMarkerLayer ? type == kStartType || type == kExitType || type == kMarkerType
                                          : pair_.role == kObjectLayer && !type.empty();
    }

    /// One of the user's that has become part of the run.
    bool wasImported(const Element& object) const
    {
        if (!pair_.isImported || pair_.role != kCreatureLayer)
            return pair_.isImported && isReadType(typeOf(object));
        return std::ranges::any_of(merge_.design.species, [&](const Species& species) {
            return !species.absent && species.name == labelOf(object);
        });
    }

    void takeFresh()
    {
        const std::vector<Marker> ends =
            pair_.role == kMarkerLayer ? usersEndsOf(merge_.old) : std::vector<Marker>();
        for (Element& object : pair_.freshTree.children) {
            if (object.name != "object")
                continue;
            setNumber(object, "x", numberOf(object, "x") + origin_.x);
            setNumber(object, "y", numberOf(object, "y") + origin_.y);
            if (object.find("gid"))
                setNumber(object, "gid",
                          merge_.gids.fresh(static_cast<std::uint32_t>(numberOf(object, "gid"))));
            // The user may have moved it into a layer of their own.
            if (std::ranges::none_of(ends, [&](const Marker& end) {
                    return placeOf(object) == Key{end.name, {end.cell.x, end.cell.y}};
                }))
                fresh_.push_back(std::move(object));
        }
    }

    std::string labelOf(const Element& object) const
    {
        const std::string& type = typeOf(object);
        return type == kMarkerType ? type + ' ' + object["name"] : type;
    }

    /// Its cell as an import finds it, and the size of a room or a vault.
    Key placeOf(const Element& object) const
    {
        const Size side = merge_.fresh.tileSize;
        const Rect box = pixelsOf(object);
        const auto cells = [](double pixels, int each) {
            return static_cast<int>(std::floor(pixels / each));
        };
        const bool isArea = pair_.role == kRoomLayer || typeOf(object) == kVaultType;
        const Pixel inward = isArea ? Pixel{side.width / 2.0, side.height / 2.0} : toCentreOf(object);
        return {labelOf(object),
                {cells(box.x + inward.x - origin_.x, side.width),
                 cells(box.y + inward.y - origin_.y, side.height),
                 isArea ? cells(box.width + inward.x, side.width) : 0,
                 isArea ? cells(box.height + inward.y, side.height) : 0}};
    }

    void join(std::size_t fresh, std::size_t old)
    {
        partners_[fresh] = &old_[old];
        isTaken_[old] = true;
    }

    template <class KeyOf>
    void pairBy(KeyOf keyOf)
    {
        std::multimap<Key, std::size_t> free;
        for (std::size_t index = 0; index < old_.size(); ++index)
            if (!isTaken_[index])
                free.emplace(keyOf(old_[index]), index);
        for (std::size_t index = 0; index < fresh_.size(); ++index) {
            const Key key = keyOf(fresh_[index]);
            if (const auto found = free.lower_bound(key);
                !partners_[index] && found != free.end() && found->first == key)
                join(index, free.extract(found).mapped());
        }
    }

    /// A room that has been dug further is still the same room, if the two share half of the larger.
    void pairByOverlap()
    {
        std::vector<Rect> boxes(fresh_.size());
        std::ranges::transform(fresh_, boxes.begin(), pixelsOf);
        for (std::size_t old = 0; old < old_.size(); ++old) {
            if (isTaken_[old] || pair_.hasUnseenWork() || !hasUsersPart(old_[old]))
                continue;
            const Rect box = pixelsOf(old_[old]);
            for (std::size_t fresh = 0; fresh < fresh_.size() && !isTaken_[old]; ++fresh)
                if (!partners_[fresh] &&
                    2 * overlapOf(box, boxes[fresh]) >=
                        std::max(overlapOf(box, box), overlapOf(boxes[fresh], boxes[fresh])))
                    join(fresh, old);
        }
    }

    bool isWarrensProperty(const Element& property) const
    {
        const std::string& name = property["name"];
        return isForImporters(name) || (pair_.role == kObjectLayer && property["type"] != "class") ||
               (pair_.role == kRoomLayer && (name == "area" || name == "doors")) ||
               (pair_.role == kDoorLayer && name == "rooms") ||
               (pair_.role == kMarkerLayer && name == kComputedProperty);
    }

    bool hasWarrensName(const Element& object) const
    {
        const std::string& name = object["name"];
        const Element* property = findProperty(object, "name");
        return name.empty() || (property && valueOf(*property) == name) ||
               (pair_.role == kMarkerLayer && (name == typeOf(object) || typeOf(object) == kMarkerType)) ||
               (pair_.role == kRoomLayer && name.starts_with("room ") &&
                name.find_first_not_of("0123456789", 5) == std::string::npos);
    }

    bool hasUsersPart(const Element& object) const
    {
        const auto isUsual = [&](const Element& child) {
            return child.name == "properties" && std::ranges::all_of(child.children, [&](const Element& one) {
                       return isWarrensProperty(one);
                   });
        };
        return merge_.referenced.contains(idOf(object)) || !hasWarrensName(object) ||
               object.find("template") || numberOf(object, "rotation") != 0 ||
               !std::ranges::all_of(object.children, isUsual) ||
               (pair_.role != kCreatureLayer && !wasWritten(object));
    }

    Element updated(Element old, const Element& fresh)
    {
        if (placeOf(old) != placeOf(fresh)) {
            if (pair_.hasUnseenWork())
                setNumber(leftovers_.hidden.emplace_back(old), "id",
                          static_cast<double>(merge_.nextObject++));
            if (pair_.role == kRoomLayer)
                for (const char* key : kBoxKeys)
                    setAttribute(old, key, fresh[key]);
            centreOn(old, fresh);
        } else if (pair_.hasUnseenWork() && pair_.role == kObjectLayer && hasOtherValues(old, fresh)) {
            setNumber(leftovers_.hidden.emplace_back(old), "id", static_cast<double>(merge_.nextObject++));
        }
        if (hasWarrensName(old) && old["name"] != fresh["name"])
            setAttribute(old, "name", fresh["name"]);
        if (fresh.find("gid") && !old.find("template"))
            takeTile(old, static_cast<std::uint32_t>(numberOf(fresh, "gid")));
        if (pair_.role != kObjectLayer || !pair_.hasUnseenWork())
            removeProperties(old, [&](const Element& one) {
                return isWarrensProperty(one) && !isForImporters(one["name"]) &&
                       !findProperty(fresh, one["name"]);
            });
        for (const Element& property : fresh.child("properties").children)
            if (const Element* its = findProperty(old, property["name"]);
                isForImporters(property["name"]) ? !its && !old.find("gid")
                                                 : !its || !isSameValue(*its, property))
                setProperty(old, property);
        return old;
    }

    /// A tile that the user has picked stays, and so does a shape other than a rectangle.
    void takeTile(Element& object, std::uint32_t chosen) const
    {
        const auto old = oldGids_.find(idOf(object));
        const auto gid = static_cast<std::uint32_t>(numberOf(object, "gid"));
        if (old != oldGids_.end()) {
            const TiledTile* tile = tileOf(merge_.old, old->second);
            if (((tile && tile->meaning == kLivingTile) || isInMissingTileset(merge_.old, old->second)) &&
                !merge_.isVariant(gid, chosen))
                setNumber(object, "gid", (gid & ~kWithoutFlips) + chosen);
        } else if (numberOf(object, "height") > 0 &&
                   std::ranges::all_of(object.children,
                                       [](const Element& part) { return part.name == "properties"; })) {
            const Element rectangle = object;
            setNumber(object, "gid", chosen);
            centreOn(object, rectangle);
        }
    }

    /// The run has a file's path as text, from the folder that the map was in.
    static bool isSameValue(const Element& old, const Element& fresh)
    {
        return old["type"] == "file" ? fileNameOf(valueOf(old)) == fileNameOf(valueOf(fresh))
                                     : valueOf(old) == valueOf(fresh);
    }

    static bool hasOtherValues(const Element& old, const Element& fresh)
    {
        return std::ranges::any_of(fresh.child("properties").children, [&](const Element& property) {
            const Element* its = findProperty(old, property["name"]);
            return its && !isSameValue(*its, property);
        });
    }

    /// The stamp has only what the run has, so that what the user has not imported still shows as a change.
    void writeObjects()
    {
        std::multimap<int, std::pair<Rect, const Element*>> byId;
        layer_.children.reserve(layer_.children.size() + fresh_.size());
        for (std::size_t index = 0; index < fresh_.size(); ++index) {
            Element& fresh = fresh_[index];
            if (!partners_[index])
                setNumber(fresh, "id", static_cast<double>(merge_.nextObject++));
            const Element& object = layer_.children.emplace_back(
                partners_[index] ? updated(std::move(*partners_[index]), fresh) : std::exchange(fresh, {}));
            const Element& run = partners_[index] ? fresh : object;
            byId.emplace(idOf(object), std::pair(pixelsOf(pair_.hasUnseenWork() ? run : object), &run));
            for (const Element& property : object.child("properties").children)
                if (partners_[index] && property["type"] == "file" && findProperty(fresh, property["name"]))
                    setProperty(fresh, property);
        }
        Stamp stamp(idOf(layer_));
        for (const auto& [id, entry] : byId) {
            stamp.addObject(id, typeOf(*entry.second), entry.first);
            for (const Element& property : entry.second->child("properties").children)
                if (pair_.role == kObjectLayer && !isForImporters(property["name"]))
                    stamp.addProperty(id, property["name"], valueOf(property));
        }
        setProperty(layer_, kStampProperty, stamp.text());
    }

    Element& layer_;
    const LayerPair& pair_;
    Merge& merge_;
    std::optional<Stamp> written_;
    Pixel origin_; // The level's corner, in the layer's pixels.
    std::map<int, Element>
        inherited_;              // By id: what spellOut() has added, and the properties of the template.
    std::map<int, Gid> oldGids_; // By id.
    std::vector<Element> old_;   // Without those that stay the user's.
    std::vector<Element> fresh_;
    std::vector<Element*> partners_; // For each that is fresh.
    std::vector<bool> isTaken_;      // For each that is old.
    Leftovers leftovers_;
};

} // namespace

Leftovers mergeObjects(Element& layer, const LayerPair& pair, Merge& merge)
{
    return ObjectMerger(layer, pair, merge).run();
}

} // namespace warren
