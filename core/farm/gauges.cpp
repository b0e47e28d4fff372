#include "core/farm/gauges.h"

#include "core/farm/zones.h"

#include <numeric>

namespace warren {

std::int64_t readGauge(const Engine& engine, const Clause& gauge, Point cell)
{
    const Farm& books = booksOf(engine);
    switch (static_cast<Gauge>(gauge.kind)) {
    case Gauge::Stock: return stockOf(books, gauge.species);
    case Gauge::Yield: return books.yields.of(gauge.species).amount;
    case Gauge::Inside: return int{isIn(zoneNamed(engine, gauge.name), engine, cell)};
    case Gauge::Standing: return countStanding(engine, gauge.things, gauge.name);
    case Gauge::Each: break;
    }
    const auto [count, amount] = books.picked.of(gauge.species);
    return amount / std::max<std::int64_t>(count, 1);
}

bool gaugeHolds(const Turn& turn, const Step& test, const Subject& subject)
{
    const Errand& errand = farmOf(std::as_const(turn.engine)).errands[test.amount];
    return meets(test.range, static_cast<Gauge>(errand.clause.kind) == Gauge::Inside
                                 ? int{isIn(errand.zone, turn.engine, turn.cells.pointOf(subject.cell))}
                                 : errand.site->reading);
}

std::int64_t stockOf(const Farm& books, SpeciesId species)
{
    return species == kNoSpecies ? std::reduce(books.stock.begin(), books.stock.end()) : books.stock[species];
}

std::int64_t countStanding(const Engine& engine, const Things& things, std::string_view zone)
{
    std::int64_t count = 0;
    for (const std::unique_ptr<Engine>& floor : engine.floors.first(zone.empty() ? engine.floors.size() : 1))
        if (const ZoneCells* cells = zoneNamed(*floor, zone))
            count += countStanding(engine, things, *cells);
    return count;
}

} // namespace warren
