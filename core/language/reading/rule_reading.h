// Reads the rules and tests of one species.
#pragma once

#include "core/language/mapping.h"
#include "core/language/reading/number_reading.h"
#include "core/language/reading/vocabulary.h"

namespace warren {

class RuleReader {
public:
    RuleReader(Vocabulary& vocabulary, SpeciesId id, bool open = false);

    Rule rule(const SplicedRule& spliced);
    std::vector<Clause> habitat(const Node& node);
    std::vector<Clause> tests(const Node& node) { return clauses(node, Type::Tests, Subject::Itself); }

private:
    /// What the clauses being read are about.
    enum class Subject { Itself, Target, Habitat };

    std::vector<Clause> clauses(const Node& node, Type type, Subject subject);
    Clause clause(const Node& node, Type type, Subject subject);
    void fill(Clause& clause, const Mapping& mapping, const Key& key, Subject subject);
    void fillOperands(Clause& clause, const Node& value, const Key& key, Subject subject);
    Pattern pattern(const Mapping& mapping);

    Vocabulary& vocabulary_;
    SpeciesId id_;
    Kind kind_;
    NumberReader numbers_;
    Scope scope_;
    bool hasTarget_ = false; // For the actions in hand.
};

} // namespace warren
