#include "core/farm/stock.h"

#include "core/world/random.h"

namespace warren {
namespace {

void enterInLedger(Engine& engine, Account account, SpeciesId crop, std::int64_t amount)
{
    if (amount > 0)
        engine.floors.front()->world.census[{Figure::Ledger, crop, static_cast<std::uint8_t>(account)}] +=
            amount;
}

} // namespace

void addToStock(Engine& engine, SpeciesId crop, std::int64_t amount)
{
    booksOf(engine).stock[crop] += amount;
    booksOf(engine).yields.add(engine.now, crop, amount);
    enterInLedger(engine, Account::Harvested, crop, amount);
}

void spend(Engine& engine, Account account, SpeciesId crop, std::int64_t amount)
{
    booksOf(engine).stock[crop] -= amount;
    enterInLedger(engine, account, crop, amount);
}

std::int64_t foodInStock(const Engine& engine)
{
    const SpeciesSet& food = farmOf(engine).plan.food;
    std::int64_t total = 0;
    for (std::size_t crop = 0; const std::int64_t pile : booksOf(engine).stock)
        total += food[crop++] ? pile : 0;
    return total;
}

void pay(Engine& engine, Account account, std::int64_t price)
{
    const std::vector<std::int64_t>& stock = booksOf(engine).stock;
    const SpeciesSet& food = farmOf(engine).plan.food;
    while (price > 0) {
        const std::uint64_t key =
            keyed(keyed(keyed(5, engine.world.randomKey()), engine.now), foodInStock(engine));
        const auto pile = std::ranges::max_element(stock, {}, [&](const std::int64_t& size) {
            const std::size_t crop = &size - stock.data();
            return std::pair(food[crop] ? size : 0, keyed(key, crop));
        });
        const std::int64_t part = std::min(price, *pile);
        spend(engine, account, static_cast<SpeciesId>(pile - stock.begin()), part);
        price -= part;
    }
}

} // namespace warren
