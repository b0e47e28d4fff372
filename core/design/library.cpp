#include "core/design/library.h"

#include "core/io/paths.h"
#include "core/io/shipped_files.h"
#include "core/yaml/reading.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>

namespace warren {
namespace {

using Catalogue = std::map<Source::Kind, std::vector<Source>>;

/// Tells kinds apart without parsing, so that opening one scenario does not pay for the whole library.
Source::Kind shippedKind(const Source& source)
{
    if (source.path.starts_with("species/terrain/"))
        return Source::Kind::Terrain;
    if (source.path.starts_with("resources/vaults/"))
        return Source::Kind::Vault;
    if (source.path.starts_with("species/"))
        return ("\n" + source.text).find("\ngroup:") == std::string::npos ? Source::Kind::Species
                                                                          : Source::Kind::Group;
    return source.path.starts_with("resources/scenarios/parts/") ? Source::Kind::Part
                                                                 : Source::Kind::Scenario;
}

Catalogue readCatalogue()
{
    Catalogue catalogue;
    for (const ShippedFile& file : shippedFiles()) {
        const std::string path(file.path);
        if (extensionOf(path) != "yaml" || path.starts_with("resources/templates/"))
            continue;
        Source source{.name = stemOf(path), .path = path, .text = std::string(file.bytes), .shipped = true};
        source.kind = shippedKind(source);
        catalogue[source.kind].push_back(std::move(source));
    }
    for (Source& source : catalogue[Source::Kind::Floor] = catalogue[Source::Kind::Scenario])
        source.kind = Source::Kind::Floor;
    for (auto& [kind, sources] : catalogue)
        std::ranges::sort(sources, {}, &Source::name);
    return catalogue;
}

} // namespace

const std::vector<Source>& shippedSources(Source::Kind kind)
{
    static const Catalogue catalogue = readCatalogue();
    static const std::vector<Source> none;
    const auto found = catalogue.find(kind);
    return found == catalogue.end() ? none : found->second;
}

const Source* shippedSource(Source::Kind kind, std::string_view name)
{
    const std::vector<Source>& sources = shippedSources(kind);
    const auto found = std::ranges::find(sources, name, &Source::name);
    return found == sources.end() ? nullptr : &*found;
}

std::string aboutOf(const Source& source)
{
    return fmt::to_string(fmt::join(wordsIn(parseYaml(source.text, source.path)["about"].text), " "));
}

} // namespace warren
