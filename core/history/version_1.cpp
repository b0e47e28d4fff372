#include "core/history/version_1.h"

#include "core/language/client.h"
#include "core/words/words.h"
#include "core/world/world_format.h"

namespace warren {

/// A creature had three timers, which were its species' in the order of their names. One that was not in use
/// kept the tick of its appearing.
struct Version1Timers {
    std::array<Tick, 3> resetAt{};
};

template <>
inline constexpr bool kStoredInColumns<Version1Timers> = true;

template <class Io>
void describe(Io& io, Version1Timers& timers)
{
    io(7, timers.resetAt[0]);
    io(8, timers.resetAt[1]);
    io(9, timers.resetAt[2]);
}

namespace {

constexpr Tag kOldHerds = 10;
constexpr int kErrandShift = 3; // The number of a farmhand's errand was in the high bits of its flags.

template <class Row>
using Version1Herds = std::vector<std::vector<std::vector<Row>>>;

std::vector<std::string> timerColumns(const Species& species)
{
    std::vector<std::string> names;
    for (const Column& column : species.columns)
        if (column.name.starts_with(kTimerPrefix))
            names.push_back(column.name);
    names.emplace_back(kAppearance);
    names.resize(std::min(names.size(), Version1Timers().resetAt.size()));
    return names;
}

} // namespace

void migrateFromVersion1(World& world, std::string_view bytes, const Design& design)
{
    Version1Herds<Creature> herds;
    if (!Decoder{bytes}(kOldHerds, herds) || !world.herds.empty() || herds.size() != design.species.size())
        return;
    Decoder decoder(bytes);
    StoredState amongTheRest{world, declaredState()};
    describe(decoder, amongTheRest);

    Version1Herds<Version1Timers> timers;
    Decoder{bytes}(kOldHerds, timers);
    for (std::size_t species = 0; species < herds.size(); ++species) {
        std::vector<std::string>& names = world.columns.emplace_back(timerColumns(design.species[species]));
        Herd& herd = world.herds.emplace_back();
        for (std::size_t index = 0; index < herds[species].size(); ++index) {
            Band& band = herd.emplace_back(Band{std::move(herds[species][index])});
            for (std::size_t slot = 0; slot < band.size(); ++slot) {
                std::copy_n(timers[species][index][slot].resetAt.begin(), names.size(),
                            std::back_inserter(band.values));
                band.values.push_back(band[slot].flags >> kErrandShift);
                band[slot].flags &= (1 << kErrandShift) - 1;
            }
        }
        names.emplace_back("errand");
    }
}

} // namespace warren
