// A client builds on the engine from its own folder, as the farm does. It brings words, keys, state and
// phases, and nothing beneath it knows it. Any of its functions may be null.
#pragma once

#include "core/language/word.h"

#include <functional>

namespace warren {

class Vocabulary;
struct Cast;
struct Engine;

/// Reads a value of Type::Areas, and fits it to the size that the scenario runs at.
using AreaReader = std::function<std::vector<Rect>(const Node&)>;

struct Client {
    std::vector<Word> tests;
    std::vector<Word> actions;
    std::vector<Key> speciesKeys; // Numbers, which go to Species::clientNumbers.
    std::vector<Key> scenarioKeys;
    std::vector<Key> partKeys;
    std::vector<const Declaration*> state;

    /// Reads its keys of the scenario and its parts into the design's extras, after all the rules.
    void (*read)(Design&, const Cast&, Vocabulary&, const AreaReader&) = nullptr;
    /// The areas that it has read, each by its path below a scenario or a part.
    std::vector<std::pair<Path, std::vector<Rect>>> (*areasIn)(const Design&) = nullptr;

    /// Once the rules are compiled.
    void (*start)(Engine&) = nullptr;
    /// Its phases of a tick.
    void (*beforeTurns)(Engine&) = nullptr;
    void (*afterTurns)(Engine&) = nullptr;

    /// A move is an edit of its own kind, in its stored form. Checking throws InputError.
    void (*checkMove)(std::string_view, const Design&) = nullptr;
    void (*applyMove)(Engine&, std::string_view) = nullptr;
};

/// Snapshots store a client's index. These two are defined in core/registry.
std::span<const Client> clients();

/// All the state that any world can have, by tag.
std::span<const Declaration* const> declaredState();

} // namespace warren
