#include "core/language/reading/rule_reading.h"
#include "core/io/text.h"
#include "core/language/reading/terrain_reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace warren {
namespace {

constexpr unsigned kAboutItself = Reads::Field | Reads::Self | Reads::Counts;

std::int32_t& numberSlot(Clause& clause, Slot slot)
{
    switch (slot) {
    case Slot::Within: return clause.within;
    case Slot::Min: return clause.range.min;
    case Slot::Max: return clause.range.max;
    default: return clause.amount;
    }
}

bool& flagSlot(Clause& clause, Slot slot)
{
    return slot == Slot::Rotate ? clause.rotate : slot == Slot::Mirror ? clause.mirror : clause.flag;
}

/// One that varies is taken as far as it can go either way.
Offset farthestOf(Offset offset, const Clause& clause)
{
    for (const auto& [slot, steps] : {std::pair{Slot::Ahead, &offset.ahead}, {Slot::Right, &offset.right}})
        if (const Varying& operand = clause.operands[static_cast<std::size_t>(slot)])
            *steps = std::max({1, *steps,
                               static_cast<int>(-roundedQuotient(
                                   std::max(operand->expression.least, operand->least), kOne))});
    return offset;
}

} // namespace

RuleReader::RuleReader(Vocabulary& vocabulary, SpeciesId id, bool open)
    : vocabulary_(vocabulary), id_(id), kind_(vocabulary.design().species[id].kind),
      numbers_(vocabulary, id, open), scope_(numbers_.scope())
{
}

Rule RuleReader::rule(const SplicedRule& spliced)
{
    const Mapping mapping(*spliced.node, ruleForm(), scope_);
    mapping.checkKind(kind_);
    Rule rule;
    rule.name = mapping.text("name");
    rule.group = spliced.group;
    rule.place = spliced.node->place();
    rule.activity = static_cast<std::uint8_t>(vocabulary_.activity(mapping["activity"]));
    rule.disabled = mapping.flag("disabled") || spliced.disabled;
    rule.chance = mapping.number("chance");
    for (const Node* condition : spliced.conditions)
        std::ranges::move(clauses(*condition, Type::Tests, Subject::Itself), std::back_inserter(rule.tests));
    rule.testsOfUses = static_cast<int>(rule.tests.size());
    std::ranges::move(clauses(mapping["if"], Type::Tests, Subject::Itself), std::back_inserter(rule.tests));
    rule.pattern = pattern(mapping);
    rule.rotate = mapping.flag("rotate");
    rule.mirror = mapping.flag("mirror");
    if (mapping.has("target"))
        rule.target = clause(mapping["target"], Type::Target, Subject::Itself);
    rule.targetTests = clauses(mapping["where"], Type::Tests, Subject::Target);
    hasTarget_ = rule.target.has_value();
    rule.actions = clauses(mapping["do"], Type::Actions, Subject::Itself);
    hasTarget_ = false;
    rule.varyingChance = numbers_.varying(mapping["chance"], ruleForm()["chance"], kAboutItself);
    rule.varyingTakes = numbers_.varying(mapping["takes"], ruleForm()["takes"],
                                         kAboutItself | (rule.target ? unsigned{Reads::Target} : 0));
    rule.takes = mapping.number("takes");
    rule.continues = mapping.flag("continue");

    if (rule.actions.empty())
        mapping["do"].fail("a rule needs at least one action; wait does nothing");
    if (!rule.target && !rule.targetTests.empty())
        mapping["where"].failAtKey("'where' tests a target, and this rule has none; 'if' tests itself");
    for (const Clause& action : rule.actions)
        if (!rule.target && action.needsTarget)
            throw InputError(action.place, "this action needs a target, and the rule has none");
    for (std::size_t index = 1; index < rule.actions.size(); ++index)
        if ((rule.actions[index - 1].word->writes & Access::Life) != 0)
            vocabulary_.warn({rule.actions[index].place,
                              "this action is passed over, since the one before it ends the life"});
    if (mapping.has("legend") && !mapping.has("pattern"))
        vocabulary_.warn(
            {mapping["legend"].place(), "'legend' is passed over, since the rule has no 'pattern'"});
    if (rule.name.empty())
        rule.name = checkedWordOf(mapping["do"].each().front(), Type::Actions).name();
    return rule;
}

std::vector<Clause> RuleReader::habitat(const Node& node)
{
    return clauses(node, Type::Tests, Subject::Habitat);
}

std::vector<Clause> RuleReader::clauses(const Node& node, Type type, Subject subject)
{
    std::vector<Clause> list;
    for (const Node& item : node.each())
        list.push_back(clause(item, type, subject));
    return list;
}

Clause RuleReader::clause(const Node& node, Type type, Subject subject)
{
    vocabulary_.spend(node);
    const Word& word = checkedWordOf(node, type);
    const Mapping mapping(node, word, scope_);
    if (subject == Subject::Habitat && (word.reads & ~(Access::Cells | Access::Area)) != 0)
        node.fail(fmt::format("a habitat can test only its surroundings, not '{}'", word.name()));
    if (subject != Subject::Target || word.column)
        mapping.checkKind(kind_);
    Clause clause{
        .word = &word, .place = node.place(), .owner = id_, .testsTarget = subject == Subject::Target};
    for (const Key& key : word.keys)
        if (!mapping[key.name].isEmpty())
            fill(clause, mapping, key, subject);
    if (word.finish)
        word.finish(clause, node, vocabulary_.design());
    if (clause.warning)
        vocabulary_.warn(*clause.warning);
    if (clause.range.min > clause.range.max && !scope_.open && !varies(clause))
        node.fail("its min is above its max");
    return clause;
}

