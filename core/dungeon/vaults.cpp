#include "core/dungeon/vaults.h"

#include "core/analysis/level_analysis.h"
#include "core/dungeon/furnishing.h"
#include "core/dungeon/tunnels.h"
#include "core/engine/life.h"
#include "core/engine/release.h"
#include <climits>
#include <fmt/format.h>

namespace warren {

namespace {

/// A vault, turned and mirrored in one of eight ways.
struct Pose {
    const Vault* vault = nullptr;
    bool transposed = false;
    bool flipsX = false;
    bool flipsY = false;

    Size size() const { return transposed ? Size{vault->size.height, vault->size.width} : vault->size; }
    Rect boxAt(Point corner) const { return {corner.x, corner.y, size().width, size().height}; }
    Point placeOf(Point drawn) const
    {
        const Point cell = transposed ? Point{drawn.y, drawn.x} : drawn;
        return {flipsX ? size().width - 1 - cell.x : cell.x, flipsY ? size().height - 1 - cell.y : cell.y};
    }
};

enum class Obstacle : std::uint8_t { None, Creature, Object, Stairs, Lock, Bedrock };
constexpr std::array<std::string_view, 6> kObstacleNames{"",       "a creature", "an object",
                                                         "stairs", "a lock",     "bedrock or the edge"};

Grid<Obstacle> obstaclesOf(const Engine& engine)
{
    const World& world = engine.world;
    Grid<Obstacle> obstacles(world.size());
    forEachCreature(
        world, [&](SpeciesId, const Creature& creature) { obstacles[creature.cell] = Obstacle::Creature; });
    for (const Object& object : objectsOf(world, *engine.design))
        forEachCell(areaOf(object).within(world.size()),
                    [&](Point cell) { obstacles[cell] = Obstacle::Object; });
    for (const Point cell : engine.stairs)
        obstacles[cell] = Obstacle::Stairs;
    forEachCell(wholeOf(world.size()), [&](Point cell) {
        if (isLocked(world, cell) || world.terrain[cell] == Terrain::Bedrock)
            obstacles[cell] = isLocked(world, cell) ? Obstacle::Lock : Obstacle::Bedrock;
    });
    return obstacles;
}

/// The top left corners at which a box of one size fits.
struct Sites {
    Size size;
    CellSet fits;
    std::vector<PackedPoint> corners; // Some may no longer fit.
};

Sites sitesFor(Size size, const Grid<Obstacle>& obstacles)
{
    Sites sites{size, CellSet(obstacles.size())};
    const Rect needed = withMargin(wholeOf(size));
    std::vector<int> clearRows(
        obstacles.width()); // By column: how many rows up are clear for long enough to the left.
    int clearRun = 0;
    forEachCell(wholeOf(obstacles.size()), [&](Point cell) {
        clearRun = obstacles[cell] != Obstacle::None ? 0 : (cell.x == 0 ? 0 : clearRun) + 1;
        clearRows[cell.x] = clearRun >= needed.width ? clearRows[cell.x] + 1 : 0;
        if (clearRows[cell.x] >= needed.height)
            sites.fits[sites.corners.emplace_back(
                cell - Point{size.width + kVaultMargin - 1, size.height + kVaultMargin - 1})] = 1;
    });
    return sites;
}

class VaultPlacer {
public:
    VaultPlacer(Engine& engine, const VaultPlacement& placement)
        : engine_(engine), placement_(placement), random_(nextDraws(engine)), obstacles_(obstaclesOf(engine))
    {
        const World& world = engine.world;
        CellSet passable(world.size());
        forEachCell(wholeOf(world.size()), [&](Point cell) {
            passable[cell] = isOpen(world.terrain[cell]) || canTunnelThrough(world, cell);
        });
        const CellGroups parts = groupsOf(passable);
        const CellGroups regions = regionsOf(world.terrain);
        const int home =
            regions.list.empty() ? parts.largest() : parts.indexAt[regions.list[regions.largest()].first];
        connectable_ = cellsWhere(parts.indexAt, [&](int part) { return part == home; });
    }

    void run()
    {
        int placed = 0;
        while (placed < placement_.count && placeOne())
            ++placed;
        if (placed < placement_.count)
            engine_.warn(placement_.place,
                         fmt::format("{} at tick {}: {}",
                                     placed == 0
                                         ? fmt::format("the vault '{}' does not fit",
                                                       fmt::join(placement_.names, "' or '"))
                                         : fmt::format("only {} of {} vaults fit", placed, placement_.count),
                                     engine_.now, cause_));
        if (addObjects(engine_, std::move(objects_), placement_.place))
            for (const Release& release : releases_)
                carryOut(engine_, release);
    }

private:
    /// Every vault that it names, in every way, in a random order.
    std::vector<Pose> poses()
    {
        std::vector<Pose> poses;
        for (const std::string& name : placement_.names)
            if (const Vault* vault = engine_.design->vaultNamed(name))
                for (int way = 0; way < (placement_.asDrawn ? 1 : 8); ++way)
                    poses.push_back({vault, (way & 1) != 0, (way & 2) != 0, (way & 4) != 0});
        random_.shuffle(std::span(poses));
        return poses;
    }

