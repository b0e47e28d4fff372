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
            std::set<Column> columns = columns_[families_[id]];
            Species& species = design_.species[id];
            for (const Memory& memory : species.memory)
                columns.insert({.name = memoryColumn(memory.name), .start = memory.start});
            for (const Trait& trait : species.traits)
                if (trait.heredity)
                    columns.insert({.name = traitColumn(trait.name),
                                    .start = numberFrom(trait.value),
                                    .heredity = trait.heredity});
            checkRoom(columns, species, species.place);
            if (species.kind == Kind::Plant && species.hasVaryingPace())
                columns.insert({std::string(kNextTurn)});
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
                if (const std::optional<Clause>& target = rule.target)
                    descend(*target);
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
        std::set<Column>& columns = columns_[families_[clause.owner]];
        for (const SpeciesId id : word.stows ? std::span(design_.listed) : std::span<SpeciesId>())
            for (const Trait& trait : design_.species[id].traits)
                if (trait.heredity && (design_.species[id].kind == Kind::Plant || clause.things.includes(id)))
                    columns.insert({.name = cargoColumn(trait.name), .start = kNoTrait});
        if (word.column) {
            const Column column = word.column(clause);
            needsAppearance_ |= clause.testsTarget && column.isTick;
            columns.insert(column);
        }
        checkRoom(columns, design_.species[clause.owner], clause.place);
    }

    static void checkRoom(const std::set<Column>& columns, const Species& species, const Place& place)
    {
        if (columns.size() >= kMaxColumns)
            throw InputError(place,
                             fmt::format("'{}' and the species that become joins it to can have at most {} "
                                         "timers and other numbers of their own",
                                         species.name, kMaxColumns - 1));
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
