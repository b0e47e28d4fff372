#include "core/rules/rule_reading.h"

#include "core/rules/farm_reading.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace warren {
namespace {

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

bool needsTarget(const Clause& action)
{
    return action.op == Op::Approach || action.op == Op::Flee ||
           (action.op == Op::Turn && action.amount == static_cast<int>(Turning::Target));
}

bool looksOnlyAround(Op op)
{
    return op == Op::Is || op == Op::Count || op == Op::Pattern || op == Op::Not || op == Op::Any;
}

Point selfIn(const std::vector<std::string>& rows, const Node& node)
{
    if (std::ssize(rows) > kMaxPatternSide || std::ssize(rows.front()) > kMaxPatternSide)
        node.fail(fmt::format("a pattern can be at most {0}x{0}, and this is {1}x{2}", kMaxPatternSide,
                              rows.front().size(), rows.size()));
    std::vector<Point> selves;
    forEachCell({0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())},
                [&](Point cell) {
                    if (rows[cell.y][cell.x] == '@')
                        selves.push_back(cell);
                });
    if (selves.size() != 1)
        node.fail(fmt::format("a pattern needs one @ for the creature or plant itself, and this has {}",
                              selves.size()));
    return selves.front();
}

} // namespace

RuleReader::RuleReader(Vocabulary& vocabulary, const Member& member, SpeciesId id, TraitScope scope)
    : vocabulary_(vocabulary), member_(member), id_(id), kind_(vocabulary.design().species[id].kind),
      scope_(scope)
{
}

Rule RuleReader::rule(const SplicedRule& spliced)
{
    const Fields fields(*spliced.node, ruleForm(), scope_);
    fields.checkKind(kind_);
    Rule rule;
    rule.name = fields.text("name");
    rule.group = spliced.group;
    rule.place = spliced.node->place();
    rule.activity = static_cast<std::uint8_t>(vocabulary_.activity(fields["activity"]));
    rule.disabled = fields.flag("disabled") || spliced.disabled;
    rule.chance = fields.number("chance");
    rule.tests = clauses(fields["if"], Type::Tests, Subject::Itself);
    rule.pattern = pattern(fields);
    rule.rotate = fields.flag("rotate");
    rule.mirror = fields.flag("mirror");
    if (fields.has("target"))
        rule.target = clause(fields["target"], Type::Target, Subject::Itself);
    rule.targetTests = clauses(fields["where"], Type::Tests, Subject::Target);
    rule.actions = clauses(fields["do"], Type::Actions, Subject::Itself);
    rule.takes = fields.number("takes");
    rule.continues = fields.flag("continue");

    if (rule.actions.empty())
        fields["do"].fail("a rule needs at least one action; wait does nothing");
    if (!rule.target && !rule.targetTests.empty())
        fields["where"].failAtKey("'where' tests a target, and this rule has none; 'if' tests itself");
    for (const Clause& action : rule.actions)
        if (!rule.target && needsTarget(action))
            throw InputError(action.place, "this action needs a target, and the rule has none");
    if (rule.name.empty())
        rule.name = checkedWordOf(fields["do"].each().front(), Type::Actions).name();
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
    const Form& word = checkedWordOf(node, type);
    const Fields fields(node, word, scope_);
    if (subject == Subject::Habitat && !looksOnlyAround(word.op))
        node.fail(fmt::format("a habitat can test only its surroundings, not '{}'", word.name()));
    if (subject != Subject::Target || word.op == Op::Timer)
        fields.checkKind(kind_);
    Clause clause{.op = word.op, .place = node.place()};
    for (const Key& key : word.keys)
        if (!fields[key.name].isEmpty())
            fill(clause, fields, key, subject);
    finish(clause, node);
    return clause;
}

void RuleReader::fill(Clause& clause, const Fields& fields, const Key& key, Subject subject)
{
    const Node& value = fields[key.name];
    switch (key.type) {
    case Type::Nothing: value.fail(fmt::format("'{}' stands alone, with no value", key.name));
    case Type::Flag: flagSlot(clause, key.slot) = fields.flag(key.name); break;
    case Type::Choice: clause.amount = fields.choice(key.name) + 1; break;
    case Type::Number: numberSlot(clause, key.slot) = fields.number(key.name); break;
    case Type::Range:
    case Type::Bounds: clause.range = fields.range(key.name); break;
    case Type::Offset: clause.at = offsetOf(value, scope_); break;
    case Type::Things:
    case Type::Terrain:
    case Type::Life: clause.things = vocabulary_.things(value, key, id_); break;
    case Type::Species: clause.species = vocabulary_.species(value); break;
    case Type::Name: clause.zone = fields.text(key.name); break;
    case Type::Mark: clause.mark = vocabulary_.mark(value); break;
    case Type::Cause: clause.amount = vocabulary_.cause(value); break;
    case Type::Timer:
        clause.amount = static_cast<int>(
            std::distance(member_.timers.begin(), member_.timers.find(nameOf(value, key.name))));
        break;
    case Type::Pattern: clause.pattern = pattern(fields); break;
    case Type::Tests: clause.clauses = clauses(value, Type::Tests, subject); break;
    default: break;
    }
}

/// The defaults and checks that depend on more than one key.
void RuleReader::finish(Clause& clause, const Node& node) const
{
    if (clause.op == Op::Gauge || clause.op == Op::Chore)
        finishFarmClause(clause, node, vocabulary_.design());
    if (clause.op == Op::Count && !node.find("min") && !node.find("max"))
        clause.range.min = 1;
    if (clause.op == Op::Walk && node["walk"].isScalar())
        clause.range.min = 1;
    if (clause.op == Op::Breed && clause.species == kNoSpecies)
        clause.species = id_;
    if (clause.range.min > clause.range.max && !scope_.open)
        node.fail("its min is above its max");
    if ((clause.op == Op::Not || clause.op == Op::Any) && clause.clauses.empty())
        node.fail("this needs at least one test inside it");
    if (clause.op == Op::Wait && clause.amount > 0 && kind_ == Kind::Plant)
        node.fail("a plant cannot wait for a number of ticks; its pace sets the time between its turns");
    if (clause.op == Op::Become || clause.op == Op::Breed) {
        const Species& other = vocabulary_.design().species[clause.species];
        if (other.kind != kind_)
            node.fail(fmt::format("'{}' is a {}, and '{}' is not; put makes either kind", other.name,
                                  other.kind == Kind::Plant ? "plant" : "creature", member_.name));
    }
}

Pattern RuleReader::pattern(const Fields& fields)
{
    std::map<char, Things> meanings;
    for (const PatternSign& sign : patternSigns())
        meanings[sign.sign].grounds = sign.grounds;
    for (const Node& entry : entriesOf(fields["legend"], "legend")) {
        if (entry.key.size() != 1 || meanings.contains(entry.key.front()))
            entry.failAtKey("a legend's key is one letter, digit or sign that has no meaning of its own");
        if (entry.isEmpty())
            entry.failAtKey(fmt::format("the legend does not say what '{}' stands for", entry.key));
        meanings[entry.key.front()] = vocabulary_.things(entry, ruleForm()["legend"], id_);
    }
    if (!fields.has("pattern"))
        return {};

    const Node& node = fields["pattern"];
    const std::vector<std::string> rows = rowsOf(node, "pattern");
    const Point self = selfIn(rows, node);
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
