// Says in plain words what a rule, test, action or event does, by filling in its form's `sentence`:
//
//     {key}              The value. A number gives its trait too, as in "4% (breed)".
//     {key tick(s)}      A number with its unit.
//     {-key}             The size of a number, if that is negative.
//     {min..max}         The limits in two keys. {..key} is a range of which a lone number is the most.
//     {key=left}         Nothing, if that is the value.
//     {key bare}         Things without an article.
//     {key content}      A whole clause on what the cell `at` holds, or with `tally` on how many cells do.
//     {key more}         Tests that follow another.
//     {it} {its}         The one that a test is about.
//     {there} {quarry}   The cell that an action works on, and "it" for a living target.
//     {aimed}            Nothing, if the rule has a target.
//     [one|other]        The first choice all of whose values are there, or nothing.
//     <is|is not>        The second stands under `not`.
#pragma once

#include "core/language/expression.h"
#include "core/language/keys.h"

#include <string>

namespace warren {

/// A part of a sentence, in lower case. Without a scope, traits have only their names.
std::string phraseOf(const Node& node, const Form& form, const Scope& scope = {});

/// With a capital and a full stop.
std::string sentenceOf(const Node& node, const Form& form, const Scope& scope = {});

} // namespace warren
