#include "core/engine/flow.h"

#include "core/engine/engine.h"

namespace warren {
namespace {

std::uint64_t everyStretchOf(int width)
{
    return ~std::uint64_t{0} >> (kWordBits - 1 - (width - 1) / kWordBits);
}

/// Calls `visit(x, count)` for each stretch.
template <class Visit>
void forEachStretch(std::uint64_t stretches, int width, Visit visit)
{
    forEachBit(stretches, [&](int stretch) {
        visit(stretch * kWordBits, std::min(kWordBits, width - stretch * kWordBits));
    });
}

} // namespace

Flow::Flow(const Field& field, const Design& design, Grid<std::int32_t>& amounts)
    : field_(&field), amounts_(&amounts),
      rows_(amounts.height(), {everyStretchOf(amounts.width()), everyStretchOf(amounts.width())}),
      shares_(static_cast<std::size_t>(amounts.width() + 2) * (amounts.height() + 2)), ways_(shares_.size())
{
    for (const Varying& rate : field.rates)
        formulas_.emplace_back(*rate, design);
}

Flow::Rates Flow::ratesNow(const Engine& engine) const
{
    return {static_cast<std::uint32_t>(((formulas_[Field::Spreads].of(engine) << 30) + kOne - 1) / kOne),
            static_cast<std::uint32_t>(
                std::min<Number>((formulas_[Field::Fades].of(engine) << 32) / kOne, UINT32_MAX)),
            static_cast<std::uint32_t>(roundedQuotient(formulas_[Field::Grows].of(engine), kFieldUnit))};
}

/// Returns how many stretches have to be updated.
std::int64_t Flow::plan(bool ratesHaveChanged)
{
    const std::uint64_t all = everyStretchOf(amounts_->width());
    const auto near = [&](std::size_t y, std::uint64_t Row::* marks) {
        const std::uint64_t own = rows_[y].*marks;
        return (own | own << 1 | own >> 1 | rows_[y - std::size_t{y > 0}].*marks |
                rows_[std::min(y + 1, rows_.size() - 1)].*marks) &
               all;
    };
    std::int64_t stretches = 0;
    for (std::size_t y = 0; y < rows_.size(); ++y) {
        Row& row = rows_[y];
        row.toShare = ratesHaveChanged ? all : row.changed;
        row.toSurvey = near(y, &Row::reshaped);
        row.toUpdate = row.toShare | row.toSurvey | near(y, &Row::changed);
        stretches += countBits(row.toUpdate);
    }
    return stretches;
}

void Flow::prepareRow(const Cells& cells, int y)
{
    forEachStretch(rows_[y].toSurvey, amounts_->width(), [&](int first, int count) {
        const auto isWay = [&](Cell cell) {
            return int{(cells[cell] & field_->through) != 0 && (cells[cell] & kOutside) == 0};
        };
        for (int x = first; x < first + count; ++x) {
            const Cell cell = cells.cellOf({x, y});
            ways_[indexOf({x, y})] =
                static_cast<std::uint8_t>(8 * isWay(cell) + isWay(cell - 1) + isWay(cell + 1) +
                                          isWay(cell - cells.stride()) + isWay(cell + cells.stride()));
        }
    });
    forEachStretch(rows_[y].toShare, amounts_->width(), [&, spreads = rates_.spreads](int first, int count) {
        const std::int32_t* const amounts = &(*amounts_)[{first, y}];
        std::uint32_t* const shares = &shares_[indexOf({first, y})];
#pragma omp simd
        for (int x = 0; x < count; ++x)
            shares[x] = static_cast<std::uint32_t>(
                std::uint64_t{static_cast<std::uint32_t>(amounts[x])} * spreads >> 32);
    });
}

void Flow::updateRow(int y)
{
    const std::ptrdiff_t down = amounts_->width() + 2;
    const Rates rates = rates_;
    const auto most = static_cast<std::uint32_t>(field_->max);
    std::uint64_t changed = 0;
    forEachStretch(rows_[y].toUpdate, amounts_->width(), [&](int first, int count) {
        std::int32_t* const amounts = &(*amounts_)[{first, y}];
        const std::uint32_t* const shares = &shares_[indexOf({first, y})];
        const std::uint8_t* const ways = &ways_[indexOf({first, y})];
        std::uint32_t differences = 0;
#pragma omp simd reduction(| : differences)
        for (int x = 0; x < count; ++x) {
            const auto old = static_cast<std::uint32_t>(amounts[x]);
            const std::uint32_t way = ways[x];
            const std::uint32_t isWay = -(way >> 3); // All ones or none.
            const std::uint32_t spread =
                old - shares[x] * (way & 7) +
                ((shares[x - 1] + shares[x + 1] + shares[x - down] + shares[x + down]) & isWay);
            const auto faded =
                static_cast<std::uint32_t>((std::uint64_t{spread} * rates.fades + UINT32_MAX) >> 32);
            const std::uint32_t grown = spread - faded + (rates.grows & isWay);
            const std::uint32_t amount = grown < most ? grown : most;
            differences |= amount ^ old;
            amounts[x] = static_cast<std::int32_t>(amount);
        }
        changed |= differences != 0 ? stretchOf(first) : 0;
    });
    rows_[y].changed = changed;
    rows_[y].reshaped = 0;
}

void Flow::advance(Engine& engine)
{
    if (engine.now % field_->every != 0)
        return;
    const Rates rates = ratesNow(engine);
    const bool ratesHaveChanged = rates != std::exchange(rates_, rates) || !engine.speedups.restingFields;
    if (!ratesHaveChanged && (rates == Rates{} || std::ranges::none_of(rows_, [](const Row& row) {
                                  return (row.changed | row.reshaped) != 0;
                              })))
        return;
    constexpr int kWorkInAStretch = 4;
    const std::int64_t work = plan(ratesHaveChanged) * kWorkInAStretch;
    engine.threads.expect(work);
    engine.threads.run(2, work, [&](int stage, int band, int /*thread*/) {
        const Rect area = areaOfBand(band, amounts_->size());
        for (int y = area.y; y < area.y + area.height; ++y) {
            if (stage == 0)
                prepareRow(engine.cells, y);
            else
                updateRow(y);
        }
    });
}

} // namespace warren
