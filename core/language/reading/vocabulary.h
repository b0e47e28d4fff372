// Turns the names in a design into the numbers that a world uses.
#pragma once

#include "core/language/expression.h"
#include "core/language/keys.h"
#include "core/language/reading/cast.h"

#include <map>
#include <set>
#include <string>

namespace warren {

constexpr std::size_t kMaxHeadings = 250; // Of activities, and of causes of death.

class Vocabulary {
public:
    /// The design's species have their names, kinds and tags, and are absent or not. Its roster grows.
    Vocabulary(Design& design, const Cast& cast, Shelf& shelf);

    const Design& design() const { return design_; }

    /// `asker` gives meaning to kin, food and passable.
    Things things(const Node& node, const Key& key, SpeciesId asker = kNoSpecies);
    SpeciesId species(const Node& node) const;
    int mark(const Node& node) const;
    /// `owner` has to have it, or with kNoSpecies any species in play.
    StateId state(const Node& node, SpeciesId owner, bool open) const;
    /// The name of a field, or for Type::Variable also of a memory that may be changed in this scope.
    std::string variable(const Node& node, const Key& key, const Scope& scope) const;
    int activity(const Node& node);
    int cause(const Node& node);

    /// Once for each place, however many species share it.
    void warn(const Warning& warning);

    /// Counts towards the limit on a design's size, which groups could otherwise multiply past any memory.
    void spend(const Node& node);

private:
    Things thingsNamed(const Node& node, const Key& key, SpeciesId asker);
    void addBuiltIn(Things& things, const Node& node, std::string_view word, SpeciesId asker,
                    bool ripeOnly) const;
    void groundKinds(Things& things, const Node& node, const Key& key);
    void addSpecies(Things& things, const SpeciesSet& set, bool ripeOnly) const;
    void keepToTag(Things& things, std::string_view tag) const;
    void keepToState(Things& things, const Node& node, std::string_view state) const;
    std::string_view takeState(std::string_view& word) const;
    std::uint32_t markBit(std::string_view name) const;
    bool isNamed(std::string_view name) const;
    void checkElsewhere(const Node& node, const std::string& name);

    Design& design_;
    Shelf& shelf_;
    std::map<std::string, SpeciesSet, std::less<>> named_; // Species and tags.
    std::set<std::string, std::less<>> marks_;             // Those that some rule lays.
    std::map<std::string, Things, std::less<>> terrains_;  // Kinds and their tags.
    std::set<std::string> elsewhere_;
    SpeciesSet plants_;
    SpeciesSet creatures_;
    std::set<std::tuple<std::string, int, int>> warned_;
    int spent_ = 0;
};

/// Null unless the name is one of thingWords().
const ThingWord* thingWordNamed(std::string_view name);

} // namespace warren
