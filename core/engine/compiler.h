// Compiles every species' rules for an engine, and sets up the classes, lists and boards that they look at.
#pragma once

#include "core/engine/engine.h"
#include "core/world/random.h"

namespace warren {

class Compiler {
public:
    explicit Compiler(Engine& engine) : engine_(engine) {}

    void compileAll();

    // The rest is for a word's `prepare`.

    Engine& engine() const { return engine_; }
    const Population& population() const { return *population_; }
    /// Null in a habitat.
    const Rule* rule() const { return rule_; }

    /// `reads` says how it will be used, as bits of Access.
    Matcher matcher(const Things& things, unsigned reads);

    /// Whether what is being compiled sees the plants as they were when the tick began.
    bool readsPast() const { return readsPast_; }

    Things everyCreature() const;

private:
    void compileSpecies();
    CompiledRule compileRule(std::size_t index);
    std::vector<Step> compileTests(const std::vector<Clause>& clauses, const Clause* pattern = nullptr);
    Step compile(const Clause& clause, Aim aim, const std::vector<Clause>& inner);
    Step compile(const Clause& clause)
    {
        return compile(clause, {.offset = clause.at.value_or(Offset{})}, clause.clauses);
    }
    void compileNumbers();
    FormulaPtr compile(const Varying& operand);
    void findColumn(Step& step, const Column& column) const;
    void addGuard(CompiledRule& rule) const;
    void addMemos(Program& program, int farthest);
    void addClasses(Matcher& matcher, unsigned reads);
    Classes classOfPlants(const Things& things);
    void addBoards(Matcher& matcher, unsigned reads) const;
    std::uint64_t nextSalt() { return keyed(ruleKey_, salts_++) | 1; }

    struct PlantClass {
        SpeciesSet plants;
        SpeciesSet unripePlants;
        Classes bit = 0;
    };

    Engine& engine_;
    std::vector<PlantClass> plantClasses_;
    std::map<Grounds, int> sidesMemos_;
    SpeciesSet inHabitats_; // The creatures that some habitat looks for.

    Population* population_ = nullptr;
    const Rule* rule_ = nullptr;
    bool getsClasses_ = true;
    bool readsPast_ = false;
    bool looksForItself_ = false;
    std::uint64_t ruleKey_ = 0;
    std::uint64_t salts_ = 0;
};

Variants variantsOf(bool rotate, bool mirror);

} // namespace warren
