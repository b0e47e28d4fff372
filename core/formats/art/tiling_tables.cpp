#include "core/formats/art/tiling_tables.h"

#include "core/io/text.h"

#include <bit>
#include <climits>
#include <functional>
#include <numeric>
#include <utility>

namespace warren {
namespace {

constexpr TerrainSlot kRockSlot = slotOf({Terrain::Rock});
constexpr TerrainSlot kFloorSlot = slotOf({Terrain::Floor});

using TurnedTiles = std::vector<std::pair<int, std::uint8_t>>; // Ids and flips.
/// How well a tile is known to be the one that a cell without joints needs, from the best.
enum class Lone : std::uint8_t { Marked, Bare, Plain, OfOthers };

std::vector<std::uint8_t> flipsAllowedBy(const Tileset& tileset)
{
    constexpr std::uint8_t kAcross = ChosenTile::kFlippedAcross;
    constexpr std::uint8_t kDown = ChosenTile::kFlippedDown;
    std::vector<std::uint8_t> allowed;
    for (std::uint8_t flips = 0; flips < 8; ++flips) {
        const bool isSwapped = (flips & ChosenTile::kSwapped) != 0;
        const bool isTurn = std::popcount(flips) % 2 == 0;
        const bool mayFlip = ((flips & kAcross) == 0 || tileset.flipsAcross) &&
                             ((flips & kDown) == 0 || tileset.flipsDown) && !isSwapped;
        const bool mayTurn = tileset.rotates && (isTurn || tileset.flipsAcross || tileset.flipsDown);
        if ((mayFlip || mayTurn) && (!isSwapped || tileset.tileSize.width == tileset.tileSize.height))
            allowed.push_back(flips);
    }
    return allowed;
}

Joints placesOf(const TileColours& colours, int colour)
{
    unsigned places = 0;
    for (int place = 0; place < 8; ++place)
        places |= unsigned{colours[place] == colour} << place;
    return static_cast<Joints>(places);
}

/// The colours whose cell a tile can be: those that it has most of, among the ones without a loose corner.
std::set<int> mainColoursOf(const TileColours& colours, TerrainSet::Type type)
{
    std::set<int> main;
    int best = 0;
    for (const int colour : colours) {
        const Joints places = placesOf(colours, colour);
        const int count = std::popcount(places);
        const int score = count + (withoutLooseCorners(places) == places ? 8 : 0);
        if (colour == 0 || score < best || (type == TerrainSet::Type::Corner && count < 2))
            continue;
        if (std::exchange(best, score) < score)
            main.clear();
        main.insert(colour);
    }
    return main;
}

/// `cost` gives the distance to each of `count` patterns that have tiles.
template <class Cost>
PatternTable::Entry nearestOf(std::size_t count, int fitsBelow, Cost cost)
{
    PatternTable::Entry nearest;
    int least = INT_MAX;
    for (int index = 0; std::cmp_less(index, count) && least > 0; ++index) {
        if (const int distance = cost(index); distance < least) {
            least = distance;
            nearest = {index, distance < fitsBelow};
        }
    }
    return nearest;
}

class TableMaker {
public:
    TableMaker(std::shared_ptr<const Tileset> tileset, const ColourMeanings& colours,
               const TerrainSigns& kinds)
        : tileset_(*tileset), flips_(flipsAllowedBy(*tileset))
    {
        tables_.tileset = std::move(tileset);
        for (std::uint8_t index = 0; index < std::uint8_t{kTerrainNames.size()}; ++index)
            enrol(kTerrainNames[index], {static_cast<Terrain>(index)});
        for (std::size_t kind = kStairsDown; kind < std::min(kinds.size(), kStairsUp + kMaxKinds + 1); ++kind)
            enrol(kinds[kind].name, {kinds[kind].like, static_cast<KindId>(kind)});
        for (const TerrainSign& shipped : withUsualSigns({}))
            slots_.try_emplace(shipped.name, kNoSlot);
        slots_.insert({{"wall", kRockSlot}, {"walls", kRockSlot}});
        for (const auto& [colour, meaning] : colours)
            explained_[plainName(colour)] = slotNamed(meaning);
    }

