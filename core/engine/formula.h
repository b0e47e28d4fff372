// An Operand, compiled for one engine.
#pragma once

#include "core/language/clause.h"

#include <memory>

namespace warren {

class Compiler;
struct Engine;
struct Step;
struct Subject;
struct Turn;

class Formula {
public:
    /// For the species that the compiler is at.
    Formula(const Operand& operand, Compiler& compiler);
    /// For a number of the scenario's.
    Formula(const Operand& operand, const Design& design);

    /// In its key's range and units. `subject` is whoever's turn it is, or under `where` its target.
    Number of(const Turn& turn, const Subject& subject) const;
    std::int32_t wholeOf(const Turn& turn, const Subject& subject) const
    {
        return static_cast<std::int32_t>(of(turn, subject));
    }
    /// The same for the scenario's. It reads fields on `cell`.
    Number of(const Engine& engine, Point cell = {}) const;

private:
    struct Source {
        Variable::Kind kind = Variable::Kind::Constant;
        Number value = 0; // A constant, or an index.
    };

    struct Instruction {
        Term::Op op = Term::Op::Constant;
        Source source; // For OfTarget and Count, an index into `ofTargets_` or `counts_`.
    };

    static Source sourceOf(std::string_view name, const Design& design, const Species* species);
    void compile(const Design& design, const Species* species);
    Number ofTarget(const Turn& turn, const Subject& subject, const std::vector<Source>& sources) const;
    template <class Read>
    Number evaluate(Read read) const;

    const Operand* operand_;
    bool readsPast_ = false;
    std::vector<Instruction> instructions_;
    std::vector<std::vector<Source>> ofTargets_; // By species, and last for a target that is only a cell.
    std::shared_ptr<const std::vector<Step>> counts_;
};

/// Null for a constant.
using FormulaPtr = std::shared_ptr<const Formula>;

} // namespace warren
