#include "core/sim/traffic.h"

namespace warren {
namespace {

enum Layer : unsigned {
    kTerrainLayer = 1,
    kPlantLayer = 2,
    kMarkLayer = 4,
    kOthersLayer = 8, // Where other species' creatures are.
    kHerdLayer = 16,  // The order in which its own are born.
    kEveryLayer = 31,
};

struct Traffic {
    unsigned reads = 0;
    unsigned writes = 0;
};

unsigned layersOf(const Matcher& things)
{
    return (things.grounds != 0 || things.free ? kTerrainLayer : 0U) |
           (things.seesPlants ? kPlantLayer : 0U) |
           ((things.ownMarks | things.foreignMarks) != 0 ? kMarkLayer : 0U) |
           (things.fauna.empty() ? 0U : kOthersLayer);
}

unsigned readsOf(const Step& step)
{
    unsigned reads = layersOf(step.things);
    reads |= step.op == Op::Seen ? kTerrainLayer : 0U;
    reads |= step.op == Op::Age ? kPlantLayer : 0U; // A target's age may be a plant's.
    for (const Step& test : step.tests)
        reads |= readsOf(test);
    for (const Stencil::Cell& cell : step.stencil.cells)
        reads |= layersOf(cell.things);
    return reads;
}

/// A word that is not named here is taken to touch everything, which is slower and never wrong.
Traffic trafficOf(const Step& action, SpeciesId species)
{
    switch (action.op) {
    case Op::Turn:
    case Op::Hide:
    case Op::Reset:
    case Op::Gain:
    case Op::Wait:
    case Op::Die: return {};
    case Op::Move:
    case Op::Approach:
    case Op::Flee: return {kTerrainLayer};
    case Op::Mark: return {0, kMarkLayer};
    case Op::Eat: return {0, layersOf(action.things) | (action.aim == Aim::Target ? kOthersLayer : 0U)};
    case Op::Breed: return {kTerrainLayer, action.species == species ? kHerdLayer : kOthersLayer};
    default: return {0, kEveryLayer};
    }
}

} // namespace

bool stepsAreIndependent(const Program& program, SpeciesId species)
{
    Traffic earlier;
    bool independent = true;
    const auto add = [&](Traffic step) {
        independent &=
            (step.writes & (earlier.reads | earlier.writes)) == 0 && (step.reads & earlier.writes) == 0;
        earlier = {earlier.reads | step.reads, earlier.writes | step.writes};
    };
    for (const CompiledRule& rule : program.rules) {
        for (const Step& test : rule.tests)
            add({readsOf(test)});
        if (rule.target)
            add({readsOf(*rule.target)});
        for (const Step& action : rule.actions)
            add(trafficOf(action, species));
    }
    return independent;
}

} // namespace warren
