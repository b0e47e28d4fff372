#include "core/dungeon/connecting.h"

#include "core/analysis/disjoint_sets.h"
#include "core/analysis/level_analysis.h"
#include "core/dungeon/furnishing.h"
#include "core/dungeon/tunnels.h"
#include "core/engine/life.h"
#include "core/io/text.h"
#include <fmt/format.h>

namespace warren {

namespace {

/// Two cells side by side, at which the tunnels from two regions meet.
struct Meeting {
    int length = 0;
    PackedPoint one;
    PackedPoint other;
};

/// The shortest first, and those of one length in a random order.
std::vector<Meeting> meetingsOf(const Tunnels& tunnels, Size size, Random& random)
{
    std::vector<Meeting> meetings;
    forEachCell(wholeOf(size), [&](Point cell) {
        for (const Point other : {cell + Point{1, 0}, cell + Point{0, 1}})
            if (tunnels.ownerOf(cell) != tunnels.ownerOf(other) && tunnels.ownerOf(cell) != kNoGroup &&
                tunnels.ownerOf(other) != kNoGroup)
                meetings.push_back({tunnels.lengthTo(cell) + tunnels.lengthTo(other), cell, other});
    });
    random.shuffle(std::span(meetings));
    std::ranges::stable_sort(meetings, {}, &Meeting::length);
    return meetings;
}

/// By Kruskal's algorithm.
void joinToLargest(Engine& engine, CellGroups regions, Random& random)
{
    if (regions.list.size() < 2)
        return;
    DisjointSets sets(regions.list.size());
    Tunnels tunnels(engine, std::move(regions.indexAt), Random(random.next()));
    std::vector<Meeting> tree;
    for (const Meeting& meeting : meetingsOf(tunnels, engine.world.size(), random))
        if (sets.join(tunnels.ownerOf(meeting.one), tunnels.ownerOf(meeting.other)))
            tree.push_back(meeting);
    const int home = sets.rootOf(regions.largest());
    for (const Meeting& meeting : tree) {
        if (sets.rootOf(tunnels.ownerOf(meeting.one)) == home) {
            tunnels.digTo(meeting.one);
            tunnels.digTo(meeting.other);
        }
    }
}

/// Without the insides of vaults, so that each entrance needs a way of its own.
CellSet openCellsAndEntrances(const World& world)
{
    CellSet cells = openCellsOf(world.terrain);
    const CellSet vaults = vaultCellsOf(world);
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        if (vaults[cell] && isWalledOff(world, cell))
            cells[cell] = 0;
    });
    return cells;
}

void warnOfUnreached(Engine& engine, const Place& place)
{
    constexpr std::size_t kMostNamed = 5;
    const CellGroups regions = regionsOf(engine.world.terrain);
    const int largest = regions.largest();
    std::vector<std::string> names;
    for (int index = 0; index < std::ssize(regions.list) && names.size() < kMostNamed; ++index) {
        if (index == largest)
            continue;
        const CellGroup& region = regions.list[index];
        const std::vector<Object>& objects = engine.world[kObjects];
        const auto vault = std::ranges::find_if(objects, [&](const Object& object) {
            return object.type == kVaultType && areaOf(object).contains(region.first);
        });
        names.push_back(
            fmt::format("{} at {},{}{}", counted(region.area, "cell"), region.first.x, region.first.y,
                        vault == objects.end() ? "" : fmt::format(" in the vault '{}'", (*vault)["name"])));
    }
    if (regions.list.size() > names.size() + 1)
        names.push_back("and " + counted(std::ssize(regions.list) - std::ssize(names) - 1, "more region"));
    if (!names.empty())
        engine.warn(place,
                    fmt::format("at tick {} 'connect' found no way round bedrock, gaps and locks to {}",
                                engine.now, fmt::join(names, "; ")));
}

} // namespace

void carryOut(Engine& engine, const Connection& connection)
{
    const World& world = engine.world;
    for (const Object& object : objectsOf(world, *engine.design))
        if ((object.type == kStartType || object.type == kExitType) && canTunnelThrough(world, object.cell) &&
            !isOpen(world.terrain[object.cell]))
            setTerrain(engine, engine.tallies(), object.cell, {Terrain::Floor});
    Random random = nextDraws(engine);
    joinToLargest(engine, groupsOf(openCellsAndEntrances(world)), random);
    joinToLargest(engine, regionsOf(world.terrain), random);
    warnOfUnreached(engine, connection.place);
}

} // namespace warren
