// The words of memories, states and fields.
#include "core/words/parts.h"

namespace warren {
namespace {

constexpr int kNoField = -1;

int fieldOf(const Clause& clause, const Design& design)
{
    const auto field = std::ranges::find(design.fields, clause.name, &Field::name);
    return field == design.fields.end() ? kNoField : static_cast<int>(field - design.fields.begin());
}

bool hasValue(const Turn& turn, const Step& test, const Subject& subject)
{
    const Number value = test.formula(Slot::Amount)->of(turn, subject);
    const Formula* min = test.formula(Slot::Min);
    const Formula* max = test.formula(Slot::Max);
    return (!min || value >= min->of(turn, subject)) && (!max || value <= max->of(turn, subject));
}

void finishValue(Clause& clause, const Node& node, const Design& /*design*/)
{
    const Varying& min = clause.operands[static_cast<std::size_t>(Slot::Min)];
    const Varying& max = clause.operands[static_cast<std::size_t>(Slot::Max)];
    if (!min && !max)
        node.fail("'value' needs a min, a max or both");
    if (min && max && min->expression.isKnown && max->expression.isKnown &&
        min->expression.least > max->expression.most)
        node.fail("its min is above its max");
}

bool isInState(const Turn& turn, const Step& test, const Subject& subject)
{
    if (subject.creature)
        return subject.creature->state == test.clause->kind;
    const Plant plant = plantOn(turn.engine, turn.cells.pointOf(subject.cell), test.matcher.readsPast);
    return plant.species != kNoSpecies && plant.state == test.clause->kind;
}

/// A plant that has become another still takes its numbers along at the end of the turn.
bool livesOn(const Turn& turn, const Step& step, Plan& plan)
{
    return !turn.population.isPlant() || turn.becomes != kNoSpecies || stillStands(turn, step, plan);
}

void enterState(Turn& turn, const Step& step, const Plan& /*plan*/)
{
    turn.self->state = static_cast<StateId>(step.clause->kind);
    if (!turn.population.isPlant() && isInView(turn.population, *turn.self))
        show(turn.population, turn.cell);
}

/// Its `amount` is the field, if it is about one.
void prepareVariable(Step& step, Compiler& compiler)
{
    step.amount = fieldOf(*step.clause, *compiler.engine().design);
    step.column = static_cast<int>(compiler.population().species->column(memoryColumn(step.clause->name)));
}

void finishAssignment(Clause& clause, const Node& node, const Design& design)
{
    if (clause.at && std::ranges::count(design.species[clause.owner].memory, clause.name, &Memory::name) > 0)
        node["at"].failAtKey("only a field has a cell; a memory is always its own");
}

bool canAssign(const Turn& turn, const Step& step, Plan& plan)
{
    if (step.amount != kNoField)
        return (turn.cells[plan.cell] & kOutside) == 0;
    return livesOn(turn, step, plan);
}

template <bool adds>
void assign(Turn& turn, const Step& step, const Plan& plan)
{
    const Number amount = step.formula(Slot::Amount)->of(turn, turn.subject());
    if (step.amount == kNoField)
        turn.value(step) = adds ? sumOf(turn.value(step), amount) : amount;
    else if (adds)
        turn.engine.fields[step.amount].add(plan.point, amount);
    else
        turn.engine.fields[step.amount].set(plan.point, amount);
}

template <bool adds>
constexpr Meaning kAssigning{.writes = Access::Self,
                             .finish = finishAssignment,
                             .prepare = prepareVariable,
                             .action = kAction<canAssign, assign<adds>>};

/// The cell with the most of `sign` times a field.
template <int sign>
bool findExtreme(Turn& turn, const Step& step)
{
    const Grid<std::int32_t>& amounts = turn.engine.fields[step.amount].amounts();
    const Point centre = turn.self->cell;
    Random random = turn.random(step);
    std::int64_t best = INT64_MIN;
    int ties = 0;
    for (int y = -step.within; y <= step.within; ++y) {
        for (int x = std::abs(y) - step.within; x <= step.within - std::abs(y); ++x) {
            const Point point = centre + Point{x, y};
            if (!amounts.contains(point) || point == centre || sign * amounts[point] < best)
                continue;
            const Cell cell = turn.cell + turn.cells.offsetOf({x, y});
            if (!passesAll(turn, step.tests, {cell, turn.orientation()}))
                continue;
            ties = sign * amounts[point] == best ? ties + 1 : 1;
            best = sign * amounts[point];
            if (ties == 1 || random.below(ties) == 0) {
                turn.target = cell;
                turn.quarry = {};
            }
        }
    }
    return ties > 0;
}

template <int sign>
constexpr Meaning kExtreme{
    .reads = Access::Luck, .prepare = prepareVariable, .target = kTarget<findExtreme<sign>>};

} // namespace

std::vector<Word> numberTests()
{
    return {
        {{"{value} is {min..max}",
          {Key("value", Type::Number,
               "Compares a memory, a field or any other number. It is usually an expression.")
               .needed("$tick"),
           Key("min", Type::Number, "The least. It needs this, max or both.").into(Slot::Min).suggest("1"),
           Key("max", Type::Number, "The most.").into(Slot::Max)}},
         {.finish = finishValue, .test = kTest<hasValue>}},
        {{"{its} state <is|is not> {state}", {Key("state", Type::State, "It is in this state.").needed()}},
         {.reads = Access::Self, .test = kTest<isInState>}},
    };
}

std::vector<Word> numberTargets()
{
    const Key within =
        radiusKey("within", 1, "In steps, by rows plus columns, whatever is in the way.").orElse("1");
    return {
        {{"the cell with the most {most} within {within step(s)}",
          {Key("most", Type::Field,
               "The cell nearby that has the most of this field. It has to pass where, and is never its own.")
               .needed(),
           within}},
         kExtreme<1>},
        {{"the cell with the least {least} within {within step(s)}",
          {Key("least", Type::Field,
               "The cell nearby that has the least of this field. Otherwise it is like most.")
               .needed(),
           within}},
         kExtreme<-1>},
    };
}

std::vector<Word> numberActions()
{
    const Key at = cellKey("at", "A field's cell, in place of the target or its own.");
    return {
        {{"set {set}[ {at}] to {to}",
          {Key("set", Type::Variable, "Sets its memory, or a field.").needed(),
           Key("to", Type::Number, "The new value.").needed("1"), at}},
         kAssigning<false>},
        {{"[take {-amount} from|add {amount} to|add 1 to] {add}[ {at}]",
          {Key("add", Type::Variable, "Adds to its memory, or to a field.").needed(),
           Key("amount", Type::Number, "How much. It may be negative.").orElse("1"), at}},
         kAssigning<true>},
        {{"change its state to {enter}", {Key("enter", Type::State, "Enters this state.").needed()}},
         {.writes = Access::Self, .action = kAction<livesOn, enterState>}},
    };
}

} // namespace warren
