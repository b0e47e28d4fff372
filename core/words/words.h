// The words of the rule language, by family. core/registry lists the families.
#pragma once

#include "core/engine/layers.h"
#include "core/language/word.h"

namespace warren {

std::vector<Word> testWords();
std::vector<Word> targetWords();

std::vector<Word> movingWords();
std::vector<Word> diggingWords();
std::vector<Word> livingWords();
std::vector<Word> carryingWords();
std::vector<Word> ownStateWords();

std::vector<Word> numberTests();
std::vector<Word> numberTargets();
std::vector<Word> numberActions();

/// Creatures eaten on each cell, stopping at the type's limit.
inline constexpr Layer<std::uint16_t> kKills({.name = "kills", .tag = 15, .isRecord = true});

/// The names of timers' columns start with this.
constexpr std::string_view kTimerPrefix = "timer ";

} // namespace warren
