#include "core/language/phrases/numbers.h"

#include "core/language/mapping.h"

#include <fmt/format.h>

namespace warren {
namespace {

constexpr Number kWidestSpokenRange = 1'000'000 * kOne;

/// Nothing if it needs a trait that the scope lacks.
std::optional<Expression> knownExpression(const Node& number, Scope scope)
{
    scope.open = true;
    try {
        Expression expression = expressionOf(number, number.key, scope);
        return expression.isKnown ? std::optional(std::move(expression)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Variable variableIn(std::string_view name, const Scope& scope)
{
    return scope.design ? variableNamed(name, *scope.design, scope.species) : Variable{};
}

bool isInherited(std::string_view name, const Scope& scope)
{
    return variableIn(name, scope).column == traitColumn(name);
}

/// Whether all that varies in it is one inherited trait, whose limits then give its own.
bool hasInheritedRange(const Expression& expression, const Scope& scope)
{
    const auto reads = [](const Term& term) { return !term.name.text.empty(); };
    const auto read = std::ranges::find_if(expression.terms, reads);
    return std::ranges::count_if(expression.terms, reads) == 1 && read->op == Term::Op::Own &&
           isInherited(read->name.text, scope) &&
           std::max(-expression.least, expression.most) < kWidestSpokenRange;
}

std::string figureText(double value, Unit unit)
{
    if (unit == Unit::Chance)
        return fmt::format("{:.10g}%", value * 100);
    return fmt::format("{:.10g}", unit == Unit::Whole || unit == Unit::Ticks ? std::round(value) : value);
}

std::string withUnit(const std::string& figure, std::string_view unit)
{
    if (unit.ends_with("(s)"))
        return fmt::format("{} {}{}", figure, unit.substr(0, unit.size() - 3), figure == "1" ? "" : "s");
    return unit.empty() ? figure : fmt::format("{} {}", figure, unit);
}

/// As it is written, less the signs that only the reader of files needs.
std::string plainFormula(std::string_view text)
{
    std::string plain;
    for (const char sign : text)
        plain += sign == '$' ? "" : sign == '*' ? "×" : std::string(1, sign);
    return plain;
}

std::string variablePhrase(std::string_view name, const Scope& scope)
{
    const Variable variable = variableIn(name, scope);
    switch (variable.kind) {
    case Variable::Kind::Unknown:
    case Variable::Kind::Shared: return std::string(name);
    case Variable::Kind::Constant:
        return fmt::format("{} ({})", figureText(realFrom(variable.most), Unit::Real), name);
    case Variable::Kind::Field: return fmt::format("the {} here", name);
    case Variable::Kind::Tick: return "the tick";
    default: return fmt::format("its {}{}", isInherited(name, scope) ? "inherited " : "", name);
    }
}

/// Takes `rest` up to its closing bracket, and says whose each name is.
std::string spokenFormula(std::string_view& rest, const Scope& scope)
{
    constexpr auto kFunctions = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"min(", "the lesser of "}, {"max(", "the greater of "}, {"count(", "the number of cells with "}});
    const auto take = [&](std::string_view start) {
        const bool isThere = rest.starts_with(start);
        rest.remove_prefix(isThere ? start.size() : 0);
        return isThere;
    };
    std::string words;
    while (!rest.empty() && !take(")")) {
        const auto function = std::ranges::find_if(kFunctions, [&](auto one) { return take(one.first); });
        if (function != kFunctions.end()) {
            const std::string call = std::string(function->second) + spokenFormula(rest, scope);
            const bool goesOn = rest.find_first_not_of(' ') < rest.find_first_of(",)");
            words += goesOn ? '(' + call + ')' : call;
        } else if (take("$target.")) {
            words += "the target's ";
        } else if (take("$")) {
            const std::string_view name = rest.substr(0, lengthOfName(rest));
            words += variablePhrase(name, scope);
            take(name);
        } else if (take("(")) {
            words += '(' + spokenFormula(rest, scope) + ')';
        } else if (take(", ") || take(",")) {
            words += " and ";
        } else {
            words += plainFormula(rest.substr(0, 1));
            rest.remove_prefix(1);
        }
    }
    return words;
}

} // namespace

std::optional<double> fixedValueOf(const Node& number, const Scope& scope)
{
    const std::optional<Expression> expression =
        number.isScalar() ? knownExpression(number, scope) : std::nullopt;
    return expression && !expression->varies() ? std::optional(realFrom(expression->most)) : std::nullopt;
}

std::string numberPhrase(const Node& number, const Key& key, std::string_view unit, const Scope& scope)
{
    if (const std::optional<double> value = fixedValueOf(number, scope)) {
        const std::string said = withUnit(figureText(*value, key.unit), unit);
        return number.text.find('$') == std::string::npos
                   ? said
                   : fmt::format("{} ({})", said, plainFormula(number.text));
    }
    // A number without a unit is most often compared, which reads better by name.
    if (const std::optional<Expression> expression = knownExpression(number, scope);
        expression && key.unit != Unit::Real && hasInheritedRange(*expression, scope)) {
        const auto end = [&](Number limit) {
            return figureText(std::clamp(realFrom(limit), key.min, key.max), key.unit);
        };
        return fmt::format("{} ({}, inherited)",
                           withUnit(end(expression->least) + " to " + end(expression->most), unit),
                           plainFormula(number.text));
    }
    std::string_view rest = number.text;
    const std::string spoken = spokenFormula(rest, scope);
    return unit.empty() ? spoken : withUnit('(' + spoken + ')', unit);
}

std::string limitsPhrase(const Node& min, const Node& max, const Key& key, std::string_view unit,
                         const Scope& scope, bool negated)
{
    const auto said = [&](const Node& limit) { return numberPhrase(limit, key, unit, scope); };
    if (max.isEmpty())
        return (negated ? "less than " : "at least ") + said(min);
    if (min.isEmpty())
        return (negated ? "more than " : "at most ") + said(max);
    if (min == max)
        return (negated ? "not " : "exactly ") + said(max);
    return fmt::format("{}between {} and {}", negated ? "not " : "", numberPhrase(min, key, {}, scope),
                       said(max));
}

} // namespace warren
