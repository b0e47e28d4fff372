// A command and its options as plain values, so that only the parser's own file needs CLI11.
#pragma once

#include "core/io/input_error.h"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

struct Option {
    enum class Use { Optional, Required, Repeatable, OneOrMore };

    std::string name;  // `--name`, or a word in capitals for a positional argument.
    std::string value; // What the help calls its value. Empty for a flag or a positional argument.
    std::string help;
    /// Called with each value given. An InputError that it throws is reported under the option's name.
    std::function<void(const std::string&)> take;
    Use use = Use::Optional;
    std::string implied; // If there is one, the option can be given without a value.

    bool isRequired() const { return use == Use::Required || use == Use::OneOrMore; }
    bool repeats() const { return use == Use::Repeatable || use == Use::OneOrMore; }
};

using Options = std::vector<Option>;

/// Options point into a request that `run` keeps alive. An InputError from `run` exits 2, any other error 1.
struct Command {
    std::string name;
    std::string about;
    Options options;
    std::function<void()> run;
};

Options joined(std::initializer_list<Options> groups);
Option required(Option option);

/// These read the same in every locale, and throw InputError.
std::int64_t wholeNumberIn(std::string_view text, std::int64_t min, std::int64_t max);
std::uint64_t seedIn(std::string_view text);
double numberIn(std::string_view text, double min, double max);

struct Span {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

/// `FIRST..LAST`, or one number.
Span spanIn(std::string_view text, std::int64_t min, std::int64_t max);

/// Every part between the separators, empty ones too.
std::vector<std::string> partsOf(std::string_view text, char separator);

Option flagOption(std::string name, std::string help, bool& target);
Option textOption(std::string name, std::string value, std::string help, std::string& target);
Option listOption(std::string name, std::string value, std::string help, std::vector<std::string>& target);

/// The target is an integer, or an optional one.
template <class Target>
Option wholeOption(std::string name, std::string help, Target& target, std::int64_t min, std::int64_t max)
{
    return {std::move(name), "N", std::move(help),
            [&target, min, max](const std::string& text) { target = wholeNumberIn(text, min, max); }};
}

template <class Target>
Option numberOption(std::string name, std::string help, Target& target, double min, double max)
{
    return {std::move(name), "X", std::move(help),
            [&target, min, max](const std::string& text) { target = numberIn(text, min, max); }};
}

} // namespace warren
