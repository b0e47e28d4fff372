#include "core/language/reference.h"
#include "core/language/word.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>

namespace warren {
namespace {

std::string numberTaken(const Key& key)
{
    constexpr std::array<std::string_view, 5> kUnits{"a number", "a whole number", "ticks", "energy",
                                                     "a chance"};
    const std::string_view unit = kUnits.at(static_cast<std::size_t>(key.unit));
    return key.unit == Unit::Real ? std::string(unit)
                                  : fmt::format("{} from {} to {}", unit, key.min, key.max);
}

std::string rowOf(const Key& key, bool indented)
{
    const std::string fallback = key.required             ? "needed"
                                 : key.fallback.isEmpty() ? ""
                                                          : "`" + key.fallback.text + "`";
    const std::string_view only = !key.only                 ? ""
                                  : key.only == Kind::Plant ? " Plants only."
                                                            : " Creatures only.";
    return fmt::format("| {}`{}` | {} | {} | {}{} |\n", indented ? "&emsp;" : "", key.name, takesOf(key),
                       fallback, key.help, only);
}

template <class Forms>
std::string tableOf(std::string_view title, const Forms& forms, bool words)
{
    std::string table = fmt::format("\n### {}\n\n| {} | Takes | Default | Meaning |\n|---|---|---|---|\n",
                                    title, words ? "Word" : "Key");
    for (const Form& form : forms)
        for (const Key& key : form.keys)
            table += rowOf(key, words && &key != &form.keys.front());
    return table;
}

/// A form's table, then those of the maps inside it.
std::string tablesOf(std::string title, const Form& form)
{
    title.front() = static_cast<char>(std::toupper(title.front()));
    std::string tables = tableOf(title, std::span(&form, 1), false);
    for (const Key& key : form.keys)
        if (key.type == Type::Section || key.type == Type::Sections)
            tables += tablesOf(std::string(key.name), key.form());
    return tables;
}

} // namespace

std::string takesOf(const Key& key)
{
    switch (key.type) {
    case Type::Nothing: return "nothing";
    case Type::Flag: return "true or false";
    case Type::Choice: return fmt::to_string(fmt::join(key.choices, ", "));
    case Type::Number: return numberTaken(key);
    case Type::Range: return numberTaken(key) + ", or {min, max}";
    case Type::Bounds: return "{min, max} or one of them, in " + numberTaken(key);
    case Type::Name: return "a name";
    case Type::Names: return "names";
    case Type::Text: return "text";
    case Type::Glyph: return "one character";
    case Type::Color: return "\"#rrggbb\", in quotes";
    case Type::Sprite: return "one frame, or the keys of sprite";
    case Type::Frames:
        return fmt::format("up to {0} of {1} rows of {1}, or {2} of {2}: . clear, # its colour, + lighter, "
                           "- darker, o white, x black",
                           kMaxSpriteFrames, kSpriteSide, kLargeSpriteSide);
    case Type::Palette:
        return fmt::format("{{SIGN: \"#rrggbb\"}} for up to {} letters or digits, but not o or x",
                           kMaxSpriteColors);
    case Type::Offset: return "a cell";
    case Type::Things: return "things";
    case Type::Terrain: return "things that are terrain";
    case Type::Life: return "things that live";
    case Type::Species: return "a species";
    case Type::Group: return "a rule group";
    case Type::Mark: return "a name for the mark";
    case Type::Timer: return "a name for the timer";
    case Type::State: return "a state";
    case Type::Field: return "a field";
    case Type::Variable: return "a memory or a field";
    case Type::Memory: return "{NAME: number}";
    case Type::Entries: return fmt::format("{{NAME: the keys of {}}}", key.name);
    case Type::Cause: return "a name for the cause";
    case Type::Pattern: return fmt::format("up to {0} rows of {0} signs", kMaxPatternSide);
    case Type::Legend: return "{CHARACTER: things}";
    case Type::Surface:
        return fmt::format("a class or kind of terrain{}{}", key.choices.empty() ? "" : ", ",
                           fmt::join(key.choices, " or "));
    case Type::Picture: return "rows of . # + X and the signs of kinds";
    case Type::Signs: return "{CHARACTER: what it stands for}";
    case Type::Vaults: return "names or paths of vaults";
    case Type::Properties: return "{NAME: text, number, true or false}";
    case Type::FloorSeeds: return "{FLOOR: a whole number}";
    case Type::Tests: return "tests";
    case Type::Target: return "a target";
    case Type::Actions: return "actions";
    case Type::Changes: return "changes";
    case Type::Section: return fmt::format("the keys of {}", key.name);
    case Type::Sections: return std::string(key.name);
    case Type::Rules: return "rules and uses";
    case Type::Traits: return "{NAME: trait}";
    case Type::Files: return "names, paths or the files' contents";
    case Type::Size: return fmt::format("WIDTHxHEIGHT, from {0}x{0} to {1}x{1}", kMinSide, kMaxSide);
    case Type::Seed: return "a whole number from 0";
    case Type::Level:
        return "rock (inside bedrock), open, a level file, {file: FILE, walls: LIST} for a map from "
               "elsewhere, or rows of level text";
    case Type::Point: return "centre or [x, y]";
    case Type::Areas: return "[x, y, width, height]; all but release also take a list of those";
    case Type::Markers: return "{NAME: centre or [x, y]}";
    case Type::TraitValues: return "{SPECIES.TRAIT: number}";
    }
    return {};
}

std::string referencePage()
{
    const auto keys = [](std::string_view title, const Form& form) {
        return tableOf(title, std::span(&form, 1), false);
    };
    const auto words = [](std::string_view title, Type type) { return tableOf(title, wordsOf(type), true); };
    std::string page = tablesOf("Species", speciesForm()) + tablesOf("Trait", traitForm()) +
                       keys("Sprite", spriteForm()) + keys("States", stateForm()) +
                       keys("Fields", fieldForm()) + keys("Rule", ruleForm()) + keys("Use", useForm()) +
                       keys("Rule group", groupForm()) + words("Tests", Type::Tests) +
                       words("Targets", Type::Target) + words("Actions", Type::Actions);
    page += "\n### Words for things\n\n| Word | Matches |\n|---|---|\n";
    for (const ThingWord& word : thingWords())
        page += fmt::format("| `{}` | {} |\n", word.name, word.help);
    page += "| `gap`, `stairs_down`, `stairs_up`, or the name or a tag of a kind | That terrain. |\n";
    page += "\n### Signs in patterns\n\n| Sign | Matches |\n|---|---|\n";
    for (const PatternSign& sign : patternSigns())
        page += fmt::format("| `{}` | {} |\n", sign.sign, sign.help);
    return page + tablesOf("Scenario", scenarioForm()) + keys("Part", partForm()) +
           keys("Terrain", terrainForm()) + keys("Vault", vaultForm()) + words("Changes", Type::Changes);
}

} // namespace warren
