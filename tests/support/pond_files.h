// A scenario with files of its own, and ways to edit and compare designs.
#pragma once

#include "core/design/draft.h"
#include "tests/support/folder.h"
#include "tests/support/worlds.h"

namespace warren::test {

inline const std::string kNewt = R"(# A comment on the newt.
name: newt
traits: {haste: 0.5}
rules:
  - {chance: $haste, if: {not: {count: heron}}, do: {put: weed}}  # Its habit.
  - use: paddle
)";

inline std::string writePond(const Folder& folder)
{
    folder.write("newt.yaml", kNewt);
    folder.write("heron.yaml", "name: heron\nkind: creature\n");
    folder.write("weed.yaml", "name: weed\nkind: plant\n");
    folder.write("paddle.yaml", "group: paddle\nrules: [{target: {neighbour: free}, do: move}]\n");
    folder.write("sub/odd.yaml", "name: 'a,\"b\"'\nrules: [{use: wander}]\n");
    folder.write("pond.txt", "#######\n#.....#\n#..X..#\n#######\n");
    return folder.write("pond.yaml", "level: pond.txt\nspecies: [newt, ./sub/odd.yaml]  # In play.\n"
                                     "start:\n  - {release: newt, count: 2}\n  - {release: 'a,\"b\"'}\n");
}

inline std::string hashAfterRun(const DesignPtr& design)
{
    Simulation simulation(design);
    run(simulation, 40);
    return hashOf(simulation.floors());
}

inline QStringList namesIn(const Design& design)
{
    QStringList names;
    for (const SpeciesId id : design.listed)
        names << QString::fromStdString(design.species[id].name);
    return names;
}

inline DesignPtr edited(const DesignPtr& design, const std::function<void(Draft&)>& edit)
{
    Draft draft(*design);
    edit(draft);
    return draft.design();
}

inline DesignPtr withHaste(const DesignPtr& design, double haste)
{
    return edited(design, [&](Draft& draft) { draft.setTrait(design->species[0].name, {"haste"}, haste); });
}

} // namespace warren::test
