// The functions that open, save and close a world.
#include "core/saving/opening.h"
#include "core/api/session.h"
#include "core/design/design_files.h"
#include "core/design/draft.h"
#include "core/io/paths.h"
#include "core/language/mapping.h"
#include "core/language/reading/scenario_reading.h"
#include "core/saving/snapshot.h"
#include "core/yaml/reading.h"
#include <fmt/format.h>

using namespace warren;

namespace {

struct Request : Opening {
    std::vector<Node> species; // To add.
};

double numberWithin(const Node& node, double min, double max)
{
    const std::optional<double> number = parseNumber(textOf(node, node.key));
    if (!number || *number < min || *number > max)
        node.fail(fmt::format("'{}' takes a number from {} to {}", node.key, min, max));
    return *number;
}

void readSetting(Request& request, const Node& node)
{
    Settings& settings = request.settings;
    if (node.key == "seed") {
        settings.seed = seedOf(node);
    } else if (node.key == "size") {
        settings.size = sizeOf(node);
    } else if (node.key == "level" || node.key == "walls") {
        (node.key == "level" ? request.level : request.walls) = textOf(node, node.key);
    } else if (node.key == "threads") {
        request.threads = static_cast<int>(numberWithin(node, 1, kMaxThreads));
    } else if (node.key == "species") {
        std::ranges::copy(node.each(), std::back_inserter(request.species));
    } else if (node.key == "without") {
        for (const Node& name : node.each())
            settings.without.push_back(nameOf(name, node.key));
    } else if (node.key == "set") {
        for (const Node& value : entriesOf(node, node.key)) {
            const auto [species, trait] = partsOfTraitKey(value.key);
            settings.traits.push_back({species, trait, numberWithin(value, -1e15, 1e15)});
        }
    } else {
        node.failAtKey(unknownName("setting", node.key,
                                   std::vector<std::string>{"seed", "size", "level", "walls", "set",
                                                            "without", "species", "threads"}));
    }
}

Request requestOf(const char* settings)
{
    Request request;
    request.threads = 1;
    const Node root = parseYaml(settings && *settings ? settings : "{}", "settings");
    for (const Node& setting : entriesOf(root, "settings"))
        readSetting(request, setting);
    return request;
}

DesignPtr withSpecies(const DesignPtr& design, std::span<const Node> species)
{
    if (species.empty())
        return design;
    Draft draft(*design);
    draft.appendEach(Address{} / "species", species);
    try {
        return draft.design();
    } catch (const InputError& error) {
        throw InputError(species.front().place(), error.cause());
    }
}

warren_world* worldOf(const Request& request, const DesignReader& read)
{
    Warnings warnings;
    const DesignPtr design = withSpecies(designWith(request, read, warnings), request.species);
    return new warren_world{Session(design, request.threads, std::move(warnings))};
}

warren_world* worldOf(const Request& request, History history)
{
    if (!request.species.empty())
        history.apply(withSpecies(history.simulation().design(), request.species), "Add species");
    continueWith(history, request);
    return new warren_world{Session(std::move(history))};
}

warren_world* worldOf(const Request& request, const std::string& source)
{
    if (isSnapshotPath(source))
        return worldOf(request, openSnapshot(source, {.threads = request.threads}));
    return worldOf(request, [&](const Settings& settings) { return openDesign(source, settings); });
}

} // namespace

warren_world* warren_open(const char* source, uint64_t seed)
{
    return guarded([&] {
        Request request = requestOf(nullptr);
        request.settings.seed = seed;
        return worldOf(request, std::string(given(source, "source")));
    });
}

warren_world* warren_open_with(const char* source, const char* settings)
{
    return guarded([&] { return worldOf(requestOf(settings), std::string(given(source, "source"))); });
}

warren_world* warren_open_text(const char* scenario, const char* settings)
{
    return guarded([&] {
        const Sources sources{
            {{Source::Kind::Scenario, "scenario", "scenario", given(scenario, "scenario")}}};
        return worldOf(requestOf(settings), [&](const Settings& all) { return reviseDesign(sources, all); });
    });
}

warren_world* warren_load(const void* bytes, size_t size, const char* settings)
{
    return guarded([&] {
        const Request request = requestOf(settings);
        const std::string_view snapshot(static_cast<const char*>(given(bytes, "bytes")), size);
        const auto history = [&] {
            try {
                return History(parseSnapshot(snapshot), {.threads = request.threads});
            } catch (const InputError& error) {
                throw InputError({"bytes"}, error.cause());
            }
        };
        return worldOf(request, history());
    });
}

const void* warren_save(warren_world* world, size_t* size)
{
    return guarded([&] {
        size_t& length = *given(size, "size") = 0;
        const std::string& bytes = sessionOf(world).save();
        length = bytes.size();
        return bytes.data();
    });
}

void warren_close(warren_world* world)
{
    delete world;
}

const char* warren_warnings(warren_world* world)
{
    return guarded([&] { return sessionOf(world).takeWarnings().c_str(); });
}

const char* warren_hash(warren_world* world)
{
    return guarded([&] { return sessionOf(world).hash().c_str(); });
}