    TilingTables make() &&
    {
        addMarkedTiles();
        for (const TerrainSet& set : tileset_.sets)
            addColours(set);
        for (const TerrainSet& set : tileset_.sets)
            for (int colour = 1; set.type != TerrainSet::Type::Corner && colour <= std::ssize(set.colours);
                 ++colour)
                if (slotOfColour(set, colour) != kNoSlot)
                    addJoined(set, colour);
        addCornerLayers();
        for (TerrainSlot slot = 0; slot < kTerrainSlots; ++slot)
            if (art(slot).solid.empty())
                art(slot).solid = choicesOf(plain_[slot]);
        addFallbacks();
        std::ranges::for_each(tables_.cornerLayers, [&](CornerLayer& layer) { fillCornerLayer(layer); });
        const int floorLayer = art(kFloorSlot).cornerLayer;
        if (floorLayer >= 0 && tables_.cornerLayers[floorLayer].hasBareCorners &&
            art(kRockSlot).cornerLayer < 0 && art(kRockSlot).joined.entries.empty())
            tables_.beneath = kRockSlot;
        for (const auto& [id, slots] : tables_.shown)
            for (const TerrainSlot slot : slots)
                art(slot).collides &= tileOf(id).collides;
        for (const TerrainArt& one : tables_.terrains)
            noteChosen(one.joined);
        for (const CornerLayer& layer : tables_.cornerLayers)
            noteChosen(layer.tiles);
        return std::move(tables_);
    }

private:
    TerrainArt& art(TerrainSlot slot) { return tables_.terrains[slot]; }

    void enrol(std::string_view name, Surface surface)
    {
        art(slotOf(surface)).surface = surface;
        if (!name.empty())
            slots_.try_emplace(plainName(name), slotOf(surface));
    }

    TerrainSlot slotNamed(std::string_view name) const
    {
        const auto found = slots_.find(plainName(name));
        return found == slots_.end() ? kNoSlot : found->second;
    }

    TerrainSlot slotOfColour(const TerrainSet& set, int colour) const
    {
        return colourSlots_.at(&set)[colour];
    }

    const Tileset::Tile& tileOf(int id) const
    {
        const auto found = tileset_.tiles.find(id);
        return found == tileset_.tiles.end() ? usual_ : found->second;
    }

    TileChoices choicesOf(TurnedTiles tiles) const
    {
        const auto keepIfAny = [&](auto isWanted) {
            if (std::ranges::any_of(tiles, isWanted))
                std::erase_if(tiles, std::not_fn(isWanted));
        };
        keepIfAny([&](const auto& tile) { return tileOf(tile.first).probability > 0; });
        if (tileset_.prefersUnturned)
            keepIfAny([](const auto& tile) { return tile.second == 0; });
        TileChoices choices;
        choices.options.reserve(tiles.size());
        for (double sum = 0; const auto& [id, flips] : tiles)
            choices.options.push_back({id, flips, sum += tileOf(id).probability});
        return choices;
    }

    void addMarkedTiles()
    {
        std::set<int> inSets;
        for (const TerrainSet& set : tileset_.sets)
            for (const auto& [id, colours] : set.tiles)
                inSets.insert(id);
        std::map<std::string, TurnedTiles> named;
        for (const auto& [id, tile] : tileset_.tiles) {
            if (tile.meaning.empty())
                continue;
            named[plainName(tile.meaning)].emplace_back(id, 0);
            const TerrainSlot slot = slotNamed(tile.meaning);
            marked_[id] = slot;
            if (slot == kNoSlot)
                continue;
            tables_.shown[id] = {slot};
            (inSets.contains(id) ? markedInSets_ : plain_)[slot].emplace_back(id, 0);
        }
        for (const auto& [name, tiles] : named)
            tables_.named[name] = choicesOf(tiles);
    }

