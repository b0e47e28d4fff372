// Reads values as the key table describes them. Everything here throws InputError at a bad value's place.
#pragma once

#include "core/language/expression.h"
#include "core/language/word.h"

#include <optional>
#include <string>
#include <vector>

namespace warren {

/// A plain, finite, decimal number.
std::optional<double> parseNumber(std::string_view text);

/// Whether it is an expression that cannot be worked out at load.
bool varies(const Node& node, const Key& key, const Scope& scope);

/// In the designer's units, within the key's limits.
double realOf(const Node& node, const Key& key, const Scope& scope = {});
/// How many billionths one of the world's units is.
constexpr Number stepOf(Unit unit)
{
    return unit == Unit::Energy ? kOne / kEnergyUnit : unit == Unit::Whole || unit == Unit::Ticks ? kOne : 1;
}

/// In the world's units.
std::int32_t numberOf(const Node& node, const Key& key, const Scope& scope = {});
Range rangeOf(const Node& node, const Key& key, const Scope& scope = {});

const std::string& textOf(const Node& node, std::string_view key);
/// Text on one line that is neither empty nor very long.
const std::string& nameOf(const Node& node, std::string_view key);
bool flagOf(const Node& node, std::string_view key);
std::uint32_t colorOf(const Node& node);
Offset offsetOf(const Node& node, const Scope& scope = {});
/// The rows of a pattern or a picture, all of one length.
std::vector<std::string> rowsOf(const Node& node, std::string_view key);
/// The items of a map that may also be left empty.
std::span<const Node> entriesOf(const Node& node, std::string_view key);

/// The word that a test, target, action or change is written with.
const Word& checkedWordOf(const Node& node, Type type);

/// A map that has only the keys of its form, and all the required ones.
class Mapping {
public:
    Mapping(const Node& node, const Form& form, Scope scope = {});

    /// Refuses the keys that are for the other kind.
    void checkKind(Kind kind) const;

    bool has(std::string_view key) const { return !node_[key].isEmpty(); }
    /// As written, or else the default.
    const Node& operator[](std::string_view key) const;

    double real(std::string_view key) const { return realOf((*this)[key], form_[key], scope_); }
    /// 0 if it has neither a value nor a default.
    std::int32_t number(std::string_view key) const;
    Range range(std::string_view key) const;
    bool flag(std::string_view key) const { return flagOf((*this)[key], key); }
    /// An index into the key's choices.
    int choice(std::string_view key) const;
    std::string text(std::string_view key) const;

private:
    const Node& node_;
    const Form& form_;
    Scope scope_;
};

} // namespace warren
