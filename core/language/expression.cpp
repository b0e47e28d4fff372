#include "core/language/expression.h"

#include "core/language/design.h"
#include "core/world/world.h"

#include <fmt/format.h>

#include <cctype>
#include <charconv>

namespace warren {
namespace {

using Op = Term::Op;

constexpr std::string_view kOfTarget = "target.";

Expression constant(Number value)
{
    return {{{Op::Constant, value}}, value, value};
}

std::pair<Number, Number> boundsOf(Op op, const Expression& one, const Expression& other)
{
    if (op == Op::Divide && other.least <= 0 && other.most >= 0)
        return {-kMaxNumber, kMaxNumber};
    const auto [least, most] =
        std::minmax({resultOf(op, one.least, other.least), resultOf(op, one.least, other.most),
                     resultOf(op, one.most, other.least), resultOf(op, one.most, other.most)});
    return {op == Op::Abs ? 0 : least, most};
}

Expression combined(Op op, Expression one, const Expression& other)
{
    const bool isKnown = one.isKnown && other.isKnown;
    if (!one.varies() && !other.varies()) {
        one = constant(resultOf(op, one.most, other.most));
    } else {
        std::tie(one.least, one.most) = boundsOf(op, one, other);
        if (op != Op::Abs)
            one.terms.insert(one.terms.end(), other.terms.begin(), other.terms.end());
        one.terms.push_back({op});
    }
    one.isKnown = isKnown;
    return one;
}

class ExpressionReader {
public:
    ExpressionReader(const Node& node, std::string_view key, const Scope& scope)
        : node_(node), key_(key), scope_(scope), rest_(node.text)
    {
    }

    Expression read()
    {
        if (rest_.size() > kLongestExpression)
            fail(fmt::format("an expression can have at most {} characters", kLongestExpression));
        Expression whole = sum();
        if (!take("") || !rest_.empty())
            failAsUnexpected("+, -, *, / or the end");
        return whole;
    }

private:
    bool take(std::string_view sign)
    {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n"), rest_.size()));
        const bool isThere = rest_.starts_with(sign);
        rest_.remove_prefix(isThere ? sign.size() : 0);
        return isThere;
    }

    /// The next characters, as a value with a place of its own.
    Node piece(std::size_t length) const
    {
        Node part = Node::scalar(std::string(rest_.substr(0, length)));
        part.key = key_;
        part.file = node_.file;
        part.spot = node_.spot;
        part.spot.column += static_cast<int>(node_.text.size() - rest_.size()) + int{node_.quoted};
        return part;
    }

    [[noreturn]] void fail(std::string cause) const { piece(0).fail(std::move(cause)); }

    [[noreturn]] void failAsUnexpected(std::string_view wanted) const
    {
        if (const std::string name(rest_.substr(0, lengthOfName(rest_)));
            std::ranges::count(knownNames(), name) > 0)
            fail(fmt::format("write ${0} to read '{0}'", name));
        if (node_.text.find_first_of("$(") == std::string::npos) {
            const std::string_view hint = node_.text.find(',') != std::string::npos
                                              ? "; write decimals with a point"
                                          : node_.text.ends_with('%') ? "; write 30% as 0.3"
                                                                      : "";
            (node_.text.find_first_of("+*/") == std::string::npos ? node_ : piece(0))
                .fail(fmt::format("'{}' takes a number, not '{:.40}'{}", key_, node_.text, hint));
        }
        if (rest_.empty())
            fail(fmt::format("'{:.40}' ends where {} belongs{}", node_.text, wanted,
                             depth_ > 0 && !node_.quoted
                                 ? "; inside {} or [], an expression with a comma needs quotes"
                                 : ""));
        fail(fmt::format("{} belongs here, not '{:.20}'", wanted, rest_));
    }

    void expect(std::string_view sign)
    {
        if (!take(sign))
            failAsUnexpected(fmt::format("'{}'", sign));
    }

    Expression sum()
    {
        Expression total = product();
        for (bool adds = false; (adds = take("+")) || take("-");)
            total = combined(adds ? Op::Add : Op::Subtract, std::move(total), product());
        return total;
    }

    Expression product()
    {
        Expression total = factor();
        for (bool multiplies = false; (multiplies = take("*")) || take("/");)
            total = combined(multiplies ? Op::Multiply : Op::Divide, std::move(total), factor());
        return total;
    }

    Expression factor()
    {
        take("+");
        return take("-") ? combined(Op::Subtract, constant(0), plainFactor()) : plainFactor();
    }

    Expression plainFactor()
    {
        if (take("$"))
            return named();
        for (const auto& [opening, op] : {std::pair{"(", Op::Constant},
                                          {"min(", Op::Min},
                                          {"max(", Op::Max},
                                          {"abs(", Op::Abs},
                                          {"count(", Op::Count}})
            if (take(opening))
                return bracketed(op);
        double number = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
        if (error != std::errc() || !std::isfinite(number))
            failAsUnexpected("a number, a $name, a bracket, min(, max(, abs( or count(");
        rest_.remove_prefix(end - rest_.data());
        return constant(numberFrom(number));
    }