    bool placeOne()
    {
        return std::ranges::any_of(poses(), [&](const Pose& pose) {
            const std::optional<Point> corner =
                placement_.at ? cornerAt(*placement_.at, pose) : freeCorner(pose);
            if (corner)
                build(pose, *corner);
            return corner.has_value();
        });
    }

    std::optional<Point> cornerAt(Point at, const Pose& pose)
    {
        const Point corner =
            placement_.isCentred ? at - Point{pose.size().width / 2, pose.size().height / 2} : at;
        std::pair worst{Obstacle::None, corner};
        forEachCell(withMargin(pose.boxAt(corner)), [&](Point cell) {
            if (const Obstacle obstacle = obstacles_.valueOr(cell, Obstacle::Bedrock); obstacle > worst.first)
                worst = {obstacle, cell};
        });
        cause_ = fmt::format("there is {} at {},{}, within {} cells of it",
                             kObstacleNames[static_cast<int>(worst.first)], worst.second.x, worst.second.y,
                             kVaultMargin);
        return worst.first == Obstacle::None ? std::optional(corner) : std::nullopt;
    }

    /// Lower is better: `connect` can get all round it, and it overwrites little of what has been dug.
    std::pair<int, int> harmOf(Rect box) const
    {
        std::pair harm{0, 0};
        forEachCell(withMargin(box), [&](Point cell) {
            harm.first += int{!connectable_[cell]};
            harm.second += int{box.contains(cell) && isOpen(engine_.world.terrain[cell])};
        });
        return harm;
    }

    /// The best of a few that are drawn at random, or of many while those are hard to get to.
    std::optional<Point> freeCorner(const Pose& pose)
    {
        constexpr int kFew = 12;
        constexpr int kMany = 400;
        auto sites = std::ranges::find(sites_, pose.size(), &Sites::size);
        if (sites == sites_.end())
            sites = sites_.insert(sites, sitesFor(pose.size(), obstacles_));
        std::optional<Point> best;
        std::pair least{INT_MAX, 0};
        for (int drawn = 0; drawn < (least.first == 0 ? kFew : kMany) && !sites->corners.empty();) {
            PackedPoint& corner = sites->corners[random_.below(static_cast<int>(sites->corners.size()))];
            if (!sites->fits[corner]) {
                corner = sites->corners.back();
                sites->corners.pop_back();
                continue;
            }
            ++drawn;
            if (const std::pair harm = harmOf(pose.boxAt(corner)); harm < least) {
                least = harm;
                best = corner;
            }
        }
        cause_ = fmt::format(
            "with its margin, '{}' needs {}x{} cells that hold no bedrock, lock, stairs, object or creature",
            pose.vault->name, pose.vault->size.width + 2 * kVaultMargin,
            pose.vault->size.height + 2 * kVaultMargin);
        return best;
    }

    void build(const Pose& pose, Point corner)
    {
        const Rect box = pose.boxAt(corner);
        objects_.push_back({std::string(kVaultType),
                            corner,
                            {{"name", pose.vault->name},
                             {"width", std::to_string(box.width), Property::Is::Number},
                             {"height", std::to_string(box.height), Property::Is::Number}}});
        for (const Vault::Cell& drawn : pose.vault->cells) {
            const Point cell = corner + pose.placeOf(drawn.place);
            setTerrain(engine_, engine_.tallies(), cell, drawn.surface);
            setLock(engine_, cell, Lock::AgainstDiggers);
            if (drawn.object)
                objects_.emplace_back(*drawn.object).cell = cell;
            if (drawn.release != kNoSpecies)
                releases_.push_back({.species = drawn.release,
                                     .count = 1,
                                     .at = cell,
                                     .area = box,
                                     .replacesPlants = true,
                                     .ignoresHabitat = true,
                                     .place = placement_.place});
        }
        forEachCell(box, [&](Point cell) { obstacles_[cell] = Obstacle::Lock; });
        for (Sites& sites : sites_) {
            const Rect lost =
                withMargin({box.x - sites.size.width + 1, box.y - sites.size.height + 1,
                            box.width + sites.size.width - 1, box.height + sites.size.height - 1});
            forEachCell(lost.within(obstacles_.size()), [&](Point cell) { sites.fits[cell] = 0; });
        }
    }

    Engine& engine_;
    const VaultPlacement& placement_;
    Random random_;
    Grid<Obstacle> obstacles_;
    CellSet connectable_;
    std::vector<Sites> sites_;
    std::vector<Object> objects_;
    std::vector<Release> releases_;
    std::string cause_ = "the design no longer has it"; // Of the last that did not fit.
};

} // namespace

void carryOut(Engine& engine, const VaultPlacement& placement)
{
    VaultPlacer(engine, placement).run();
}

} // namespace warren
