#include "core/rules/design.h"

#include <algorithm>

namespace warren {

SpeciesId Design::speciesNamed(std::string_view name) const
{
    for (const SpeciesId id : order)
        if (species[id].name == name)
            return id;
    std::vector<std::string> names;
    names.reserve(order.size());
    for (const SpeciesId id : order)
        names.push_back(species[id].name);
    throw InputError(unknownName("species", name, names));
}

SpeciesSet Design::speciesMatching(std::string_view nameOrTag) const
{
    SpeciesSet matching;
    std::vector<std::string> names;
    for (const SpeciesId id : order) {
        const Species& one = species[id];
        matching[id] = one.name == nameOrTag || std::ranges::count(one.tags, nameOrTag) > 0;
        names.push_back(one.name);
        names.insert(names.end(), one.tags.begin(), one.tags.end());
    }
    if (matching.none())
        throw InputError(unknownName("species or tag", nameOrTag, names));
    return matching;
}

} // namespace warren
