#include "core/language/reading/number_reading.h"

#include "core/language/word.h"

#include <fmt/format.h>

namespace warren {

NumberReader::NumberReader(Vocabulary& vocabulary, SpeciesId owner, bool open)
    : vocabulary_(vocabulary), owner_(owner),
      scope_{&vocabulary.design(), owner == kNoSpecies ? nullptr : &vocabulary.design().species[owner], open,
             true}
{
}

Varying NumberReader::varying(const Node& node, const Key& key, unsigned allowed)
{
    return varies(node, key, scope_) ? operand(node, key, allowed) : nullptr;
}

Varying NumberReader::operand(const Node& node, const Key& key, unsigned allowed)
{
    if (node.isEmpty())
        return nullptr;
    realOf(node, key, scope_);
    const bool isFree = key.unit == Unit::Real && key.min < 0;
    Operand operand{.expression = expressionOf(node, key.name, scope_),
                    .least = isFree ? -kMaxNumber : numberFrom(key.min),
                    .most = isFree ? kMaxNumber : numberFrom(key.max),
                    .step = stepOf(key.unit),
                    .isBare = key.unit == Unit::Real,
                    .isUnderWhere = (allowed & Reads::UnderWhere) != 0};
    for (const Term& term : operand.expression.terms)
        check(term, key, allowed, operand);
    return std::make_shared<const Operand>(std::move(operand));
}

std::array<Varying, 2> NumberReader::ends(const Node& node, const Key& key, unsigned allowed)
{
    return {varying(node.isMap() ? node["min"] : node, key, allowed),
            varying(node.isMap() ? node["max"] : node, key, allowed)};
}

void NumberReader::check(const Term& term, const Key& key, unsigned allowed, Operand& operand)
{
    const Design& design = vocabulary_.design();
    const Node& name = term.name;
    const auto need = [&](unsigned bit, unsigned access, std::string_view what) {
        if ((allowed & bit) == 0)
            name.fail(fmt::format("here '{}' cannot read {}", key.name, what));
        operand.reads |= access;
    };
    if (term.op >= Term::Op::Own && term.op <= Term::Op::Count)
        vocabulary_.spend(name);
    if (term.op == Term::Op::Count) {
        need(Reads::Counts, Access::Area, "a count");
        const Word* count = wordNamed("count", Type::Tests);
        operand.counts.push_back({.word = count,
                                  .place = name.place(),
                                  .owner = owner_,
                                  .things = vocabulary_.things(name, count->keys.front(), owner_),
                                  .within = static_cast<std::int32_t>(term.value)});
    } else if (term.op == Term::Op::OfTarget) {
        need(Reads::Target, Access::Self,
             "a target, since only 'where' and the actions of a rule that has one do");
        const auto hasIt = [&](const Species& other) {
            return variableNamed(name.text, design, &other).kind != Variable::Kind::Unknown;
        };
        if (!scope_.open && std::ranges::none_of(design.species, hasIt))
            vocabulary_.warn(
                {name.place(),
                 fmt::format("no species in play has a number '{}', so this is always 0", name.text)});
    } else if (term.op == Term::Op::Own) {
        using enum Variable::Kind;
        const Variable::Kind kind = variableNamed(name.text, design, scope_.species).kind;
        if (kind == Field)
            need(Reads::Field, Access::Cells, "a field");
        else if (kind != Shared && kind != Tick)
            need(Reads::Self, Access::Self, "an individual's own numbers");
    }
}

} // namespace warren
