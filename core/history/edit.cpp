#include "core/history/edit.h"

#include "core/io/input_error.h"
#include "core/language/client.h"

#include <algorithm>

namespace warren {
namespace {

/// A drag may leave the level, but not so far that a sum of coordinates could overflow.
constexpr Range kCoordinates{-(1 << 24), 1 << 24};

void requireOfEdit(bool holds, const char* otherwise)
{
    if (!holds)
        throw InputError(std::string("an edit ") + otherwise);
}

void checkCell(std::optional<Point> cell)
{
    if (cell)
        checkAreas({{Rect{cell->x, cell->y, 1, 1}}});
}

struct EditCheck {
    const Design& design;

    void operator()(const Change& change) const
    {
        requireOfEdit(Range{0, design.scenario.floorCount()}.contains(floorOf(change)),
                      "is made on an unknown floor");
        std::visit(*this, change);
    }

    void operator()(const Release& release) const
    {
        constexpr Range kChances{0, kCertain};
        requireOfEdit(release.species < design.species.size(), "places an unknown species");
        requireOfEdit(Range{0, kMaxSide * kMaxSide}.contains(release.count) &&
                          kChances.contains(release.density) && kChances.contains(release.ripe),
                      "places an impossible number");
        requireOfEdit(Range{0, release.age.max}.contains(release.age.min) && release.age.max <= kMaxDuration,
                      "gives an impossible age");
        checkCell(release.at);
        if (release.area)
            checkAreas({{*release.area}});
    }

    void operator()(const Paint& paint) const
    {
        requireOfEdit(paint.brush <= Brush::Gap && paint.kind < design.terrains.size() &&
                          !isStairs(paint.kind),
                      "paints with an unknown brush");
        checkAreas(paint.areas);
    }

    void operator()(const Removal& removal) const { checkAreas(removal.areas); }

    void operator()(const Assignment& assignment) const
    {
        requireOfEdit(std::ranges::count(design.fields, assignment.name, &Field::name) > 0 &&
                          assignment.amount >= -kMaxNumber && assignment.amount <= kMaxNumber,
                      "paints an unknown field, or an impossible amount");
        checkAreas(assignment.areas);
    }

    void operator()(const ObjectPlacement& placement) const
    {
        requireOfEdit(isSound(placement.object) && Range{0, kMaxObjects}.contains(placement.count) &&
                          Range{0, kMaxSide}.contains(placement.apart),
                      "places an impossible object");
        checkCell(placement.at);
        checkAreas(placement.areas);
    }

    void operator()(const ObjectRemoval& removal) const { checkAreas(removal.areas); }

    void operator()(const VaultPlacement& placement) const
    {
        requireOfEdit(!placement.names.empty() && Range{0, kMaxVaultCount}.contains(placement.count) &&
                          std::ranges::all_of(placement.names,
                                              [&](const auto& name) { return design.vaultNamed(name); }),
                      "puts in an unknown vault");
        checkCell(placement.at);
    }

    void operator()(const Connection& /*connection*/) const {}

    void operator()(const Stairs& stairs) const
    {
        requireOfEdit(std::max(stairs.floor, 1) < design.scenario.floorCount(),
                      "cannot make stairs down from the last floor");
        requireOfEdit(Range{1, kMaxStairsCount}.contains(stairs.count),
                      "makes an impossible number of stairs");
        checkCell(stairs.at);
    }

    void operator()(const Gates& gates) const
    {
        requireOfEdit(gates.names.size() <= kMaxGates &&
                          std::ranges::all_of(gates.names, [](const auto& name) { return isSound({name}); }),
                      "places impossible gates");
    }

    void operator()(const DesignPtr& later) const
    {
        requireOfEdit(later != nullptr, "has no design");
        requireOfEdit(later->scenario.floorCount() == design.scenario.floorCount(),
                      "cannot add or remove floors as the run goes; restart it");
        const auto keeps = [&](auto names) {
            return (later->roster.*names).size() >= (design.roster.*names).size();
        };
        requireOfEdit(keeps(&Roster::species) && keeps(&Roster::marks) && keeps(&Roster::activities) &&
                          keeps(&Roster::causes) && keeps(&Roster::states) && keeps(&Roster::terrains),
                      "brings a design that is not a revision of this one");
    }

    void operator()(Reseed) const {}

    void operator()(const ClientMove& move) const
    {
        requireOfEdit(move.client < clients().size() && clients()[move.client].checkMove,
                      "makes an unknown move");
        clients()[move.client].checkMove(move.stored, design);
    }
};

struct EditEffect {
    Simulation& simulation;

    void operator()(const Change& change) const { simulation.apply(change); }
    void operator()(const DesignPtr& design) const { simulation.adopt(design); }
    void operator()(Reseed reseed) const { simulation.reseed(reseed.seed); }
    void operator()(const ClientMove& move) const { simulation.apply(move); }
};

} // namespace

void checkAreas(std::span<const Rect> areas)
{
    constexpr Range kLengths{0, kCoordinates.max};
    for (const Rect& area : areas)
        requireOfEdit(kCoordinates.contains(area.x) && kCoordinates.contains(area.y) &&
                          kLengths.contains(area.width) && kLengths.contains(area.height),
                      "covers an impossible area");
}

void checkEdit(const Edit& edit, const Design& design)
{
    std::visit(EditCheck{design}, edit);
}

void applyEdit(Simulation& simulation, const Edit& edit)
{
    std::visit(EditEffect{simulation}, edit);
}

} // namespace warren
