#include "core/files/population_table.h"

#include "core/files/csv.h"

#include <fmt/format.h>

namespace warren {
namespace {

constexpr std::size_t kTableChunk = 1 << 16;

} // namespace

PopulationTable::PopulationTable(const std::string& path, const Design& design)
    : file_(path), columns_(design.order), unwritten_("tick")
{
    for (const SpeciesId species : columns_)
        unwritten_ += ',' + csvText(design.species[species].name);
    unwritten_ += '\n';
}

void PopulationTable::addRow(Tick tick, std::span<const std::int64_t> counts)
{
    unwritten_ += fmt::format_int(tick).c_str();
    for (const SpeciesId species : columns_) {
        unwritten_ += ',';
        unwritten_ += fmt::format_int(species < counts.size() ? counts[species] : 0).c_str();
    }
    unwritten_ += '\n';
    if (unwritten_.size() >= kTableChunk) {
        file_.write(unwritten_);
        unwritten_.clear();
    }
}

bool PopulationTable::addPast(const History& history, Tick last, const Progress& progress)
{
    bool goOn = true;
    history.visitCounts(last, [&](Tick tick, std::span<const std::int64_t> counts) {
        addRow(tick, counts);
        goOn = !progress || progress(tick);
        return goOn;
    });
    return goOn;
}

void PopulationTable::commit()
{
    file_.write(unwritten_);
    file_.commit();
}

bool savePopulationTable(History& history, const std::string& path, const Progress& progress)
{
    PopulationTable table(path, *history.lastDesign());
    if (!table.addPast(history, history.lastTick(), progress))
        return false;
    table.commit();
    return true;
}

} // namespace warren
