#include "core/sim/tests.h"
#include "core/sim/farm.h"

#include <algorithm>

namespace warren {
namespace {

bool countIsInRange(const Asker& asker, const Step& test, Point centre)
{
    if (test.flag) {
        int count = 0;
        for (const Point side : kSides)
            count += int{holds(asker, test.things, centre + side)};
        return test.range.contains(count);
    }
    if (test.things.groundOnly && test.within <= Ground::kNear)
        return test.range.contains(asker.engine.ground.countNear(test.things.grounds, centre, test.within));
    const int side = 2 * test.within + 1;
    const int enough = test.range.max >= side * side ? test.range.min : test.range.max + 1;
    return test.range.contains(countWithin(asker, test.things, centre, test.within, enough));
}

bool ageIsInRange(const Engine& engine, Range range, const Subject& subject)
{
    if (subject.creature)
        return range.contains(engine.now - subject.creature->bornAt);
    return engine.world.plants.valueOr(subject.cell, kNoSpecies) != kNoSpecies &&
           range.contains(engine.now - engine.world.plantBornAt[subject.cell]);
}

Variants variantsFitting(const Asker& asker, const Stencil& stencil, const Subject& subject,
                         Variants variants)
{
    const unsigned possible = stencil.gate[asker.engine.ground.openAround(subject.cell)];
    unsigned fitting = 0;
    forEachBit(variants, [&](int variant) {
        const Orientation orientation = orientationOf(subject.orientation, variant);
        if (((possible >> orientation) & 1) != 0)
            fitting |= unsigned{fits(asker, stencil, subject.cell, orientation)} << variant;
    });
    return static_cast<Variants>(fitting);
}

} // namespace

[[gnu::noinline]] bool passes(const Asker& asker, const Step& test, const Subject& subject)
{
    const Creature* creature = subject.creature;
    switch (test.op) {
    case Op::Chance:
        return Random(keyed(subject.key, test.salt) + subject.cell.y * kMaxSide + subject.cell.x)
            .happens(test.amount);
    case Op::Is: return holds(asker, test.things, subject.cell + test.steps[subject.orientation]);
    case Op::Count: return countIsInRange(asker, test, subject.cell + test.steps[subject.orientation]);
    case Op::Pattern:
        return test.variants == 1 ? fits(asker, test.stencil, subject.cell, subject.orientation)
                                  : variantsFitting(asker, test.stencil, subject, test.variants) != 0;
    case Op::Age: return ageIsInRange(asker.engine, test.range, subject);
    case Op::Energy: return creature && test.range.contains(creature->energy);
    case Op::Timer: return creature && test.range.contains(asker.engine.now - creature->timers[test.amount]);
    case Op::Carries:
        return creature && creature->carried != kNoSpecies && test.things.includes(creature->carried);
    case Op::Hidden: return creature && creature->has(Creature::Hidden);
    case Op::Gauge: return gaugeHolds(asker.engine, test, subject.cell);
    case Op::Not: return !passesAll(asker, test.tests, subject);
    case Op::Any:
        return std::ranges::any_of(test.tests, [&](const Step& one) { return passes(asker, one, subject); });
    default: return false; // Not a test.
    }
}

Variants variantsPassing(const Asker& asker, const Step& test, const Subject& subject, Variants variants)
{
    if (!test.oriented)
        return passes(asker, test, subject) ? variants : 0;
    if (test.op == Op::Pattern && test.variants == 1)
        return variantsFitting(asker, test.stencil, subject, variants);
    unsigned passing = 0;
    forEachBit(variants, [&](int variant) {
        const Subject turnedSubject{subject.cell, orientationOf(subject.orientation, variant),
                                    subject.creature, subject.key};
        passing |= unsigned{passes(asker, test, turnedSubject)} << variant;
    });
    return static_cast<Variants>(passing);
}

bool suits(const Engine& engine, const Population& population, Point cell)
{
    if (!engine.world.size().contains(cell) || (engine.ground[cell] & population.species->passes) == 0)
        return false;
    if (population.program.habitat.empty())
        return true;
    const Creature newcomer{.bornAt = engine.now, .cell = cell};
    return passesAll({engine, population, newcomer}, population.program.habitat, {cell, 0, &newcomer});
}

} // namespace warren