    Expression bracketed(Op op)
    {
        if (++depth_ > kDeepestExpression)
            fail(fmt::format("an expression can have brackets at most {} deep", kDeepestExpression));
        Expression inner = op == Op::Count ? count() : sum();
        if (op == Op::Min || op == Op::Max) {
            expect(",");
            inner = combined(op, std::move(inner), sum());
        } else if (op == Op::Abs) {
            inner = combined(op, inner, inner);
        }
        expect(")");
        --depth_;
        return inner;
    }

    Expression count()
    {
        if (!scope_.species)
            fail("only a species can count what is around it");
        take("");
        const std::string_view thing = rest_.substr(0, std::min(rest_.find(" within "), rest_.find(')')));
        const Node name = piece(thing.find_last_not_of(' ') + 1);
        if (name.text.empty())
            failAsUnexpected("a thing to count");
        rest_.remove_prefix(thing.size());
        const bool reaches = take("within ");
        const Node start = piece(0);
        Expression count = reaches ? sum() : constant(kOne);
        const Number written =
            count.isKnown ? roundedQuotient(std::clamp(count.most, -kOne, kMaxReach * kOne), kOne) : 1;
        if (!count.varies() && (written < 0 || written >= kMaxReach))
            start.fail(fmt::format("count() reaches from 0 to {} cells", kMaxReach - 1));
        const Number within = std::clamp<Number>(written, 0, kMaxReach - 1);
        count.terms.push_back({Op::Count, within, name});
        return {std::move(count.terms), 0, (2 * within + 1) * (2 * within + 1) * kOne};
    }

    Expression named()
    {
        const bool isOfTarget = rest_.starts_with(kOfTarget);
        rest_.remove_prefix(isOfTarget ? kOfTarget.size() : 0);
        const Node name = piece(lengthOfName(rest_));
        if (name.text.empty())
            failAsUnexpected("a name");
        rest_.remove_prefix(name.text.size());
        if (isOfTarget)
            return {{{Op::OfTarget, 0, name}}, -kMaxNumber, kMaxNumber};
        const Variable variable =
            scope_.design ? variableNamed(name.text, *scope_.design, scope_.species) : Variable{};
        if (variable.kind == Variable::Kind::Constant)
            return constant(variable.most);
        if (variable.kind != Variable::Kind::Unknown)
            return {{{Op::Own, 0, name}}, variable.least, variable.most};
        if (!scope_.open && !scope_.design)
            name.fail(fmt::format("'{}' takes a plain number here, and cannot read ${}", key_, name.text));
        if (!scope_.open)
            name.fail(unknownName("trait", name.text, knownNames()));
        return {.terms = {{}}, .isKnown = false};
    }

    std::vector<std::string> knownNames() const
    {
        std::vector<std::string> names;
        const auto add = [&](const auto& items) {
            for (const auto& item : items)
                names.push_back(item.name);
        };
        if (scope_.species) {
            add(scope_.species->traits);
            add(scope_.species->memory);
        }
        if (scope_.design) {
            add(scope_.design->traits);
            add(scope_.design->memory);
            add(scope_.design->fields);
        }
        return names;
    }

    const Node& node_;
    std::string_view key_;
    const Scope& scope_;
    std::string_view rest_;
    int depth_ = 0;
};

template <class Item>
const Item* itemNamed(const std::vector<Item>& items, std::string_view name)
{
    const auto found = std::ranges::find(items, name, &Item::name);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

Expression expressionOf(const Node& node, std::string_view key, const Scope& scope)
{
    return ExpressionReader(node, key, scope).read();
}

Variable variableNamed(std::string_view name, const Design& design, const Species* species)
{
    using Kind = Variable::Kind;
    const auto fixed = [](const Trait& trait) {
        return Variable{
            .kind = Kind::Constant, .least = numberFrom(trait.value), .most = numberFrom(trait.value)};
    };
    if (species && itemNamed(species->memory, name))
        return {.kind = Kind::Column, .column = memoryColumn(name)};
    if (const Trait* trait = species ? itemNamed(species->traits, name) : nullptr)
        return trait->heredity
                   ? Variable{Kind::Column, 0, traitColumn(name), trait->heredity->min, trait->heredity->max}
                   : fixed(*trait);
    if (const Memory* memory = itemNamed(design.memory, name))
        return {Kind::Shared, static_cast<int>(memory - design.memory.data())};
    if (const Trait* trait = itemNamed(design.traits, name))
        return fixed(*trait);
    if (const Field* field = itemNamed(design.fields, name))
        return {Kind::Field, static_cast<int>(field - design.fields.data()), {}, 0, field->max * kFieldUnit};
    if (name == "tick")
        return {.kind = Kind::Tick, .least = 0};
    if (species && name == "age")
        return {.kind = Kind::Age, .least = 0};
    return {species && name == "energy" ? Kind::Energy : Kind::Unknown};
}

std::size_t lengthOfName(std::string_view text)
{
    const auto isLetter = [](unsigned char c) { return c >= 128 || c == '_' || std::isalnum(c) != 0; };
    return std::ranges::find_if_not(text, isLetter) - text.begin();
}

} // namespace warren
