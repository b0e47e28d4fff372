// Prints every promise of the shipped scenarios against its target, and fails if one is missed.
#include "tests/ecology/checks/checks.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <iostream>

namespace {

using namespace warren::ecology;

bool printTable(const Effort& effort, const std::string& scenario)
{
    std::cout << "| Scenario | Figure | Measured | Target | Met |\n|---|---|---|---|---|\n";
    bool allMet = true;
    for (const Check& check : checks()) {
        if (!scenario.empty() && std::ranges::count(check.scenarios, scenario) == 0)
            continue;
        for (const Finding& row : check.run(effort)) {
            std::cout << fmt::format("| {} | {} | {} | {} | {} |\n", row.scenario, row.what, row.measured,
                                     row.target, row.met ? "yes" : "**no**")
                      << std::flush;
            allMet = allMet && row.met;
        }
    }
    return allMet;
}

} // namespace

int main(int argc, char** argv)
try {
    std::vector<std::string> known;
    for (const Check& check : checks())
        known.insert(known.end(), check.scenarios.begin(), check.scenarios.end());

    Effort effort;
    std::string scenario;
    CLI::App app("Measures the shipped scenarios over many seeds.", "./dev ecology");
    app.add_option("scenario", scenario, "Only the checks that run this scenario")
        ->check(CLI::IsMember(known));
    app.add_option("--first-seed", effort.firstSeed, "The first of the seeds")->capture_default_str();
    app.add_option("--seeds", effort.seeds, "How many seeds")
        ->capture_default_str()
        ->check(CLI::Range(1, 1000));
    CLI11_PARSE(app, argc, argv);
    return printTable(effort, scenario) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