void RuleReader::fill(Clause& clause, const Mapping& mapping, const Key& key, Subject subject)
{
    const Node& value = mapping[key.name];
    fillOperands(clause, value, key, subject);
    switch (key.type) {
    case Type::Nothing: value.fail(fmt::format("'{}' stands alone, with no value", key.name));
    case Type::Flag: flagSlot(clause, key.slot) = mapping.flag(key.name); break;
    case Type::Choice: clause.amount = mapping.choice(key.name) + 1; break;
    case Type::Number:
        numberSlot(clause, key.slot) = key.unit == Unit::Real ? 0 : mapping.number(key.name);
        break;
    case Type::Range:
    case Type::Bounds: clause.range = mapping.range(key.name); break;
    case Type::Offset: clause.at = farthestOf(offsetOf(value, scope_), clause); break;
    case Type::State:
        clause.kind = vocabulary_.state(value, subject == Subject::Target || scope_.open ? kNoSpecies : id_,
                                        scope_.open);
        break;
    case Type::Field:
    case Type::Variable: clause.name = vocabulary_.variable(value, key, scope_); break;
    case Type::Things:
    case Type::Terrain:
    case Type::Life: clause.things = vocabulary_.things(value, key, id_); break;
    case Type::Species: clause.species = vocabulary_.species(value); break;
    case Type::Name: clause.name = composed(mapping.text(key.name)); break;
    case Type::Mark: clause.kind = vocabulary_.mark(value); break;
    case Type::Cause: clause.amount = vocabulary_.cause(value); break;
    case Type::Timer: clause.name = nameOf(value, key.name); break;
    case Type::Pattern: clause.pattern = pattern(mapping); break;
    case Type::Surface: clause.picture = {{{}, surfaceOf(value, vocabulary_.design())}}; break;
    case Type::Picture: clause.picture = pictureOf(value, mapping["legend"], vocabulary_.design()); break;
    case Type::Tests: clause.clauses = clauses(value, Type::Tests, subject); break;
    default: break;
    }
}

void RuleReader::fillOperands(Clause& clause, const Node& value, const Key& key, Subject subject)
{
    const unsigned allowed = subject == Subject::Habitat ? Reads::Field | Reads::Counts
                             : subject == Subject::Target
                                 ? kAboutItself | Reads::Target | Reads::UnderWhere
                                 : kAboutItself | (hasTarget_ ? unsigned{Reads::Target} : 0);
    const auto slot = [&](Slot which) -> Varying& {
        return clause.operands[static_cast<std::size_t>(which)];
    };
    if (key.type == Type::Number && key.unit == Unit::Real) {
        slot(key.slot) = numbers_.operand(value, key, allowed);
        return;
    }
    if (key.type == Type::Number) {
        slot(key.slot) = numbers_.varying(value, key, allowed);
    } else if (key.type == Type::Range || key.type == Type::Bounds) {
        std::ranges::copy(numbers_.ends(value, key, allowed), &slot(Slot::Min));
    } else if (key.type == Type::Offset && value.isList() && value.items.size() == 2) {
        const Key steps = Key(key.name, Type::Number, "").whole(-kMaxReach, kMaxReach);
        slot(Slot::Ahead) = numbers_.varying(value.items[0], steps, allowed);
        slot(Slot::Right) = numbers_.varying(value.items[1], steps, allowed);
    }
    if (varies(clause) && subject == Subject::Habitat)
        value.fail(fmt::format("'{}' cannot vary in a habitat, where only the test 'value' can", key.name));
    if (varies(clause) && (clause.word->reads & Access::Shared) != 0)
        value.fail(fmt::format("'{}' cannot vary in '{}'", key.name, clause.word->name()));
}

Pattern RuleReader::pattern(const Mapping& mapping)
{
    std::map<char, Things> meanings;
    for (const PatternSign& sign : patternSigns())
        meanings[sign.sign].grounds = sign.grounds;
    for (const Node& entry : entriesOf(mapping["legend"], "legend")) {
        if (entry.key.size() != 1 || meanings.contains(entry.key.front()))
            entry.failAtKey("a legend's key is one letter, digit or sign that has no meaning of its own");
        if (entry.isEmpty())
            entry.failAtKey(fmt::format("the legend does not say what '{}' stands for", entry.key));
        meanings[entry.key.front()] = vocabulary_.things(entry, ruleForm()["legend"], id_);
    }
    if (!mapping.has("pattern"))
        return {};

    const Node& node = mapping["pattern"];
    const std::vector<std::string> rows = rowsOf(node, "pattern");
    const Point self = selfIn(rows, node, "pattern", kMaxPatternSide);
    Pattern cells;
    forEachCell({0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())},
                [&](Point cell) {
                    const char sign = rows[cell.y][cell.x];
                    if (!meanings.contains(sign))
                        node.fail(fmt::format(
                            "character {} in row {} of the pattern is none of @?#%.+on, nor in its legend",
                            cell.x + 1, cell.y + 1));
                    if (sign == '@' || sign == '?')
                        return;
                    vocabulary_.spend(node);
                    cells.push_back({{self.y - cell.y, cell.x - self.x}, meanings[sign]});
                });
    return cells;
}

} // namespace warren
