#include "core/language/word.h"

#include <algorithm>

namespace warren {

const Word* wordNamed(std::string_view name, Type type)
{
    const auto words = wordsOf(type);
    const auto found = std::ranges::find(words, name, &Word::name);
    return found == words.end() ? nullptr : &*found;
}

const Word* wordOf(const Node& node, Type type)
{
    if (!node.isMap())
        return wordNamed(node.text, type);
    for (const Node& item : node.items)
        if (const Word* word = wordNamed(item.key, type))
            return word;
    return nullptr;
}

Offset offsetOf(Home home)
{
    return {home == Home::Ahead ? 1 : 0, 0};
}

Aim aimOf(const Clause& action, const Rule& rule, const Design& design)
{
    const auto at = [](Offset offset) {
        return Aim{offset == Offset{} ? Aim::Kind::InPlace : Aim::Kind::Offset, offset};
    };
    if (action.at)
        return at(*action.at);
    if (rule.target)
        return {Aim::Kind::Target};
    if (action.word->home == Home::Birthplace && design.species[action.species].solid)
        return {Aim::Kind::FreeSide};
    return at(offsetOf(action.word->home));
}

int radiusOf(const Clause& clause, const Design& design)
{
    return clause.word->radius ? clause.word->radius(clause, design) : clause.within;
}

bool varies(const Clause& clause)
{
    return std::ranges::any_of(clause.operands,
                               [](const Varying& operand) { return operand && !operand->isBare; });
}

unsigned readsOf(const Clause& test)
{
    unsigned reads = test.word->reads;
    for (const Varying& operand : test.operands)
        reads |= operand ? operand->reads : 0;
    for (const Clause& inner : test.clauses)
        reads |= readsOf(inner);
    return reads;
}

unsigned writesOf(const Rule& rule)
{
    unsigned writes = 0;
    for (const Clause& action : rule.actions)
        writes |= action.word->writes;
    return writes;
}

unsigned writesOf(const Species& species)
{
    unsigned writes = 0;
    for (const Rule& rule : species.rules)
        writes |= rule.disabled ? 0 : writesOf(rule);
    return writes;
}

int habitatReachOf(const Design& design, SpeciesId plant)
{
    if (plant == kNoSpecies)
        return std::ranges::max_element(design.species, {}, &Species::habitatReach)->habitatReach;
    return design.species[plant].kind == Kind::Plant ? design.species[plant].habitatReach : 0;
}

} // namespace warren