    /// Of two colours that stand for one terrain, the first counts, for their tiles would not join.
    void addColours(const TerrainSet& set)
    {
        std::vector<TerrainSlot> meant{kNoSlot};
        std::vector<TerrainSlot>& slots = colourSlots_[&set] = meant;
        for (const std::string& colour : set.colours) {
            const auto told = explained_.find(plainName(colour));
            meant.push_back(told == explained_.end() ? slotNamed(colour) : told->second);
            slots.push_back(std::ranges::count(slots, meant.back()) > 0 ? kNoSlot : meant.back());
            if (told == explained_.end() && !slots_.contains(plainName(colour)) &&
                unknown_.insert(plainName(colour)).second)
                tables_.unknownColours.push_back(colour);
        }
        for (const auto& [id, colours] : set.tiles) {
            if (marked_.contains(id))
                continue;
            for (const int colour : mainColoursOf(colours, set.type))
                if (meant[colour] != kNoSlot)
                    tables_.shown[id].insert(meant[colour]);
            if (std::ranges::any_of(colours,
                                    [&](int colour) { return colour != 0 && meant[colour] == kNoSlot; }))
                tables_.decorations.insert(id);
        }
    }

    void noteChosen(const PatternTable& table)
    {
        std::vector<bool> isSeen(table.choices.size());
        for (const PatternTable::Entry& entry : table.entries) {
            if (isSeen[entry.choices])
                continue;
            isSeen[entry.choices] = true;
            for (const TileChoices::Option& option : table.choices[entry.choices].options)
                tables_.decorations.erase(option.id);
        }
    }

    bool shows(int id, TerrainSlot slot) const
    {
        const auto found = tables_.shown.find(id);
        return found != tables_.shown.end() && found->second.contains(slot);
    }

    /// Tiled keeps a tile without a colour in no set, so there the property has to tell.
    std::pair<Lone, TurnedTiles> loneTilesOf(const TerrainSet& set, int colour)
    {
        const TerrainSlot slot = slotOfColour(set, colour);
        std::map<Lone, TurnedTiles> found;
        for (const auto& [id, colours] : set.tiles) {
            if (placesOf(colours, colour) != 0 || (marked_.contains(id) && !shows(id, slot)))
                continue;
            const Lone how = shows(id, slot)            ? Lone::Marked
                             : colours == TileColours{} ? Lone::Bare
                                                        : Lone::OfOthers;
            if (how != Lone::OfOthers ||
                std::ranges::count(colours, colours[0]) == (set.type == TerrainSet::Type::Edge ? 4 : 8))
                found[how].emplace_back(id, 0);
        }
        if (!plain_[slot].empty())
            found[Lone::Plain] = plain_[slot];
        return found.empty() ? std::pair(Lone::OfOthers, TurnedTiles())
                             : std::pair(found.begin()->first, found.begin()->second);
    }

    /// Where several sets have a terrain, the one with most patterns draws it.
    void addJoined(const TerrainSet& set, int colour)
    {
        const TerrainSlot slot = slotOfColour(set, colour);
        const Joints all = set.type == TerrainSet::Type::Edge ? kSideJoints : kAllJoints;
        std::map<int, TurnedTiles> byJoints;
        bool bordersOthers = false;
        for (const auto& [id, colours] : set.tiles) {
            const Joints places = placesOf(colours, colour);
            if (places == 0)
                continue;
            if (shows(id, slot) || (!marked_.contains(id) && withoutLooseCorners(places) == places))
                for (const std::uint8_t flips : flips_)
                    byJoints[placesOf(flipped(colours, flips), colour)].emplace_back(id, flips);
            else
                bordersOthers = true;
        }
        // A colour that only surrounds another's tiles has no edges of its own.
        if (bordersOthers && byJoints.size() == 1 && byJoints.contains(all)) {
            plain_[slot].insert(plain_[slot].end(), byJoints[all].begin(), byJoints[all].end());
            return;
        }
        if (byJoints.empty())
            return;
        const auto [how, lone] = loneTilesOf(set, colour);
        if (!lone.empty())
            byJoints[0] = lone;
        if (byJoints.size() <= art(slot).joined.choices.size())
            return;
        art(slot).joined = joinedTableOf(byJoints, slot, all);
        art(slot).solid = art(slot).joined[kAllJoints];
        for (const auto& [id, flips] : how == Lone::Bare ? lone : TurnedTiles())
            tables_.shown[id].insert(slot);
    }

