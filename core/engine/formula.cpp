#include "core/engine/formula.h"

#include "core/engine/compiler.h"
#include "core/engine/senses.h"

namespace warren {
namespace {

using Op = Term::Op;

/// What is known of the one that a name is asked of.
struct Holder {
    Point cell;
    const Value* values = nullptr;
    Energy energy = 0;
    Tick bornAt = 0;
};

[[gnu::always_inline]] inline Number read(const Engine& engine, Variable::Kind kind, Number value,
                                          const Holder& holder)
{
    using Kind = Variable::Kind;
    switch (kind) {
    case Kind::Column: return holder.values[value];
    case Kind::Shared: return (*engine.sharedNumbers)[value].value;
    case Kind::Field: return engine.fields[value].amounts().valueOr(holder.cell, 0) * kFieldUnit;
    case Kind::Energy: return holder.energy * (kOne / kEnergyUnit);
    case Kind::Age: return (engine.now - Number{holder.bornAt}) * kOne;
    case Kind::Tick: return engine.now * kOne;
    default: return value;
    }
}

} // namespace

Formula::Formula(const Operand& operand, Compiler& compiler)
    : operand_(&operand), readsPast_(compiler.readsPast())
{
    compile(*compiler.engine().design, compiler.population().species);
    std::vector<Step> counts;
    counts.reserve(operand.counts.size());
    for (const Clause& count : operand.counts)
        counts.push_back({.within = count.within, .matcher = compiler.matcher(count.things, Access::Area)});
    counts_ = std::make_shared<std::vector<Step>>(std::move(counts));
}

Formula::Formula(const Operand& operand, const Design& design) : operand_(&operand)
{
    compile(design, nullptr);
}

Formula::Source Formula::sourceOf(std::string_view name, const Design& design, const Species* species)
{
    const Variable variable = variableNamed(name, design, species);
    return {variable.kind, variable.kind == Variable::Kind::Constant ? variable.most
                           : variable.kind == Variable::Kind::Column
                               ? static_cast<Number>(species->column(variable.column))
                               : variable.index};
}

void Formula::compile(const Design& design, const Species* species)
{
    Number counts = 0;
    for (const Term& term : operand_->expression.terms) {
        Source& source = instructions_.emplace_back(Instruction{term.op, {.value = term.value}}).source;
        if (term.op == Op::Own) {
            source = sourceOf(term.name.text, design, species);
        } else if (term.op == Op::Count) {
            source.value = counts++;
        } else if (term.op == Op::OfTarget) {
            source.value = std::ssize(ofTargets_);
            std::vector<Source>& sources = ofTargets_.emplace_back();
            for (const Species& other : design.species)
                sources.push_back(sourceOf(term.name.text, design, &other));
            sources.push_back(sourceOf(term.name.text, design, nullptr));
        }
    }
}

template <class Read>
[[gnu::always_inline]] inline Number Formula::evaluate(Read readTerm) const
{
    // Each level of brackets can leave a sum, a product, a minus and a first argument waiting.
    std::array<Number, 4 * (kDeepestExpression + 2)> waiting; // NOLINT(*-member-init)
    Number* next = waiting.data();
    Number last = 0;
    for (const Instruction& instruction : instructions_) {
        if (instruction.op < Op::Count) {
            *next++ = last;
            last = instruction.op == Op::Constant ? instruction.source.value : readTerm(instruction, 0);
        } else if (instruction.op == Op::Count) {
            last = readTerm(instruction, last);
        } else {
            last = resultOf(instruction.op, instruction.op == Op::Abs ? last : *--next, last);
        }
    }
    const Number bounded = std::clamp(last, operand_->least, operand_->most);
    return operand_->step == 1      ? bounded
           : operand_->step == kOne ? roundedQuotient(bounded, kOne)
                                    : roundedQuotient(bounded, kOne / kEnergyUnit);
}

Number Formula::of(const Turn& turn, const Subject& subject) const
{
    return evaluate([&](const Instruction& instruction, Number reach) -> Number {
        const auto [kind, value] = instruction.source;
        if (instruction.op == Op::Own)
            return read(turn.engine, kind, value,
                        {turn.self->cell, kind == Variable::Kind::Column ? turn.values() : nullptr,
                         turn.self->energy, turn.self->bornAt});
        if (instruction.op == Op::OfTarget)
            return ofTarget(
                turn, operand_->isUnderWhere ? subject : Subject{.cell = turn.target, .who = turn.quarry},
                ofTargets_[value]);
        const Step& count = (*counts_)[value];
        const auto within =
            static_cast<int>(roundedQuotient(std::clamp<Number>(reach, 0, count.within * kOne), kOne));
        return countWithin(turn, count.matcher, subject.cell, within, kMostCounted) * kOne;
    });
}

Number Formula::ofTarget(const Turn& turn, const Subject& subject, const std::vector<Source>& sources) const
{
    const Engine& engine = turn.engine;
    Holder holder{turn.cells.pointOf(subject.cell)};
    Source source = sources.back();
    if (subject.who) {
        const Creature& creature = engine.creatureAt(subject.who);
        holder = {holder.cell, engine.valuesOf(subject.who), creature.energy, creature.bornAt};
        source = sources[subject.who.species];
    } else if (const Plant plant = turn.targetPlant && !operand_->isUnderWhere
                                       ? *turn.targetPlant
                                       : plantOn(engine, holder.cell, readsPast_);
               plant.species != kNoSpecies) {
        holder = {holder.cell, plant.values, 0, plant.bornAt};
        source = sources[plant.species];
    }
    return read(engine, source.kind, source.value, holder);
}

Number Formula::of(const Engine& engine, Point cell) const
{
    return evaluate([&](const Instruction& instruction, Number /*reach*/) {
        return read(engine, instruction.source.kind, instruction.source.value, {cell});
    });
}

} // namespace warren
