#include "tests/support/random_designs.h"

#include "core/world/random.h"
#include "tests/support/worlds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace warren::test {
namespace {

/// Expands a grammar: `<name>` stands for a random one of that name's texts.
class ScenarioWriter {
public:
    ScenarioWriter(std::uint64_t key, std::optional<Size> evenHanded, bool relabelled, bool hasFloors)
        : random_(key), evenHanded_(evenHanded), relabelled_(relabelled), hasFloors_(hasFloors)
    {
    }

    std::string scenario()
    {
        const bool isLarge = evenHanded_ ? evenHanded_->height > 128 : random_.below(4) == 0;
        const bool isFarm = random_.below(5) == 0 && !hasFloors_;
        const int plants = isFarm ? 1 + random_.below(2) : random_.below(4);
        const int creatures = random_.below(12) == 0 && !evenHanded_ ? 22 : 2 + random_.below(3);
        hasNumbers_ = random_.below(2) == 0;
        chooseWords(plants, creatures, isFarm);
        if (hasNumbers_)
            addNumberWords();
        const bool hasKinds = hasFloors_ || random_.below(3) == 0;
        if (hasKinds)
            addTerrainWords();
        const Size size = evenHanded_.value_or(
            isLarge ? Size{70, 200} : Size{12 + random_.below(60), 12 + random_.below(70)});
        std::string start = "start:\n";
        for (int paints = evenHanded_ ? 0 : random_.below(12); paints > 0; --paints)
            start += "  - {paint: <brush>, area: [<small>, <small>, <side>, <side>]}\n";
        if (hasFloors_)
            start += "  - {stairs: 9}\n  - {place: chest, count: 9}\n  - connect\n";
        Texts cast;
        for (int id = 0; id < plants + creatures; ++id) {
            const bool isPlant = id < plants;
            const std::string name = fmt::format("{}{}", isPlant ? 'p' : 'c', isPlant ? id : id - plants);
            cast.push_back(expanded(species(name, isPlant)));
            start += fmt::format("  - {{release: {}, density: {}, ripe: 0.5, age: {{min: 0, max: 9}}}}\n",
                                 name, evenHanded_ || (isLarge && creatures < 9) ? "0.2" : "<density>");
        }
        cast.push_back(expanded(
            "  - {name: scribe, rules: [{do: [{mark: <scent>, for: 3}, {mark: <dung>, for: 3}]}]}\n"));
        if (relabelled_)
            std::ranges::reverse(cast);
        std::string text =
            fmt::format("size: {}x{}\nlevel: open\nticks: 40\nseed: {}\nspecies:\n{}{}", size.width,
                        size.height, random_.below(1000), fmt::join(cast, ""), start);
        if (!evenHanded_)
            text += "events: [{at: 9, do: [{paint: <brush>, area: [<small>, <small>, 2, 2]}, {release: "
                    "<any>, count: 9}]}" +
                    std::string(hasNumbers_ ? ", {every: 7, do: [{set: season, to: 1 - $season}, {add: "
                                              "<smell>, amount: $<damp>}]}]\n"
                                            : "]\n");
        if (hasNumbers_)
            text += "turns: <turns>\nmemory: {season: 1}\nfields:\n  <smell>: {spreads: <chance>, fades: 0.1 "
                    "* $season, through: <passes>}\n"
                    "  <damp>: {spreads: 0.5, grows: <small>, max: 9, start: 2, every: <pace>}\n";
        if (hasKinds)
            text += "terrains: [{terrain: brine, like: gap, sign: w, tags: [damp_kind]}, {terrain: seam, "
                    "like: rock, sign: m}, "
                    "{terrain: loam, like: floor, sign: l, tags: [damp_kind]}]\n";
        if (hasFloors_)
            text.replace(text.find("level: open"), std::size("level: open") - 1,
                         "floors: [{level: open}, {level: open}, {level: open}]");
        if (isFarm)
            text += fmt::format(
                "farm: {{hires: c0, bait: p0, carries: [c1, p0], lights: p0, flame: <p>, labour: 2, "
                "stock: [{{of: p0, count: 40}}], {} zones: [{{zone: z, area: [1, 1, {}, {}]}}], "
                "knows: [harvest, sow, bait, fetch, drop, bar, unbar, light, hire]}}\n",
                evenHanded_ ? "" : "barred: [0, 0, 4, 4],", evenHanded_ ? size.width - 2 : 9,
                evenHanded_ ? size.height - 2 : 9);
        return expanded(text);
    }

private:
    using Texts = std::vector<std::string>;

