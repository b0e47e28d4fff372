#include "core/farm/play/ledger.h"

#include "core/farm/plan.h"

namespace warren {
namespace {

std::int64_t spendingIn(const Census& census)
{
    std::int64_t spent = 0;
    for (int account = 1; account < kAccounts; ++account)
        spent += ledgerTotal(census, static_cast<Account>(account));
    return spent;
}

} // namespace

std::string_view headingOf(Account account)
{
    constexpr std::array<std::string_view, kAccounts> kHeadings{"harvested", "sown", "bait", "hiring",
                                                                "food"};
    return kHeadings.at(static_cast<int>(account));
}

std::int64_t ledgerTotal(const Census& census, Account account)
{
    std::int64_t total = 0;
    for (auto entry = census.lower_bound({Figure::Ledger}); entry != census.end(); ++entry)
        if (entry->first.figure == Figure::Ledger && entry->first.detail == static_cast<int>(account))
            total += entry->second;
    return total;
}

std::int64_t ledgerEntry(const Census& census, Account account, SpeciesId crop)
{
    return figureOf(census, {Figure::Ledger, crop, static_cast<std::uint8_t>(account)});
}

std::vector<SpeciesId> cropsOf(const Design& design, const Census& census)
{
    std::vector<SpeciesId> crops;
    for (const SpeciesId id : design.listed)
        if (harvestOf(design.species[id]) > 0 || ledgerEntry(census, Account::Harvested, id) > 0)
            crops.push_back(id);
    return crops;
}

std::vector<YieldSample> yieldsOf(const Chart& chart)
{
    std::vector<YieldSample> yields;
    std::size_t from = 0;
    for (std::size_t to = 0; to < chart.census.size(); ++to) {
        const CensusSample& last = chart.census[to];
        while (from + 1 < to && last.tick - chart.census[from + 1].tick >= kYieldTicks)
            ++from;
        const CensusSample& first = chart.census[from];
        const double scale = static_cast<double>(kYieldTicks) / std::max(kYieldTicks, last.tick - first.tick);
        const std::int64_t harvested =
            ledgerTotal(last.census, Account::Harvested) - ledgerTotal(first.census, Account::Harvested);
        yields.push_back({last.tick, scale * static_cast<double>(harvested),
                          scale * static_cast<double>(spendingIn(last.census) - spendingIn(first.census))});
    }
    return yields;
}

} // namespace warren