    PatternTable joinedTableOf(const std::map<int, TurnedTiles>& byJoints, TerrainSlot slot, Joints all) const
    {
        constexpr int kPerPlace = 8;
        PatternTable table;
        std::vector<int> patterns;
        std::vector<bool> isOwn;
        for (const auto& [joints, tiles] : byJoints) {
            patterns.push_back(joints);
            table.choices.push_back(choicesOf(tiles));
            const int id = tiles.front().first;
            isOwn.push_back(shows(id, slot) || !tables_.shown.contains(id));
        }
        for (unsigned wanted = 0; wanted <= kAllJoints; ++wanted)
            table.entries.push_back(nearestOf(patterns.size(), 1, [&](int index) {
                const unsigned wrong = (wanted & all) ^ static_cast<unsigned>(patterns[index]);
                return wrong == 0 ? 0
                                  : kPerPlace * std::popcount(wrong) + std::popcount(wrong & kSideJoints) +
                                        (isOwn[index] ? 0 : 100);
            }));
        return table;
    }

    /// Walls come last, so that nothing is drawn over them. A terrain belongs to the first set that has it.
    void addCornerLayers()
    {
        const auto isWallSlot = [&](TerrainSlot slot) {
            return slot != kNoSlot && isWall(art(slot).surface.terrain);
        };
        for (const bool ofWalls : {false, true})
            for (const TerrainSet& set : tileset_.sets)
                if (set.type == TerrainSet::Type::Corner && !set.tiles.empty() &&
                    std::ranges::any_of(colourSlots_[&set], isWallSlot) == ofWalls)
                    addCornerLayer(set);
        for (TerrainSlot slot = 0; slot < kTerrainSlots; ++slot)
            if (plain_[slot].empty())
                plain_[slot] = markedInSets_[slot];
    }

    void addCornerLayer(const TerrainSet& set)
    {
        std::set<int> used;
        for (const auto& [id, colours] : set.tiles)
            for (const int place : kCornerPlaces)
                used.insert(colours[place]);
        CornerLayer layer{.set = &set, .numberOfColour = {0}, .hasBareCorners = used.contains(0)};
        bool isNeeded = false;
        for (int colour = 1; colour <= std::ssize(set.colours); ++colour) {
            const TerrainSlot slot = slotOfColour(set, colour);
            const bool counts =
                slot != kNoSlot && used.contains(colour) && layer.terrains.size() <= kMaxCornerTerrains;
            layer.numberOfColour.push_back(counts ? static_cast<int>(layer.terrains.size()) : -1);
            if (!counts)
                continue;
            layer.terrains.push_back(slot);
            if (art(slot).joined.entries.empty() && art(slot).cornerLayer < 0) {
                art(slot).cornerLayer = static_cast<int>(tables_.cornerLayers.size());
                isNeeded = true;
            }
        }
        if (isNeeded)
            tables_.cornerLayers.push_back(std::move(layer));
    }

    /// A class comes before its kinds.
    void addFallbacks()
    {
        for (const TerrainSlot slot : {kRockSlot, slotOf({Terrain::Bedrock})}) {
            art(slot).drawnAs = art(slot).hasArt() ? slot : art(kRockSlot).drawnAs;
            art(slot).joinsAs = kRockSlot;
        }
        for (TerrainSlot slot = kFloorSlot; slot < kTerrainSlots; ++slot) {
            TerrainArt& own = art(slot);
            const TerrainArt& like = art(slotOf({own.surface.terrain}));
            const bool isStair = isStairs(own.surface.kind);
            own.drawnAs = own.hasArt() ? slot : isStair ? kNoSlot : like.drawnAs;
            own.joinsAs = own.surface.kind == kPlain || (own.hasArt() && !isStair) ? slot : like.joinsAs;
        }
    }

    /// A cell that the set has no colour for counts as its class, and else as floor or as bare.
    std::uint8_t numberIn(const CornerLayer& layer, const TerrainArt& cell)
    {
        const bool mayBeFloor = !isWall(cell.surface.terrain) || !layer.hasBareCorners;
        for (const TerrainSlot slot :
             {cell.drawnAs, cell.joinsAs, art(slotOf({cell.surface.terrain})).joinsAs,
              mayBeFloor ? kFloorSlot : kNoSlot})
            if (const auto found = std::ranges::find(layer.terrains, slot);
                slot != kNoSlot && found != layer.terrains.end())
                return static_cast<std::uint8_t>(found - layer.terrains.begin());
        return 0;
    }

    static constexpr int kWrongCorner = 16;

