// Reading and editing designs, which the window does while the user waits.
#include "core/design/design_files.h"
#include "core/design/species_set.h"
#include "core/saving/scenario_text.h"
#include "tests/bench/bench.h"

#include <fmt/format.h>

using namespace warren;
using namespace warren::bench;

namespace {

double millisecondsOf(const std::function<void()>& work)
{
    return 1000 * medianOf(5, [&] { return secondsOf(work); });
}

void reportEditing(const std::string& what, const Design& design)
{
    const Species& species = design.species[design.speciesNamed("hound")];
    TraitValue value{species.name, species.traits.front().name, species.traits.front().value};
    const auto change = [&] {
        value.value *= 1.01; // A text that has just been read would not be parsed again.
        withTraitValues(design, {&value, 1});
    };
    report("Change one trait, " + what, millisecondsOf(change), "ms");
    report("Export as one file, " + what, millisecondsOf([&] { bundledDesign(design); }), "ms");

    const DesignPtr bundle = restoreDesign({{{.text = bundledDesign(design)}}}, {});
    const auto rename = [&] {
        Draft draft(*bundle);
        renameSpecies(draft, "hound", "dog");
        draft.design();
    };
    report("Rename a species in that file, " + what, millisecondsOf(rename), "ms");
}

void designs()
{
    report("Open dwarf-halls", 1000 * secondsOf([] { openDesign("dwarf-halls"); }), "ms");
    const DesignPtr usual = openDesign("dwarf-halls");
    reportEditing(fmt::format("{} species", usual->listed.size()), *usual);

    Draft draft(*usual);
    Source copy = draft.sources.files[draft.species("hound").file];
    const std::string text = copy.text;
    for (std::size_t count = usual->listed.size(); count < 10 * usual->listed.size(); ++count) {
        copy.name = fmt::format("hound{}", count);
        copy.path = unsavedPath(copy.name);
        copy.text = "name: " + copy.name + text.substr(text.find('\n'));
        draft.sources.files.push_back(copy);
        draft.append(Address{} / "species", Node::scalar(copy.name));
    }
    const DesignPtr large = draft.design();
    reportEditing(fmt::format("{} species", large->listed.size()), *large);
}

} // namespace

WARREN_BENCH(designs)
