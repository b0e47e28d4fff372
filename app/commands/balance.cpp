// `warren balance`: searches for traits that keep species alive.
#include "core/experiments/balance.h"

#include "app/commands/commands.h"
#include "app/commands/common/experiment_options.h"
#include "app/commands/common/terminal.h"

#include <QJsonArray>
#include <QJsonObject>
#include <fmt/format.h>

namespace warren {
namespace {

struct BalanceRequest {
    SourceRequest source;
    std::vector<std::string> move;
    std::vector<std::string> keep;
    Balance balance{.seeds = {1, 2, 3, 4, 5}};
    bool json = false;
};

/// A trait's key, alone or with `=MIN..MAX`, or a species or tag for all its traits.
void addFreeTraits(std::vector<FreeTrait>& traits, const std::string& text, const Design& design)
{
    const std::size_t equals = text.rfind('=');
    const std::string key = text.substr(0, equals);
    if (const auto [species, name] = partsOfTraitKey(key);
        !species.empty() || equals != std::string::npos ||
        std::ranges::count(design.traits, name, &Trait::name) > 0) {
        FreeTrait free{species, name};
        const Trait& trait = traitNamed(design, free.species, free.trait);
        free.range = equals == std::string::npos ? defaultRange(trait) : intervalIn(text.substr(equals + 1));
        traits.push_back(free);
        return;
    }
    const SpeciesSet matching = design.speciesMatching(text);
    for (const SpeciesId id : design.listed)
        for (const Trait& trait : design.species[id].traits)
            if (const Interval range = defaultRange(trait); matching[id] && range.low < range.high)
                traits.push_back({design.species[id].name, trait.name, range});
}

Balance balanceFor(const BalanceRequest& request)
{
    Balance balance = request.balance;
    balance.origin = originFor(request.source);
    const Design& design = *balance.origin.design;
    balance.ticks = request.source.ticks.value_or(design.scenario.ticks);
    for (const std::string& text : request.move)
        addFreeTraits(balance.traits, text, design);

    // A tag stands only for those of its species that live here.
    const std::vector<SpeciesId> residents = residentsOf(design);
    for (const SpeciesId id : design.listed) {
        const bool resident = std::ranges::count(residents, id) > 0;
        bool kept = resident && request.keep.empty();
        for (const std::string& name : request.keep)
            kept |= design.speciesMatching(name)[id] && (resident || name == design.species[id].name);
        if (kept)
            balance.keep.push_back(id);
    }
    checkBalance(balance);
    return balance;
}

QJsonObject balanceJson(const Balance& balance, const BalanceResult& result)
{
    constexpr std::array kEndings{"already_balanced", "found", "not_found", "cancelled"};
    QJsonObject changes;
    for (const TraitValue& change : result.changes)
        changes[QString::fromStdString(change.key())] = change.value;
    QJsonArray kept;
    for (const SpeciesId id : balance.keep)
        kept.append(balance.origin.design->species[id].name.c_str());
    QJsonArray seeds;
    for (const std::uint64_t seed : result.confirmedOn)
        seeds.append(seedJson(seed));
    return {{"outcome", kEndings[static_cast<std::size_t>(result.ending)]},
            {"traits", changes},
            {"keep", kept},
            {"runs", qint64{result.runs}},
            {"confirmed_on", seeds},
            {"survived_before", result.survivedBefore},
            {"survived_after", result.survivedAfter}};
}

std::string changesText(const Design& design, const BalanceResult& result)
{
    std::string text;
    std::string options;
    for (const TraitValue& change : result.changes) {
        text += fmt::format("  {}: {} -> {}\n", change.key(),
                            traitNamed(design, change.species, change.trait).value, change.value);
        options += " --set " + settingText(change);
    }
    return text.empty() ? text : fmt::format("{}To try them:{}\n", text, options);
}

void balanceAndReport(const BalanceRequest& request)
{
    const Balance balance = balanceFor(request);
    const int rounds = balance.rounds + 1;
    const BalanceResult result =
        findBalance(balance, request.source.threads,
                    [rounds, bar = terminalProgress("rounds at most", rounds)](
                        double fraction, const std::string&) { return bar(fraction * rounds); });
    using enum BalanceResult::Ending;
    const bool failed = result.ending == NotFound || result.ending == Cancelled;
    if (request.json)
        printJson(balanceJson(balance, result));
    else
        print((failed ? "" : summaryOf(balance, result) + '\n') +
              changesText(*balance.origin.design, result));
    if (failed)
        throw std::runtime_error(summaryOf(balance, result));
}

} // namespace

Command balanceCommand()
{
    const auto request = std::make_shared<BalanceRequest>();
    Balance& balance = request->balance;
    const Option move =
        required(listOption("--move", "SPECIES[.TRAIT[=MIN..MAX]]",
                            "A trait that may move, or all those of a species or tag", request->move));
    Option seeds = seedsOption(balance.seeds);
    seeds.help = "The seeds to search on. Default: 1..5";
    const Options own{move,
                      listOption("--keep", "SPECIES_OR_TAG",
                                 "These have to survive. Default: every plant and animal", request->keep),
                      seeds,
                      wholeOption("--confirm", "How many other seeds to confirm on. Default: 10",
                                  balance.confirmations, 1, 10'000),
                      wholeOption("--rounds", "The most rounds of eight candidates. Default: 30",
                                  balance.rounds, 1, 10'000),
                      jsonOption(request->json)};
    return {"balance", "Search for traits under which species survive",
            joined({sourceOptions(request->source), own}), [request] { balanceAndReport(*request); }};
}

} // namespace warren
