#include "app/commands/common/typos.h"

#include "core/design/library.h"
#include "core/io/input_error.h"
#include "core/io/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

namespace warren {
namespace {

template <class Named>
std::vector<std::string> namesOfAll(const Named& list)
{
    std::vector<std::string> names(list.size());
    std::ranges::transform(list, names.begin(), [](const auto& one) { return one.name; });
    return names;
}

std::string unknownOption(const std::string& name, const Options& options)
{
    std::vector<std::string> stems;
    for (const Option& option : options)
        if (option.name.starts_with("--"))
            stems.push_back(option.name.substr(2));
    const std::string stem = name.substr(std::min(name.find_first_not_of('-'), name.size()));
    // One that is cut short, or made longer, is a better guess than the fewest changes.
    const auto kin = std::ranges::find_if(
        stems, [&](const std::string& other) { return other.starts_with(stem) || stem.starts_with(other); });
    if (kin == stems.end() && !isNearOneOf(stem, stems))
        return fmt::format("unknown option '{}'", name);
    return fmt::format("unknown option '{}'; did you mean '--{}'?", name,
                       kin == stems.end() ? nearestName(stem, stems) : *kin);
}

std::optional<std::string> typoInOptions(std::span<const std::string> words, const Options& options)
{
    const bool takesManyWords = options.front().repeats();
    bool wantsWord = !options.front().name.starts_with('-');
    std::set<std::string> given;
    const Option* last = nullptr;
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        if (!word->starts_with('-')) {
            if (std::exchange(wantsWord, takesManyWords))
                continue;
            if (last && last->repeats())
                return fmt::format("{0} takes one value; write {0} again before '{1}'", last->name, *word);
            return fmt::format("'{}' is one word too many", *word);
        }
        const std::string name = word->substr(0, word->find('='));
        const auto option = std::ranges::find(options, name, &Option::name);
        if (option == options.end())
            return unknownOption(name, options);
        last = &*option;
        if (option->value.empty())
            continue;
        if (!given.insert(name).second && !option->repeats())
            return name + " is given twice";
        if (name != *word)
            continue;
        if (word + 1 != words.end() && !word[1].starts_with("--"))
            ++word;
        else if (option->implied.empty())
            return fmt::format("{0} needs a value, as in {0} {1}", name, option->value);
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> typoIn(std::span<const std::string> words, std::span<const Command> commands)
{
    if (words.empty() || words.front().starts_with('-'))
        return std::nullopt;
    const auto command = std::ranges::find(commands, words.front(), &Command::name);
    if (command != commands.end())
        return typoInOptions(words.subspan(1), command->options);
    if (std::optional<std::string> typo = misspeltCommand(words.front(), commands))
        return typo;
    if (words.size() > 1 && !words[1].starts_with('-'))
        return unknownName("command", words.front(), namesOfAll(commands));
    return fmt::format("the window takes only --play; did you mean 'warren run {}'?", fmt::join(words, " "));
}

std::optional<std::string> misspeltCommand(const std::string& word, std::span<const Command> commands)
{
    std::error_code unreadable;
    if (word.empty() || std::filesystem::exists(word, unreadable))
        return std::nullopt;
    const std::vector<std::string> commandNames = namesOfAll(commands);
    if (isNearOneOf(word, namesOfAll(shippedSources(Source::Kind::Scenario))) ||
        !isNearOneOf(word, commandNames))
        return std::nullopt;
    return unknownName("command", word, commandNames);
}

} // namespace warren
