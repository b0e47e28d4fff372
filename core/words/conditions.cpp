// The tests.
#include "core/words/parts.h"

namespace warren {
namespace {

Cell placeOf(const Step& test, const Subject& subject)
{
    return subject.cell + test.offsets[subject.orientation];
}

bool happens(const Turn& turn, const Step& test, const Subject& subject)
{
    const Point cell = turn.cells.pointOf(subject.cell);
    return Random(keyed(turn.key, test.salt) + cell.y * kMaxSide + cell.x).happens(test.amount);
}

bool is(const Turn& turn, const Step& test, const Subject& subject)
{
    return holds(turn, test.matcher, placeOf(test, subject));
}

void prepareIs(Step& test, Compiler& /*compiler*/)
{
    const Offset at = test.clause->at.value_or(Offset{});
    const Classes possible = test.matcher.possible();
    if (test.matcher.groundOnly)
        test.demands = {{at, test.matcher.things.grounds}};
    if (at == Offset{})
        test.guard.here = possible;
    else if (std::abs(at.ahead) + std::abs(at.right) == 1 && (possible & kAnyGround) == 0)
        test.guard.beside = possible;
}

bool counts(const Turn& turn, const Step& test, const Subject& subject)
{
    const Cell centre = placeOf(test, subject);
    if (test.flag) {
        int count = 0;
        for (int side = 0; side < 4; ++side)
            count += int{holds(turn, test.matcher, turn.cells.beside(centre, side))};
        return test.range.contains(count);
    }
    const int enough = test.range.max >= kMostCounted ? test.range.min : test.range.max + 1;
    return test.range.contains(countWithin(turn, test.matcher, centre, test.within, enough));
}

void finishCount(Clause& clause, const Node& node, const Design& design)
{
    atLeastOneByDefault(clause, node, design);
    if (clause.flag && clause.within != 1)
        clause.warning = {node["within"].place(),
                          "'within' is passed over, since 'sides' counts only four cells"};
}

/// A count of a species or a mark that is not in play finds nothing.
void prepareCount(Step& test, Compiler& /*compiler*/)
{
    if (test.range.min > 0 && test.matcher.possible() == 0)
        test.guard.here = 0;
}

bool fits(const Turn& turn, const Stencil& stencil, Cell cell, Orientation orientation)
{
    for (const Stencil::Sign& sign : stencil.signs)
        if (!holds(turn, sign.matcher, cell + sign.offsets[orientation]))
            return false;
    return true;
}

Variants variantsFitting(const Turn& turn, const Stencil& stencil, const Subject& subject, Variants variants)
{
    const unsigned possible = stencil.byOpenRing[Ring(turn.cells, subject.cell).open];
    unsigned fitting = 0;
    forEachBit(variants, [&](int variant) {
        const Orientation orientation = orientationOf(subject.orientation, variant);
        if (((possible >> orientation) & 1) != 0)
            fitting |= unsigned{fits(turn, stencil, subject.cell, orientation)} << variant;
    });
    return static_cast<Variants>(fitting);
}

bool patternFits(const Turn& turn, const Step& test, const Subject& subject)
{
    const auto& stencil = test.ownAs<Stencil>();
    return stencil.variants == 1 ? fits(turn, stencil, subject.cell, subject.orientation)
                                 : variantsFitting(turn, stencil, subject, stencil.variants) != 0;
}

Variants patternFitsIn(const Turn& turn, const Step& test, const Subject& subject, Variants variants)
{
    const auto& stencil = test.ownAs<Stencil>();
    return stencil.variants == 1 ? variantsFitting(turn, stencil, subject, variants)
                                 : holdsInEach<patternFits>(turn, test, subject, variants);
}

void preparePattern(Step& test, Compiler& compiler)
{
    const Clause& clause = *test.clause;
    Stencil stencil{.variants = variantsOf(clause.rotate, clause.mirror)};
    std::vector<Demand> demands;
    for (const auto& [offset, things] : clause.pattern) {
        stencil.signs.push_back(
            {offset, compiler.engine().cells.offsetsOf(offset), compiler.matcher(things, Access::Cells)});
        const Matcher& matcher = stencil.signs.back().matcher;
        test.matcher.groundOnly &= matcher.groundOnly;
        if (matcher.groundOnly && compiler.engine().speedups.ringFilter)
            demands.push_back({offset, matcher.things.grounds});
    }
    stencil.byOpenRing = ringTableOf(demands, kOpenGround);
    if (stencil.variants == 1)
        test.demands = demands;
    test.oriented = true;
    test.own = std::make_shared<Stencil>(std::move(stencil));
}

bool hasAge(const Turn& turn, const Step& test, const Subject& subject)
{
    const Engine& engine = turn.engine;
    if (subject.creature)
        return test.range.contains(engine.now - subject.creature->bornAt);
    const Plant plant = plantOn(engine, turn.cells.pointOf(subject.cell), test.matcher.readsPast);
    return plant.species != kNoSpecies && test.range.contains(engine.now - plant.bornAt);
}

bool hasEnergy(const Turn& /*turn*/, const Step& test, const Subject& subject)
{
    return subject.creature && test.range.contains(subject.creature->energy);
}

void prepareEnergy(Step& test, Compiler& /*compiler*/)
{
    test.guard.energy = test.range;
    test.guardIsExact = true;
}

bool timerShows(const Turn& turn, const Step& test, const Subject& subject)
{
    const std::optional<Value> resetAt = turn.value(test, subject);
    return resetAt && test.range.contains(static_cast<Tick>(turn.engine.now - *resetAt));
}

bool carries(const Turn& turn, const Step& test, const Subject& subject)
{
    const Creature* creature = subject.creature;
    return creature && creature->carried != kNoSpecies && test.matcher.things.includes(creature->carried) &&
           test.matcher.things.matchesIn(creature->carried,
                                         turn.engine.populations[creature->carried].firstState);
}

bool isHidden(const Turn& /*turn*/, const Step& /*test*/, const Subject& subject)
{
    return subject.creature && subject.creature->has(Creature::Hidden);
}

bool notAll(const Turn& turn, const Step& test, const Subject& subject)
{
    return !passesAll(turn, test.tests, subject);
}

bool anyOne(const Turn& turn, const Step& test, const Subject& subject)
{
    for (const Step& one : test.tests)
        if (one.holds(turn, one, subject))
            return true;
    return false;
}

void needsTests(Clause& clause, const Node& node, const Design& /*design*/)
{
    if (clause.clauses.empty())
        node.fail("this needs at least one test inside it");
}

} // namespace

std::vector<Word> testWords()
{
    return {
        {{"a chance of {chance} <comes|does not come> up",
          {Key("chance", Type::Number, "Holds by chance. Under where, it is drawn once for each cell.")
               .chance()
               .needed("0.5")}},
         {.reads = Access::Luck, .test = kTest<happens>}},
        {{"{is content}",
          {Key("is", Type::Things,
               "A cell holds this terrain, plant, creature or mark. The one who asks never counts.")
               .needed("floor"),
           cellKey("at", "Another cell to look at.")}},
         {.reads = Access::Cells, .prepare = prepareIs, .test = kTest<is>}},
        {{"{count tally}",
          {Key("count", Type::Things,
               "Counts the cells nearby that hold one of these. They form a square, and it leaves itself "
               "out.")
               .needed("kin"),
           radiusKey("within", 0, "The square reaches this far from its centre.").orElse("1"),
           Key("min", Type::Number, "The fewest. It is 1 if neither limit is given.")
               .whole(0, kMostCounted)
               .into(Slot::Min),
           Key("max", Type::Number, "The most.").whole(0, kMostCounted).into(Slot::Max),
           cellKey("at", "Another cell to centre the square on."),
           Key("sides", Type::Flag, "Counts only the four cells beside the centre.")}},
         {.reads = Access::Area,
          .radius = [](const Clause& count, const Design&) { return count.flag ? 1 : count.within; },
          .finish = finishCount,
          .prepare = prepareCount,
          .test = kTest<counts>}},
        {{"a pattern[ or its mirror image{mirror}] <fits|does not fit>[ in any direction{rotate}]",
          {Key("pattern", Type::Pattern, "The cells around fit a pattern. As a test, it turns nobody.")
               .needed(R"("o\n@\n")"),
           ruleForm()["legend"],
           Key("rotate", Type::Flag, "Any of the four facings will do.").into(Slot::Rotate),
           Key("mirror", Type::Flag, "Its mirror image will do.").into(Slot::Mirror)}},
         {.reads = Access::Cells,
          .prepare = preparePattern,
          .test = {runStep<holdsOfSelf<patternFits>>, patternFits, patternFitsIn}}},
        {{"{it} is {age tick(s)} old",
          {Key("age", Type::Bounds, "How old it is, in ticks.").ticks().needed("{min: 100}")}},
         {.reads = Access::Self, .test = kTest<hasAge>}},
        {{"{its} energy is {energy}",
          {creatureKey("energy", Type::Bounds, "How much energy it has: whether it is hungry or full.")
               .energy()
               .needed("{min: 100}")}},
         {.reads = Access::Self, .prepare = prepareEnergy, .test = kTest<hasEnergy>}},
        {{"{its} {timer} timer [shows {min..max tick(s)}|runs]",
          {creatureKey("timer", Type::Timer,
                       "The ticks since this timer was reset. Until then, those since it appeared.")
               .needed("clock"),
           Key("min", Type::Number, "The fewest.").ticks().into(Slot::Min),
           Key("max", Type::Number, "The most.").ticks().into(Slot::Max)}},
         {.reads = Access::Self, .column = timerColumn, .test = kTest<timerShows>}},
        {{"{it} <carries|does not carry> {carries}",
          {creatureKey(
               "carries", Type::Life,
               "It carries one of these, ripe or not, or its seed. What is carried is in its first state.")
               .needed("anything")}},
         {.reads = Access::Self, .test = kTest<carries>}},
        {{"{it} <is|is not> hidden", {creatureKey("hidden", Type::Nothing, "It is hiding.")}},
         {.reads = Access::Self, .test = kTest<isHidden>}},
        {{"{not}", {Key("not", Type::Tests, "These tests do not all hold.").needed("[{is: door}]")}},
         {.negates = true, .finish = needsTests, .test = kTest<notAll>}},
        {{"{any}", {Key("any", Type::Tests, "At least one of these tests holds.").needed("[{is: door}]")}},
         {.finish = needsTests, .test = kTest<anyOne>}},
    };
}

} // namespace warren
