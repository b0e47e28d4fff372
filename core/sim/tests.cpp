#include "core/sim/tests.h"
#include "core/sim/farm.h"

#include <algorithm>

namespace warren {
namespace {

Point placeOf(const Step& test, const Subject& subject)
{
    return Point(subject.cell) + test.steps[subject.orientation];
}

bool happens(const Asker& /*asker*/, const Step& test, const Subject& subject)
{
    return Random(keyed(subject.key, test.salt) + subject.cell.y * kMaxSide + subject.cell.x)
        .happens(test.amount);
}

[[gnu::flatten]] bool is(const Asker& asker, const Step& test, const Subject& subject)
{
    return holds(asker, test.things, placeOf(test, subject));
}

bool countOnSides(const Asker& asker, const Step& test, const Subject& subject)
{
    int count = 0;
    for (const Point side : kSides)
        count += int{holds(asker, test.things, placeOf(test, subject) + side)};
    return test.range.contains(count);
}

bool countNear(const Asker& asker, const Step& test, const Subject& subject)
{
    return test.range.contains(
        asker.engine.ground.countNear(test.things.grounds, placeOf(test, subject), test.within));
}

bool countFar(const Asker& asker, const Step& test, const Subject& subject)
{
    const int side = 2 * test.within + 1;
    const int enough = test.range.max >= side * side ? test.range.min : test.range.max + 1;
    return test.range.contains(countWithin(asker, test.things, placeOf(test, subject), test.within, enough));
}

bool age(const Asker& asker, const Step& test, const Subject& subject)
{
    const Engine& engine = asker.engine;
    if (subject.creature)
        return test.range.contains(engine.now - subject.creature->bornAt);
    return engine.world.plants.valueOr(subject.cell, kNoSpecies) != kNoSpecies &&
           test.range.contains(engine.now - engine.world.plantBornAt[subject.cell]);
}

bool energy(const Asker& /*asker*/, const Step& test, const Subject& subject)
{
    return subject.creature && test.range.contains(subject.creature->energy);
}

bool timer(const Asker& asker, const Step& test, const Subject& subject)
{
    return subject.creature && test.range.contains(asker.engine.now - subject.creature->timers[test.amount]);
}

bool carries(const Asker& /*asker*/, const Step& test, const Subject& subject)
{
    const Creature* creature = subject.creature;
    return creature && creature->carried != kNoSpecies && test.things.includes(creature->carried);
}

bool hidden(const Asker& /*asker*/, const Step& /*test*/, const Subject& subject)
{
    return subject.creature && subject.creature->has(Creature::Hidden);
}

bool gauge(const Asker& asker, const Step& test, const Subject& subject)
{
    return gaugeHolds(asker.engine, test, subject.cell);
}

bool notAll(const Asker& asker, const Step& test, const Subject& subject)
{
    return !passesAll(asker, test.tests, subject);
}

bool any(const Asker& asker, const Step& test, const Subject& subject)
{
    return std::ranges::any_of(test.tests, [&](const Step& one) { return one.passes(asker, one, subject); });
}

Variants variantsFitting(const Asker& asker, const Stencil& stencil, const Subject& subject,
                         Variants variants)
{
    const unsigned possible = stencil.gate[asker.engine.ground.ringAround(subject.cell).open()];
    unsigned fitting = 0;
    forEachBit(variants, [&](int variant) {
        const Orientation orientation = orientationOf(subject.orientation, variant);
        if (((possible >> orientation) & 1) != 0)
            fitting |= unsigned{fits(asker, stencil, subject.cell, orientation)} << variant;
    });
    return static_cast<Variants>(fitting);
}

bool pattern(const Asker& asker, const Step& test, const Subject& subject)
{
    return test.variants == 1 ? fits(asker, test.stencil, subject.cell, subject.orientation)
                              : variantsFitting(asker, test.stencil, subject, test.variants) != 0;
}

} // namespace

TestFunction testFunction(const Step& test)
{
    switch (test.op) {
    case Op::Chance: return happens;
    case Op::Is: return is;
    case Op::Count:
        if (test.flag)
            return countOnSides;
        return test.things.groundOnly && test.within <= Ground::kNear ? countNear : countFar;
    case Op::Pattern: return pattern;
    case Op::Age: return age;
    case Op::Energy: return energy;
    case Op::Timer: return timer;
    case Op::Carries: return carries;
    case Op::Hidden: return hidden;
    case Op::Gauge: return gauge;
    case Op::Not: return notAll;
    case Op::Any: return any;
    default: return nullptr;
    }
}

Variants variantsPassing(const Asker& asker, const Step& test, const Subject& subject, Variants variants)
{
    if (!test.oriented)
        return test.passes(asker, test, subject) ? variants : 0;
    if (test.op == Op::Pattern && test.variants == 1)
        return variantsFitting(asker, test.stencil, subject, variants);
    unsigned passing = 0;
    forEachBit(variants, [&](int variant) {
        const Subject turnedSubject{subject.cell, orientationOf(subject.orientation, variant),
                                    subject.creature, subject.key};
        passing |= unsigned{test.passes(asker, test, turnedSubject)} << variant;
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
