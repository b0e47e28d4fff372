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

struct EditCheck {
    const Design& design;

    void operator()(const Change& change) const { std::visit(*this, change); }

    void operator()(const Release& release) const
    {
        constexpr Range kChances{0, kCertain};
        requireOfEdit(release.species < design.species.size(), "places an unknown species");
        requireOfEdit(Range{0, kMaxSide * kMaxSide}.contains(release.count) &&
                          kChances.contains(release.density) && kChances.contains(release.ripe),
                      "places an impossible number");
        requireOfEdit(Range{0, release.age.max}.contains(release.age.min) && release.age.max <= kMaxDuration,
                      "gives an impossible age");
        if (release.at)
            checkAreas({{Rect{release.at->x, release.at->y, 1, 1}}});
        if (release.area)
            checkAreas({{*release.area}});
    }

    void operator()(const Paint& paint) const
    {
        requireOfEdit(paint.brush <= Brush::Unlock, "paints with an unknown brush");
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

    void operator()(const DesignPtr& later) const
    {
        requireOfEdit(later != nullptr, "has no design");
        const auto keeps = [&](auto names) {
            return (later->roster.*names).size() >= (design.roster.*names).size();
        };
        requireOfEdit(keeps(&Roster::species) && keeps(&Roster::marks) && keeps(&Roster::activities) &&
                          keeps(&Roster::causes) && keeps(&Roster::states),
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
