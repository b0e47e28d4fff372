#include "app/commands/common/command_line.h"

#include "app/commands/commands.h"
#include "app/commands/common/source_options.h"
#include "app/commands/common/terminal.h"
#include "app/commands/common/typos.h"
#include "app/window/launch.h"

#include <CLI/CLI.hpp>
#include <csignal>

namespace warren {
namespace {

constexpr int kFailure = 1;
constexpr int kBadInput = 2;

/// CLI11 would put dots after the value of an option that can be repeated, as if it took several at once.
std::string usageOf(const Option& option)
{
    const std::string value = option.implied.empty() ? option.value : "[" + option.value + "]";
    return value + (option.isRequired() ? " REQUIRED" : "");
}

void declare(CLI::App& parser, const Option& option)
{
    const auto take = [&option](const std::string& value) {
        if (value.empty() && option.implied.empty())
            throw InputError(option.name + " is empty");
        try {
            option.take(value.empty() ? option.implied : value);
        } catch (const InputError& error) {
            throw InputError(option.name + ": " + error.what());
        }
    };
    const bool positional = !option.name.starts_with('-');
    if (!positional && option.value.empty()) {
        parser.add_flag_callback(option.name, [take] { take("true"); }, option.help);
        return;
    }
    const auto takeAll = [take](const CLI::results_t& values) {
        std::ranges::for_each(values, take);
        return true;
    };
    const std::string help = option.help + (option.repeats() && !positional ? " (repeatable)" : "");
    CLI::Option* declared = parser.add_option(option.name, takeAll, help)->type_name(option.value);
    declared->required(option.isRequired());
    if (option.repeats())
        declared->expected(1, -1)->allow_extra_args(positional)->take_all();
    if (!option.implied.empty())
        declared->expected(0, 1);
    if (!positional)
        declared->option_text(usageOf(option));
}

int parseAndRun(int& argc, char** argv)
{
    CLI::App parser("Creatures dig a dungeon, and an ecosystem lives in it.\n"
                    "Without a command, Warren opens its window.",
                    "warren");
    parser.set_version_flag("--version", "warren " WARREN_VERSION);
    parser.require_subcommand(0, 1);
    parser.get_formatter()->label("SUBCOMMAND", "COMMAND");

    std::string source;
    std::string tileset;
    bool play = false;
    const Options windowOptions{
        textOption("SOURCE", "", "A shipped scenario's name, a scenario file or a snapshot to open", source),
        tilesetOption(tileset), flagOption("--play", "Start playing at once", play)};
    for (const Option& option : windowOptions)
        declare(parser, option);

    const std::vector<Command> commands = allCommands();
    for (const Command& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command.name, command.about)->group("Commands");
        for (const Option& option : command.options)
            declare(*subparser, option);
    }

    parser.footer("Try: warren run dwarves --seed 7 --out level.png\n"
                  "'warren COMMAND --help' lists a command's options.");

    std::vector<std::string> words(argv + 1, argv + argc);
    if (!words.empty() && words.front() == "help") {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    try {
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& helpOrVersion) {
        return parser.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        const auto chosen = parser.get_subcommands();
        throw InputError(typoIn(words, commands).value_or(error.what()) + "\nSee 'warren " +
                         (chosen.empty() ? "" : chosen.front()->get_name() + " ") + "--help'.");
    }

    for (const Command& command : commands) {
        if (!parser.got_subcommand(command.name))
            continue;
        if (!source.empty() || !tileset.empty() || play)
            throw InputError("the command '" + command.name + "' has to come first");
        command.run();
        return 0;
    }
    if (const std::optional<std::string> typo = misspeltCommand(source, commands))
        throw InputError(*typo);
    return runWindow(argc, argv, source, tileset, play);
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    // A write that fails then says why, and the other files are still written.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    try {
        return parseAndRun(argc, argv);
    } catch (const InputError& error) {
        report(error);
        return kBadInput;
    } catch (const std::bad_alloc&) {
        report(std::runtime_error("out of memory"));
    } catch (const std::exception& error) {
        report(error);
    }
    return kFailure;
}

} // namespace warren
