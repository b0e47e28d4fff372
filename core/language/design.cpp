#include "core/language/design.h"

#include <algorithm>

namespace warren {

const Source* Sources::find(const SourceId& id) const
{
    const auto found = std::ranges::find(files, id, idOf);
    return found == files.end() ? nullptr : &*found;
}

SpeciesId Design::speciesNamed(std::string_view name) const
{
    for (const SpeciesId id : listed)
        if (species[id].name == name)
            return id;
    std::vector<std::string> names;
    names.reserve(listed.size());
    for (const SpeciesId id : listed)
        names.push_back(species[id].name);
    throw InputError(unknownName("species", name, names));
}

SpeciesSet Design::speciesMatching(std::string_view nameOrTag) const
{
    SpeciesSet matching;
    for (const SpeciesId id : listed)
        matching[id] = species[id].name == nameOrTag || std::ranges::count(species[id].tags, nameOrTag) > 0;
    if (matching.any())
        return matching;
    std::vector<std::string> names;
    for (const SpeciesId id : listed) {
        names.push_back(species[id].name);
        names.insert(names.end(), species[id].tags.begin(), species[id].tags.end());
    }
    throw InputError(unknownName("species or tag", nameOrTag, names));
}

} // namespace warren
