// The part of the compiler that works out how to look for things, and hands out classes and boards.
#include "core/engine/compiler.h"

#include "core/language/reading/reach.h"

namespace warren {
namespace {

bool hasInvisibleState(const Species& species)
{
    return !std::ranges::all_of(species.states, &SpeciesState::visible);
}

} // namespace

Matcher Compiler::matcher(const Things& things, unsigned reads)
{
    Matcher matcher{.things = things,
                    .readsPast = readsPast_ && (reads & Access::Occupants) == 0 && engine_.plants};
    if ((reads & (Access::Cells | Access::Area | Access::Occupants)) == 0)
        return matcher;
    const Species& species = *population_->species;
    Things& sought = matcher.things;
    if ((reads & Access::Sight) != 0) {
        const auto isInvisible = [&](SpeciesId other) { return engine_.populations[other].visibleIn.none(); };
        for (const SpeciesId plant : sought.flora) {
            sought.plants[plant] = !isInvisible(plant);
            if (const Population& others = engine_.populations[plant]; hasInvisibleState(*others.species))
                sought.states.try_emplace(plant, others.visibleIn).first->second &= others.visibleIn;
        }
        std::erase_if(sought.flora, isInvisible);
        std::erase_if(sought.fauna, isInvisible);
    }
    sought.unripePlants[kNoSpecies] = true;
    if (sought.plants[kNoSpecies] && !engine_.plants)
        sought.grounds = kAnyGround;
    const bool outsideWouldMatch = (species.passes & groundOf(Terrain::Bedrock)) != 0;
    if (sought.free && species.kind == Kind::Creature && !species.solid && !outsideWouldMatch) {
        sought.free = false;
        sought.grounds |= species.passes;
    }
    matcher.groundOnly = !sought.free && sought.kinds == 0 && (sought.plants.none() || !engine_.plants) &&
                         sought.fauna.empty() && !sought.hasMarks();
    for (const SpeciesId creature : sought.fauna) {
        engine_.keepListed(creature);
        looksForItself_ |= creature == population_->id;
        inHabitats_[creature] = inHabitats_[creature] || !rule_;
    }
    addClasses(matcher, reads);
    if ((reads & Access::Area) != 0)
        addBoards(matcher, reads);
    return matcher;
}

void Compiler::addClasses(Matcher& matcher, unsigned reads)
{
    const Things& things = matcher.things;
    ClassMask& mask = matcher.mask;
    mask.any = things.grounds | (things.plants[kNoSpecies] ? kBare : 0);
    if (things.free)
        mask = {mask.any, population_->room.room,
                population_->room.blocked | (population_->isPlant() ? kPlanted : 0)};
    matcher.doubtful =
        (things.hasMarks() ? kMarked : 0) | (engine_.speedups.classes && things.kinds == 0 ? 0 : kAnyGround);
    if (!things.flora.empty()) {
        const auto isInStates = [&](SpeciesId plant) { return things.states.contains(plant); };
        const Classes bit =
            matcher.readsPast || std::ranges::any_of(things.flora, isInStates) ? 0 : classOfPlants(things);
        mask.any |= bit;
        matcher.doubtful |= bit == 0 ? kPlanted : 0;
        matcher.plants = bit == 0 ? kPlanted : bit;
    }
    if (matcher.readsPast && (things.plants.any() || things.free))
        matcher.doubtful |= kAnyGround;
    for (const SpeciesId creature : things.fauna) {
        Population& others = engine_.populations[creature];
        if (others.classes == 0 && (reads & (Access::Cells | Access::Area)) != 0 && getsClasses_)
            others.classes = engine_.cells.newClass();
        mask.any |= others.classes;
        matcher.doubtful |= things.states.contains(creature) ? others.classes : 0;
        matcher.doubtful |= others.classes == 0                       ? kAnyGround
                            : &others == population_ && !others.solid ? kOwnCell
                                                                      : 0;
    }
}

Classes Compiler::classOfPlants(const Things& things)
{
    const SpeciesSet living = ~SpeciesSet().set(kNoSpecies);
    PlantClass wanted{things.plants & living, things.unripePlants & living};
    for (const PlantClass& known : plantClasses_)
        if (known.plants == wanted.plants && known.unripePlants == wanted.unripePlants)
            return known.bit;
    wanted.bit = getsClasses_ ? engine_.cells.newClass() : 0;
    if (wanted.bit == 0)
        return 0;
    engine_.plantClasses |= wanted.bit;
    for (const SpeciesId plant : things.flora) {
        Population& population = engine_.populations[plant];
        (things.unripePlants[plant] ? population.classes : population.ripeClasses) |= wanted.bit;
    }
    return plantClasses_.emplace_back(wanted).bit;
}

void Compiler::addBoards(Matcher& matcher, unsigned reads) const
{
    const Things& things = matcher.things;
    if (things.plants[kNoSpecies] || things.kinds != 0 || !engine_.speedups.boards) {
        matcher.boards = {&engine_.cells.boardOf(kAnyGround)};
        matcher.exact = false;
        return;
    }
    if (const Grounds grounds = things.grounds | matcher.mask.room; grounds != 0)
        matcher.boards.push_back(&engine_.cells.boardOf(grounds));
    matcher.exact = !things.free && !things.hasMarks() && things.states.empty();
    if (things.hasMarks())
        matcher.boards.push_back(&engine_.marked);
    for (const SpeciesId plant : things.flora) {
        const Population& others = engine_.populations[plant];
        matcher.boards.push_back(matcher.readsPast ? &others.pastBoard : &others.board);
        matcher.exact &= things.unripePlants[plant] || engine_.design->species[plant].regrow.max == 0;
    }
    for (const SpeciesId creature : things.fauna) {
        Population& others = engine_.populations[creature];
        const bool mayBeHidden =
            (reads & Access::Sight) != 0 &&
            ((writesOf(*others.species) & Access::Sight) != 0 || hasInvisibleState(*others.species));
        Bitboard& board = mayBeHidden ? others.shown : others.board;
        if (board.empty())
            board = Bitboard(engine_.world.size());
        matcher.boards.push_back(&board);
    }
    if (matcher.boards.empty())
        matcher.boards.push_back(&engine_.cells.boardOf(0));
}

} // namespace warren
