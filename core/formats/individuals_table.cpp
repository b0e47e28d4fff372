#include "core/formats/individuals_table.h"

#include "core/formats/csv.h"
#include "core/io/disk.h"
#include "core/sim/individuals.h"

#include <fmt/format.h>

namespace warren {
namespace {

/// With all of its decimals, which a double could not hold.
void appendNumber(std::string& row, Number number)
{
    fmt::format_to(std::back_inserter(row), "{}{}.{:09}", number < 0 ? "-" : "", std::abs(number / kOne),
                   std::abs(number % kOne));
    row.erase(row.find_last_not_of('0') + 1);
    if (row.ends_with('.'))
        row.pop_back();
}

} // namespace

void saveIndividuals(const std::string& path, const DungeonView& floors, const Design& design)
{
    std::vector<std::string> names;
    for (const OwnNumber& number : ownNumbersOf(design))
        if (std::ranges::count(names, number.name) == 0)
            names.push_back(number.name);
    std::vector<std::string> heading{"species", "id", "floor", "x", "y", "age", "energy", "state"};
    heading.insert(heading.end(), names.begin(), names.end());
    std::vector<std::string> states;
    std::ranges::transform(design.roster.states, std::back_inserter(states), csvText);

    NewFile file(path);
    file.write(csvHeading(heading) + '\n');
    std::string row;
    for (const SpeciesId id : design.listed) {
        const std::string species = csvText(design.species[id].name);
        std::vector<std::optional<std::size_t>> columns(names.size());
        for (const OwnNumber& number : ownNumbersOf(design, id))
            columns[std::ranges::find(names, number.name) - names.begin()] = number.column;
        for (const World& world : floors)
            forEachIndividual(world, design, id, [&](const Individual& one) {
                row.clear();
                fmt::format_to(std::back_inserter(row), "{},{},{},{},{},{},", species,
                               one.creature ? fmt::format_int(one.creature->id).c_str() : "", world.floor + 1,
                               one.cell.x, one.cell.y, std::int64_t{world.tick} - one.bornAt);
                if (one.creature)
                    appendNumber(row, one.creature->energy * (kOne / kEnergyUnit));
                row.append(1, ',').append(states[one.state]);
                for (const std::optional<std::size_t>& column : columns) {
                    row += ',';
                    if (column)
                        appendNumber(row, one.values[*column]);
                }
                file.write(row += '\n');
            });
    }
    file.commit();
}

} // namespace warren