    void add(const char* name, const Texts& texts)
    {
        words_[name].insert(words_[name].end(), texts.begin(), texts.end());
    }

    void addTerrainWords()
    {
        add("kind", {"brine", "seam", "loam", "gap"});
        add("ground", {"<kind>", "<kind>", "damp_kind"});
        add("brush", {"<kind>", "<kind>"});
        add("passes", {"[open, brine]", "[floor, seam]"});
        add("action", {"{lay: <kind><at>}", "{lay: <kind><at>}", R"({draw: "w.l\n?@m"})",
                       R"({draw: "a#\n.?\n@?", legend: {a: <kind>}})"});
        if (hasFloors_)
            add("action", {"dig_down", "{dig_down: <cell>}"});
    }

    void chooseWords(int plants, int creatures, bool isFarm)
    {
        for (int id = 0; id < plants; ++id)
            words_["p"].push_back(fmt::format("p{}", id));
        for (int id = 0; id < creatures; ++id)
            words_["c"].push_back(fmt::format("c{}", id));
        add("scent", {relabelled_ ? "aroma" : "scent"});
        add("dung", {relabelled_ ? "spoor" : "dung"});
        add("timer", relabelled_ ? Texts{"z", "y", "x"} : Texts{"a", "b", "c"});
        if (!evenHanded_)
            add("habitat", {"{not: {is: <things>, at: <cell>}}"});
        if (plants > 0) {
            add("any", {"<p>"});
            add("life", {"<p>", "<p>", "ripe <p>", "plant", "ripe plant"});
        }
        if (isFarm) {
            add("own test", {"{stock: {min: 30}}", "{inside: z}", "{standing: <life>, in: z, max: 20}",
                             "{yield: {max: 9}}"});
            add("own action",
                {"{harvest: <life>, above: 3}", "{harvest: plant, in: z}", "{sow: p0, in: z, below: 50}",
                 "{bait: z, below: 70}", "{fetch: <life>}", "{drop: z}", "{bar: z}", "{unbar: z}",
                 "{light: z}", "{hire: 900}", "{feed: 5}", "{go_to: z}"});
        }
    }

    void addNumberWords()
    {
        add("turns", {"shuffled", "together"});
        add("smell", {relabelled_ ? "whiff" : "musk"});
        add("damp", {relabelled_ ? "dew" : "wet"});
        add("field", {"<smell>", "<damp>"});
        add("load", {relabelled_ ? "zest" : "load"});
        add("size", {relabelled_ ? "bulk" : "size"});
        add("up", {relabelled_ ? "a_up" : "up"});
        add("state pace", {"<pace>", "<pace>", "1 + $<size>"});
        add("lifespan", {"20 + $<size>", "12 + 9 * $season"});
        add("state", {"<up>", "down"});
        add("number", {"<small>", "$<load>", "$<size>", "$<field>", "$season", "$age", "count(<life>)",
                       "count(<thing> within 2)", "count(<life> within $<size>)", "(<number> - <number>)",
                       "<number> * <number>", "<number> / <number>", "abs(<number> - 2)"});
        add("life", {"<state> <any>", "<state> <any>", "lively"});
        add("test",
            {"{value: <number>, min: <small>}", "{value: <number>, max: <number>}", "{state: <state>}",
             "{chance: <number> / 4 + 0 * $age}", "{count: <things>, within: $<size>, max: <number>}"});
        add("where",
            {"{value: $target.<size> - $<size>, min: 0}", "{value: $target.<field>, max: $<field>}"});
        add("target",
            {"{most: <field>, within: <side>}", "{least: <field>}", "{seen: <life>, within: 2 * $<size>}"});
        add("action", {"{set: <load>, to: <number>}", "{add: <load>, amount: <number>}",
                       "{add: <field>, amount: <number><at>}", "{set: <field>, to: <number><at>}",
                       "{enter: <state>}", "{enter: <state>}"});
        add("own action", {"{gain: <number>}", "{eat: 3 * $<size>}"});
        add("aimed action", {"{add: <load>, amount: $target.<size>}"});
    }

    std::string species(const std::string& name, bool isPlant)
    {
        std::string text = fmt::format("  - name: {}\n    harvest: 1\n", name);
        const Texts keys = isPlant
                               ? Texts{"regrow: {min: 0, max: 7}", "roots: 0.7",   "counts: ripe",
                                       "lifespan: <lifespan>",     "pace: <pace>", "habitat: <habitat>",
                                       "passes: [open, rock]"}
                               : Texts{"solid: true",          "swaps_with: [<c>, kin]", "pace: <pace>",
                                       "lifespan: <lifespan>", "visible: <flag>",        "passes: <passes>",
                                       "habitat: <habitat>"};
        for (std::size_t key = 0; key < keys.size(); ++key)
            if (random_.below(key < 3 ? 2 : 4) == 0)
                text += "    " + keys[key] + '\n';
        text += isPlant ? "    kind: plant\n"
                        : "    diet: [<life>, <life>]\n    energy: {start: {min: 5, max: 40}, upkeep: 0.5, "
                          "max: 60}\n";
        if (hasFloors_ && !isPlant)
            text += "    climbs: <chance>\n";
        if (hasNumbers_)
            text += "    memory: {<load>: <small>}\n    traits: {<size>: {value: 2, min: 0, max: 4, varies: "
                    "1, mutation: {chance: 0.5, by: 1}}}\n"
                    "    states: {<up>: {tags: [lively]}, down: {visible: <flag>, pace: <state pace>}}\n";
        text += "    rules:\n";
        for (int rules = 1 + random_.below(6); rules > 0; --rules)
            text += fmt::format("      - {{{}}}\n", fmt::join(rule(isPlant), ", "));
        return text;
    }

    Texts rule(bool isPlant)
    {
        Texts keys;
        const auto oneIn = [&](int odds, const std::string& key) {
            const bool chosen = random_.below(odds) == 0;
            if (chosen)
                keys.push_back(key);
            return chosen;
        };
        const auto several = [&](const std::string& item, int most) {
            return fmt::format("[{}]", fmt::join(Texts(1 + random_.below(most), item), ", "));
        };
        oneIn(2, "chance: <chance>");
        oneIn(2, "if: " + several(isPlant ? "<test>" : "<creature test>", 2));
        oneIn(6, "pattern: <pattern>, legend: {a: <things>}");
        oneIn(evenHanded_ && isPlant ? 1 : 4, "rotate: true");
        oneIn(evenHanded_ ? 1 : 4, "mirror: true");
        oneIn(3, "continue: true");
        if (!isPlant)
            oneIn(4, "takes: <pace>");
        const bool aims = oneIn(2, "target: <target>");
        if (aims)
            oneIn(2, hasNumbers_ && random_.below(4) == 0 ? "where: <where>"
                     : isPlant                            ? "where: <test>"
                                                          : "where: <creature test>");
        keys.push_back("do: " + several(isPlant ? "<plant action>"
                                        : aims  ? "<aimed action>"
                                                : "<creature action>",
                                        3));
        return keys;
    }

    std::string expanded(std::string text)
    {
        for (std::size_t open = text.find('<'); open != std::string::npos; open = text.find('<', open)) {
            const std::size_t length = text.find('>', open) - open + 1;
            const Texts& texts = words_.at(text.substr(open + 1, length - 2));
            text.replace(open, length, texts[random_.below(static_cast<int>(texts.size()))]);
        }
        return text;
    }

    Random random_;
    std::optional<Size> evenHanded_;
    bool relabelled_;
    bool hasFloors_;
    bool hasNumbers_ = false;
    std::map<std::string, Texts> words_{
        {"lifespan", {"30", "35"}},
        {"flag", {"true", "false"}},
        {"small", {"0", "1", "2", "3", "4", "5", "6"}},
        {"side", {"1", "1", "2", "4", "6"}},
        {"pace", {"1", "2", "3", "5"}},
        {"chance", {"0", "0.05", "0.2", "0.5", "0.9"}},
        {"density", {"0.01", "0.05", "0.3"}},
        {"brush", {"rock", "rock", "rock", "door", "bedrock", "lock", "floor"}},
        {"passes", {"floor", "[open, rock]", "[open, wall]"}},
        {"cell", {"here", "ahead", "left", "right", "back", "[2, 1]", "[-1, 1]"}},
        {"at", {"", "", ", at: <cell>"}},
        {"any", {"<c>"}},
        {"life", {"<c>", "<c>", "creature", "anything"}},
        {"ground", {"rock", "diggable", "bedrock", "wall", "floor", "door", "open"}},
        {"thing",
         {"<ground>", "<ground>", "<life>", "<life>", "free", "bare", "kin", "passable", "food", "<scent>",
          "own <scent>", "foreign <dung>"}},
        {"things", {"<thing>", "<thing>", "[<thing>, <thing>]"}},
        {"pattern",
         {R"("o\n@")", R"("%\n@")", R"("n?a\n.@o")", R"("#@")", R"("?a?\no@?\n??n")", R"("+?o\n??@")",
          R"("?@")"}},
        {"habitat", {"{count: wall, max: 3}", "{count: <things>, max: 7}"}},
        {"test",
         {"{chance: <chance>}", "{is: <things><at>}", "{is: <things><at>}", "{count: <things><at>}",
          "{count: <things>, within: <small>, max: <small><at>}", "{count: <things>, sides: true, min: 2}",
          "{count: <ground>, within: <side>, min: <small>}", "{count: <life>, within: 12, min: 20}",
          "{pattern: <pattern>, legend: {a: <things>}, rotate: <flag>, mirror: <flag>}",
          "{age: {min: <small>}}", "{not: <test>}", "{any: [<test>, <test>]}"}},
        {"own test",
         {"{energy: {min: 20}}", "{energy: {max: 30}}", "{timer: <timer>, min: <small>}",
          "{timer: <timer>, max: <small>}", "{carries: <life>}", "hidden"}},
        {"creature test", {"<test>", "<test>", "<own test>", "{not: <own test>}"}},
        {"target",
         {"{here: <things>}", "{at: <cell>}", "{neighbour: <things>}", "{neighbour: <things>}",
          "{neighbour: <things>, diagonals: true}", "random_neighbour", "{random_within: <side>}",
          "{random_within: 25}", "{walk: <side>, through: <passes>}", "{seen: <things>, within: <side>}",
          "{seen: <life>, within: 9}"}},
        {"action",
         {"move", "move", "move", "{move: <cell>}", "dig", "{dig: <cell>}", "fill", "{door: <cell>}",
          "{mark: <scent>, for: <side><at>}", "{mark: <dung>, for: 9}", "wait"}},
        {"plant action",
         {"<action>", "<action>", "{put: <p><at>}", "{put: <p>, replaces: <life><at>}", "{become: <p>}",
          "<rare>"}},
        {"rare",
         {"die", "{die: bored}", "{put: <any><at>}", "{put: <any>, replaces: <life><at>}", "wait", "wait"}},
        {"own action",
         {"{turn: left}", "{turn: back}",     "{turn: side}",       "{turn: any}",
          "hide",         "{hide: false}",    "{eat: 9<at>}",       "{eat: 9, what: <life><at>}",
          "breed",        "{breed: <c><at>}", "{become: <c>}",      "{pick_up: <life><at>}",
          "take_seed",    "put_down",         "{put_down: <cell>}", "{reset: <timer>}",
          "{gain: 7}",    "{gain: -2}",       "{wait: 2}",          "<rare>"}},
        {"creature action", {"<action>", "<own action>", "<own action>"}},
        {"aimed action",
         {"<creature action>", "<creature action>", "<creature action>", "approach", "flee", "{turn: target}",
          "{eat: 9}", "move"}},
    };
};

std::string scenarioThatLoads(std::uint64_t seed, std::optional<Size> evenHanded, bool relabelled,
                              bool hasFloors = false)
{
    for (std::uint64_t attempt = 0;; ++attempt) {
        std::string text = ScenarioWriter(keyed(seed, attempt), evenHanded, relabelled, hasFloors).scenario();
        try {
            designFrom(text);
            return text;
        } catch (const InputError& error) {
            if (error.cause().find("and the limit is") == std::string::npos) // Of a turn's reach or births.
                throw;
        }
    }
}

} // namespace

std::string randomScenario(std::uint64_t seed)
{
    return scenarioThatLoads(seed, {}, false);
}

std::string randomDungeon(std::uint64_t seed)
{
    return scenarioThatLoads(seed, {}, false, true);
}

std::string evenHandedScenario(std::uint64_t seed, Size size, bool relabelled)
{
    return scenarioThatLoads(seed, size, relabelled);
}

} // namespace warren::test
