#include "core/language/reading/schema.h"

#include "core/language/word.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace warren {
namespace {

class SchemaBuilder {
public:
    explicit SchemaBuilder(Design& design) : design_(design), families_(design.species.size())
    {
        std::iota(families_.begin(), families_.end(), 0);
    }

    void build()
    {
        forEachClause([&](const Clause& clause) {
            if (clause.word->makes == Makes::Successor)
                std::ranges::replace(families_, int{families_[clause.species]}, int{families_[clause.owner]});
        });
        forEachClause([&](const Clause& clause) { declare(clause); });
        for (const SpeciesId id : design_.listed) {
            std::set<Column>& columns = columns_[families_[id]];
            Species& species = design_.species[id];
            if (needsAppearance_ && species.kind == Kind::Creature)
                columns.insert({std::string(kAppearance), true});
            species.columns.assign(columns.begin(), columns.end());
        }
    }

private:
    void forEachClause(const std::function<void(const Clause&)>& visit) const
    {
        const std::function<void(const Clause&)> descend = [&](const Clause& clause) {
            visit(clause);
            std::ranges::for_each(clause.clauses, std::cref(descend));
        };
        for (const Species& species : design_.species) {
            std::ranges::for_each(species.habitat, std::cref(descend));
            for (const Rule& rule : species.rules) {
                for (const auto* clauses : {&rule.tests, &rule.targetTests, &rule.actions})
                    std::ranges::for_each(*clauses, std::cref(descend));
                if (rule.target)
                    descend(*rule.target);
            }
        }
    }

    void declare(const Clause& clause)
    {
        const Word& word = *clause.word;
        const Declaration* state =
            design_.species[clause.owner].kind == Kind::Plant ? word.plantState : word.state;
        if (state && std::ranges::count(design_.state, state) == 0)
            design_.state.push_back(state);
        if (!word.column)
            return;
        const Column column = word.column(clause);
        needsAppearance_ |= clause.testsTarget && column.isTick;
        std::set<Column>& columns = columns_[families_[clause.owner]];
        columns.insert(column);
        if (columns.size() >= kMaxColumns)
            throw InputError(clause.place,
                             fmt::format("'{}' and the species that become joins it to can have at most {} "
                                         "timers and other numbers of their own",
                                         design_.species[clause.owner].name, kMaxColumns - 1));
    }

    Design& design_;
    std::vector<int> families_;               // By species.
    std::map<int, std::set<Column>> columns_; // By family.
    bool needsAppearance_ = false;
};

} // namespace

void declareState(Design& design)
{
    SchemaBuilder(design).build();
}

} // namespace warren
