// A client builds on the engine from its own folder, as the farm does. It brings words, keys, state and
// phases, and nothing beneath it knows it. Any of its functions may be null.
#pragma once

#include "core/language/word.h"

#include <memory>

namespace warren {

class Positions;
class Vocabulary;
struct Cast;
struct Engine;

/// Those of all floors, from the top.
using Engines = std::span<const std::unique_ptr<Engine>>;

struct Client {
    std::vector<Word> tests;
    std::vector<Word> actions;
    std::vector<Key> speciesKeys; // Numbers, which go to Species::clientNumbers. See Key::ofEach().
    std::vector<Key> scenarioKeys;
    std::vector<Key> partKeys;
    std::vector<const Declaration*> state;

    /// Reads its keys of the scenario and its parts into the design's extras, after all the rules.
    void (*read)(Design&, const Cast&, Vocabulary&, const Positions&) = nullptr;
    /// The areas that it has read, each by its path below a scenario or a part.
    std::vector<std::pair<Path, std::vector<Rect>>> (*areasIn)(const Design&) = nullptr;

    /// On each floor, once its rules are compiled,
    void (*start)(Engine&) = nullptr;
    /// and then on all together, as are its phases of a tick. Turns may read any floor's part of its state.
    void (*join)(Engines) = nullptr;
    void (*beforeTurns)(Engines) = nullptr;
    void (*afterTurns)(Engines) = nullptr;

    /// A move is an edit of its own kind, in its stored form. Checking throws InputError.
    void (*checkMove)(std::string_view, const Design&) = nullptr;
    void (*applyMove)(Engines, std::string_view) = nullptr;
};

/// Snapshots store a client's index. These two are defined in core/registry.
std::span<const Client> clients();

/// All the state that any world can have, by tag.
std::span<const Declaration* const> declaredState();

} // namespace warren