    /// Another colour will do for a bare corner, and floor for water sooner than rock.
    int cornerCost(const CornerLayer& layer, int wanted, int found)
    {
        const auto isWallNumber = [&](int number) {
            return number > 0 && isWall(art(layer.terrains[number]).surface.terrain);
        };
        if (wanted == found || (wanted == 0 && found < 0))
            return wanted == found ? 0 : 1;
        return kWrongCorner + (isWallNumber(wanted) == isWallNumber(found) ? 0 : 2);
    }

    void fillCornerLayer(CornerLayer& layer)
    {
        for (TerrainSlot slot = 0; slot < kTerrainSlots; ++slot)
            layer.numbers[slot] = numberIn(layer, art(slot));
        std::map<std::array<int, 4>, TurnedTiles> byCorners;
        for (const auto& [id, colours] : layer.set->tiles) {
            for (const std::uint8_t flips : flips_) {
                const TileColours turned = flipped(colours, flips);
                std::array<int, 4> corners{};
                std::ranges::transform(kCornerPlaces, corners.begin(),
                                       [&](int place) { return layer.numberOfColour[turned[place]]; });
                byCorners[corners].emplace_back(id, flips);
            }
        }
        std::vector<std::array<int, 4>> patterns;
        for (const auto& [corners, tiles] : byCorners) {
            patterns.push_back(corners);
            layer.tiles.choices.push_back(choicesOf(tiles));
        }
        const auto count = static_cast<int>(layer.terrains.size());
        for (int pattern = 0; pattern < count * count * count * count; ++pattern) {
            const std::array wanted{pattern / count / count / count, pattern / count / count % count,
                                    pattern / count % count, pattern % count};
            layer.tiles.entries.push_back(nearestOf(patterns.size(), kWrongCorner, [&](int index) {
                return std::inner_product(wanted.begin(), wanted.end(), patterns[index].begin(), 0,
                                          std::plus(),
                                          [&](int one, int other) { return cornerCost(layer, one, other); });
            }));
        }
        for (int number = 1; number < count; ++number)
            if (TerrainArt& own = art(layer.terrains[number]);
                own.cornerLayer == &layer - tables_.cornerLayers.data())
                own.solid = layer.tiles[layer.patternOf({number, number, number, number})];
    }

    const Tileset& tileset_;
    const Tileset::Tile usual_;
    std::vector<std::uint8_t> flips_;
    TilingTables tables_;
    std::map<std::string, TerrainSlot> slots_;     // kNoSlot for a shipped kind that is not in play.
    std::map<std::string, TerrainSlot> explained_; // Colours.
    std::set<std::string> unknown_;
    std::map<const TerrainSet*, std::vector<TerrainSlot>> colourSlots_;
    std::map<int, TerrainSlot> marked_; // The tiles that have the property.
    std::array<TurnedTiles, kTerrainSlots> plain_;
    std::array<TurnedTiles, kTerrainSlots> markedInSets_;
};

} // namespace

TileColours flipped(TileColours colours, std::uint8_t flips)
{
    for (const auto& [flag, axis] : {std::pair(ChosenTile::kSwapped, 6),
                                     {ChosenTile::kFlippedDown, 4},
                                     {ChosenTile::kFlippedAcross, 0}}) {
        const TileColours before = colours;
        for (int place = 0; (flips & flag) != 0 && place < 8; ++place)
            colours[place] = before[(axis - place) & 7];
    }
    return colours;
}

bool TileChoices::has(int id) const
{
    return std::ranges::count(options, id, &Option::id) > 0;
}

ChosenTile TileChoices::pick(std::uint64_t key) const
{
    if (options.empty())
        return {};
    const double drawn = static_cast<double>(key >> 11) * 0x1p-53 * options.back().upTo;
    const Option& option =
        *std::ranges::upper_bound(options.begin(), options.end() - 1, drawn, {}, &Option::upTo);
    return {option.id, option.flips};
}

std::string plainName(std::string_view name)
{
    std::string plain = folded(trimmed(name));
    std::ranges::replace_if(plain, [](char sign) { return sign == ' ' || sign == '-'; }, '_');
    return plain;
}

TilingTables tilingTablesOf(std::shared_ptr<const Tileset> tileset, const ColourMeanings& colours,
                            const TerrainSigns& kinds)
{
    return TableMaker(std::move(tileset), colours, kinds).make();
}

} // namespace warren
