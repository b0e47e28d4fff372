// Spreads, fades and grows one field, wherever it is not at rest.
#pragma once

#include "core/engine/formula.h"
#include "core/engine/indexes/cells.h"
#include "core/language/field.h"

namespace warren {

class Flow {
public:
    Flow(const Field& field, const Design& design, Grid<std::int32_t>& amounts);

    const Grid<std::int32_t>& amounts() const { return *amounts_; }

    /// For a cell of the level. The amount is kept within the field's limits.
    void set(Point cell, Number amount)
    {
        (*amounts_)[cell] = static_cast<std::int32_t>(
            roundedQuotient(std::clamp<Number>(amount, 0, field_->max * kFieldUnit), kFieldUnit));
        rows_[cell.y].changed |= stretchOf(cell.x);
    }

    void add(Point cell, Number amount) { set(cell, sumOf((*amounts_)[cell] * kFieldUnit, amount)); }

    /// After the terrain or a lock has changed there.
    void reshape(Point cell) { rows_[cell.y].reshaped |= stretchOf(cell.x); }

    /// At the end of a tick.
    void advance(Engine& engine);

private:
    /// Each has a bit for every stretch of 64 cells.
    struct Row {
        std::uint64_t changed = 0; // These two since the field last advanced.
        std::uint64_t reshaped = 0;
        std::uint64_t toShare = 0; // These three are the work of the advance in hand.
        std::uint64_t toSurvey = 0;
        std::uint64_t toUpdate = 0;
    };

    /// As shares of 2^32, and in thousandths.
    struct Rates {
        std::uint32_t spreads = 0;
        std::uint32_t fades = 0;
        std::uint32_t grows = 0;

        bool operator==(const Rates&) const = default;
    };

    static std::uint64_t stretchOf(int x) { return std::uint64_t{1} << x / kWordBits; }
    std::size_t indexOf(Point cell) const
    {
        return static_cast<std::size_t>(cell.y + 1) * (amounts_->width() + 2) + cell.x + 1;
    }
    Rates ratesNow(const Engine& engine) const;
    std::int64_t plan(bool ratesHaveChanged);
    void prepareRow(const Cells& cells, int y);
    void updateRow(int y);

    const Field* field_;
    Grid<std::int32_t>* amounts_;
    std::vector<Formula> formulas_; // By Field::Rate.
    Rates rates_;
    std::vector<Row> rows_;
    // These two have a margin of one cell.
    std::vector<std::uint32_t> shares_; // What each cell sends to one side.
    std::vector<std::uint8_t> ways_;    // The sides that it sends to, plus 8 if it is in `through` itself.
};

} // namespace warren
