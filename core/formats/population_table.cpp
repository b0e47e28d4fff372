#include "core/formats/population_table.h"

#include "core/formats/csv.h"

#include <fmt/format.h>

namespace warren {

PopulationTable::PopulationTable(const std::string& path, const Design& design,
                                 const std::vector<std::string>& more)
    : file_(path), columns_(design.listed)
{
    std::vector<std::string> names{"tick"};
    for (const SpeciesId species : columns_)
        names.push_back(design.species[species].name);
    names.insert(names.end(), more.begin(), more.end());
    file_.write(csvHeading(names) + '\n');
}

void PopulationTable::addRow(Tick tick, std::span<const std::int64_t> counts,
                             std::span<const std::int64_t> more)
{
    file_.write(fmt::format_int(tick).c_str());
    for (const SpeciesId species : columns_) {
        file_.write(",");
        file_.write(fmt::format_int(species < counts.size() ? counts[species] : 0).c_str());
    }
    for (const std::int64_t count : more)
        file_.write(fmt::format(",{}", count));
    file_.write("\n");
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
