// The keys of species, rules and scenarios.
#include "core/language/keys.h"
#include "core/language/client.h"
#include "core/language/purpose.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace warren {
namespace {

std::vector<std::string> purposeNames()
{
    std::vector<std::string> names(kPurposes.size());
    std::ranges::transform(kPurposes, names.begin(), &Purpose::name);
    return names;
}

/// The clients' keys go before the last `tail` of the form's own.
Form withClientKeys(std::vector<Key> Client::* theirs, int tail, Form form)
{
    for (const Client& client : clients())
        form.keys.insert(form.keys.end() - tail, (client.*theirs).begin(), (client.*theirs).end());
    return form;
}

} // namespace

Key::Key(std::string_view name, Type type, std::string_view help) : name(name), type(type), help(help)
{
    if (type == Type::Flag)
        orElse("false").into(Slot::Flag);
}

Key& Key::orElse(std::string_view text)
{
    fallback = Node::scalar(std::string(text));
    return *this;
}

Key& Key::needed(std::string_view start)
{
    required = true;
    example = start;
    return *this;
}

Key& Key::suggest(std::string_view start)
{
    example = start;
    return *this;
}

Key& Key::in(Unit measure, double least, double most)
{
    unit = measure;
    min = least;
    max = most;
    return *this;
}

Key& Key::energy(double least)
{
    return in(Unit::Energy, least, static_cast<double>(kMaxEnergy) / kEnergyUnit);
}

Key& Key::oneOf(std::vector<std::string> words)
{
    choices = std::move(words);
    return *this;
}

Key& Key::into(Slot field)
{
    slot = field;
    return *this;
}

Key& Key::onlyFor(Kind kind)
{
    only = kind;
    return *this;
}

Key& Key::ofEach()
{
    isOfEach = true;
    return *this;
}

Key& Key::ripe()
{
    ripeOnly = true;
    return *this;
}

Key& Key::of(const Form& (*keys)())
{
    form = keys;
    return *this;
}

const Key* Form::find(std::string_view key) const
{
    const auto found = std::ranges::find(keys, key, &Key::name);
    return found == keys.end() ? nullptr : &*found;
}

const Key& Form::operator[](std::string_view key) const
{
    if (const Key* found = find(key))
        return *found;
    throw std::logic_error("the key table has no row for " + std::string(key));
}

const Form& speciesForm()
{
    static const Form form = withClientKeys(
        &Client::speciesKeys, 1,
        {"{name}",
         {Key("name", Type::Name, "What rules, scenarios and charts call it.").needed(),
          Key("about", Type::Text, "A sentence for lists and tooltips."),
          Key("kind", Type::Choice, "Creatures have energy and share cells. A cell holds at most one plant.")
              .oneOf({"creature", "plant"})
              .orElse("creature"),
          Key("glyph", Type::Glyph, "Its character in the text view. Without it, the first of its name."),
          Key("color", Type::Color, "Its colour on the map and in charts."),
          Key("sprite", Type::Sprite, "Its picture when the map is zoomed in.").of(spriteForm),
          Key("tags", Type::Names, "Words by which rules can mean several species at once, such as grazer."),
          Key("traits", Type::Traits, "Named numbers that its rules use as $name, and that sliders change."),
          Key("memory", Type::Memory,
              "Numbers that each one keeps, and what they start as. Its rules read them as $name, and change "
              "them with set and add."),
          Key("states", Type::Entries, "The states that it can be in. It starts in the first.").of(stateForm),
          Key("fields", Type::Entries,
              "Amounts on each cell that all species read as $name. The scenario's values win.")
              .of(fieldForm),
          Key("pace", Type::Number, "The ticks that a turn takes. For a plant, the ticks between its turns.")
              .ticks(1)
              .orElse("1"),
          Key("lifespan", Type::Number, "It dies of old age past this many ticks. Without it, never.")
              .ticks(1),
          Key("visible", Type::Flag, "Whether others can see it from afar.").orElse("true"),
          Key("passes", Type::Terrain,
              "The terrain that it can enter or start on. Without it, open for a creature and floor for a "
              "plant."),
          Key("habitat", Type::Tests,
              "Tests of its surroundings. It is released only where they hold, and a plant also grows and "
              "lives only there."),
          Key("energy", Type::Section, "It starves when its energy falls below 0.")
              .of(energyForm)
              .onlyFor(Kind::Creature),
          Key("diet", Type::Life, "What it eats. Its rules call this food. Only ripe plants count.")
              .ripe()
              .onlyFor(Kind::Creature),
          Key("solid", Type::Flag, "Keeps other solid creatures out of its cell.").onlyFor(Kind::Creature),
          Key("swaps_with", Type::Life, "The solid creatures that it changes places with to get past.")
              .onlyFor(Kind::Creature),
          Key("climbs", Type::Number, "The chance that it takes stairs that it steps on.")
              .chance()
              .orElse("0")
              .onlyFor(Kind::Creature),
          Key("regrow", Type::Range,
              "The ticks from being sown or grazed until it is ripe. Without it, it is always ripe and dies "
              "when eaten.")
              .in(Unit::Ticks, 0, kMaxRegrowth)
              .onlyFor(Kind::Plant),
          Key("roots", Type::Number, "The chance that it survives being eaten, if it regrows.")
              .chance()
              .orElse("1")
              .onlyFor(Kind::Plant),
          Key("counts", Type::Choice, "Which of its cells count as its population.")
              .oneOf({"all", "ripe"})
              .orElse("all")
              .onlyFor(Kind::Plant),
          Key("rules", Type::Rules, "On its turn it follows the first of these that applies.")}});
    return form;
}

const Form& energyForm()
{
    static const Form form{
        "[starts with {start}][, spends {upkeep} a tick][, holds at most {max}]",
        {Key("start", Type::Range, "What it has when it is released or put.").energy(0).orElse("0"),
         Key("upkeep", Type::Number, "What it spends in each tick.").energy(0).orElse("0"),
         Key("max", Type::Number, "The most that it can hold.").energy(0).orElse("1000000")}};
    return form;
}

const Form& traitForm()
{
    static const Form form{
        "{value}",
        {Key("value", Type::Number, "The number. A trait can also be written as this alone.").needed("1"),
         Key("min", Type::Number, "The least that a slider, --set or a search may give it."),
         Key("max", Type::Number, "The most that they may give it."),
         Key("varies", Type::Number,
             "Makes it inherited. One that is released gets the value, plus or minus up to this much.")
             .in(Unit::Real, 0, 1e9),
         Key("mutation", Type::Section, "Makes it inherited. How a child may differ from its parent.")
             .of(mutationForm),
         Key("about", Type::Text, "What it means.")}};
    return form;
}

const Form& mutationForm()
{
    static const Form form{
        "{chance} of the children differ by up to {by}",
        {Key("chance", Type::Number, "The chance that a child differs.").chance().needed("0.1"),
         Key("by", Type::Number, "The most that it does, either way.")
             .in(Unit::Real, 0, 1e9)
             .needed("0.05")}};
    return form;
}

const Form& spriteForm()
{
    static const Form form{
        "{frames}",
        {Key("frames", Type::Frames, "Its pictures, all of one size, which the map shows in turn.").needed(),
         Key("palette", Type::Palette, "Its own colours, and the signs that stand for them in its frames."),
         Key("ticks", Type::Number,
             "The ticks that a frame lasts. With 0 it lasts for a step, so whatever stands is still.")
             .in(Unit::Ticks, 0, kMaxFrameTicks)
             .orElse(std::to_string(kUsualFrameTicks))}};
    return form;
}

const Form& stateForm()
{
    static const Form form{
        "[looks like {glyph}][, takes {pace} ticks a turn][, is {tags}]",
        {Key("glyph", Type::Glyph, "In place of the species' own, as are the others here."),
         Key("color", Type::Color, "Its colour on the map."),
         Key("sprite", Type::Sprite, "Its picture.").of(spriteForm),
         Key("tags", Type::Names, "All the tags that it has meanwhile."),
         Key("pace", Type::Number, "The ticks that a turn takes if it ends in this state.").ticks(1),
         Key("visible", Type::Flag, "Whether others can see it from afar.").orElse("true")}};
    return form;
}

const Form& fieldForm()
{
    static const Form form{
        "[spreads {spreads}][, fades {fades}][, grows by {grows}]",
        {Key("spreads", Type::Number,
             "In each tick a cell sends a quarter of this share to each side that it can spread to.")
             .chance()
             .orElse("0"),
         Key("fades", Type::Number, "It then loses this share.").chance().orElse("0"),
         Key("grows", Type::Number, "It then gains this much.").in(Unit::Real, 0, 1e6).orElse("0"),
         Key("through", Type::Terrain, "The terrain that it starts on, spreads to and grows on.")
             .orElse("open"),
         Key("start", Type::Number, "What a cell has at first.").in(Unit::Real, 0, 1e6).orElse("0"),
         Key("max", Type::Number, "The most that a cell can have.").in(Unit::Real, 0, 1e6).orElse("1000000"),
         Key("every", Type::Number, "It spreads, fades and grows only once in this many ticks.")
             .ticks(1)
             .orElse("1"),
         Key("color", Type::Color, "Its colour on the map, when it is the overlay.")}};
    return form;
}

const Form& groupForm()
{
    static const Form form{
        "{group}",
        {Key("group", Type::Name, "What species call it after use.").needed(), speciesForm()["about"],
         Key("traits", Type::Traits, "A species that uses the group gets these, unless it has its own."),
         Key("memory", Type::Memory, "And these."), speciesForm()["fields"],
         Key("rules", Type::Rules, "The rules, which may use other groups.")}};
    return form;
}

const Form& ruleForm()
{
    static const Form form{
        "[with chance {chance}, ]"
        "[if its pattern[ or the mirror image{mirror}] fits{pattern}[ in any direction{rotate}][{if more}], "
        "|[trying each direction, {rotate}][if {if}, ]]"
        "[pick {target}[, but only where {where}], then ]{do}[{pattern}|, or the same mirrored{mirror}]"
        "[, taking {takes tick(s)}][, then go on to the next rule{continue}]",
        {Key("name", Type::Name, "What the inspector and the rule list call it."),
         Key("activity", Type::Name, "The heading that its ticks are counted under, such as hunt.")
             .orElse("other"),
         Key("chance", Type::Number, "The chance that it is tried at all.").chance().orElse("1"),
         Key("pattern", Type::Pattern, "The cells around it, as they have to be."),
         Key("legend", Type::Legend, "What the pattern's other characters stand for."),
         Key("rotate", Type::Flag,
             "Tries the pattern and tests in all four facings, and turns to one that fits."),
         Key("mirror", Type::Flag, "Also tries them with left and right swapped, in the actions too."),
         Key("if", Type::Tests, "Tests of itself and its cell, which all have to hold."),
         Key("target", Type::Target, "The cell or creature that the actions are aimed at."),
         Key("where", Type::Tests, "Tests of the target and its cell, which all have to hold."),
         Key("do", Type::Actions,
             "The actions, in order. If the first is impossible, the rule does not apply. If a later one is, "
             "the turn ends there.")
             .needed("[wait]"),
         Key("takes", Type::Number, "The ticks that this turn takes, in place of the pace.")
             .ticks(1)
             .onlyFor(Kind::Creature),
         Key("continue", Type::Flag, "The rules after it are tried too, in the same turn."),
         Key("disabled", Type::Flag, "Keeps the rule in the file, and never tries it.")}};
    return form;
}

const Form& useForm()
{
    static const Form form{"[if {if}, ]follow the shared rules of {use}",
                           {Key("use", Type::Group, "Stands for the rules of this group.").needed(),
                            Key("if", Type::Tests, "Tests that are added to each of those rules."),
                            ruleForm()["disabled"]}};
    return form;
}

const Form& scenarioForm()
{
    static const Form form = withClientKeys(
        &Client::scenarioKeys, 1,
        {"{name}",
         {Key("name", Type::Name, "Its title. Without it, the name of its file."),
          speciesForm()["about"],
          Key("purpose", Type::Choice, "Its group in Examples and in warren list. It never changes a run.")
              .oneOf(purposeNames())
              .orElse(kPurposes.back().name),
          Key("size", Type::Size, "Width and height in cells. A drawn level has its own.").orElse("128x96"),
          Key("written_for", Type::Size,
              "The size that its counts and positions are meant for, if it is another. They are stretched to "
              "the level."),
          Key("seed", Type::Seed, "The same seed gives the same run.").orElse("1"),
          Key("ticks", Type::Number, "How long a run lasts.").in(Unit::Ticks, 0, kMaxTick).orElse("10000"),
          Key("level", Type::Level, "The terrain at the start.").oneOf({"rock", "open"}).orElse("rock"),
          Key("floors", Type::Files,
              "Makes it a dungeon of these scenarios, from the top. They share its size, clock and species, "
              "and its start, events and parts apply to each.")
              .of(scenarioForm),
          Key("floor_seeds", Type::FloorSeeds,
              "Rolls single floors again: each other number gives that floor another level."),
          Key("species", Type::Files, "The species in play. Those that rules or releases bring in follow.")
              .of(speciesForm),
          Key("turns", Type::Choice,
              "The order of the species in a tick: drawn anew each time, or that of the list. together is "
              "shuffled, and the rules of plants see the plants as they were when the tick began.")
              .oneOf({"shuffled", "listed", "together"})
              .orElse("shuffled"),
          Key("groups", Type::Files, "Rule groups that are written here or kept under another name.")
              .of(groupForm),
          Key("terrains", Type::Files,
              "The kinds of terrain in play. Those that are laid, painted or passed follow.")
              .of(terrainForm),
          Key("vaults", Type::Files, "Vaults that are written here or kept under another name.")
              .of(vaultForm),
          Key("include", Type::Files, "Parts whose species, start and events follow the scenario's own.")
              .of(partForm),
          Key("elsewhere", Type::Names,
              "Species, tags and marks that rules mention but that are not in play. Those of shipped and "
              "neighbouring files need not be listed."),
          Key("without", Type::Names, "Species and tags that never appear, as with --without."),
          Key("traits", Type::Traits,
              "Numbers that all species and changes read as $name. --set NAME= changes one."),
          Key("memory", Type::Memory, "Numbers that all species read, and that only events change."),
          speciesForm()["fields"],
          Key("overlay", Type::Name,
              "The field, or SPECIES.NAME of a memory or inherited trait, that colours the map and its "
              "pictures."),
          Key("tileset", Type::Text,
              "A Tiled tileset with your own art, as a path from this file. It never changes a run."),
          Key("tileset_colors", Type::Properties,
              "For colours of its terrain sets that are not named after a terrain: the one that each stands "
              "for, or none."),
          Key("set", Type::TraitValues,
              "Values for traits, in place of the species' own. --set wins over them."),
          Key("start", Type::Changes, "What is done before the first tick, in order."),
          Key("events", Type::Sections, "What is done later.").of(eventForm),
          Key("markers", Type::Markers,
              "Named cells for exports. start and exit win over the computed ones. Diggers do not fill "
              "them.")}});
    return form;
}

const Form& partForm()
{
    const Form& scenario = scenarioForm();
    static const Form form = withClientKeys(
        &Client::partKeys, 0,
        {"{part}",
         {Key("part", Type::Name, "What scenarios call it after include.").needed(), scenario["about"],
          scenario["species"], scenario["terrains"], scenario["vaults"], scenario["traits"],
          scenario["memory"], scenario["fields"], scenario["start"], scenario["events"]}});
    return form;
}

const Form& eventForm()
{
    static const Form form{
        "[from tick {at}, ][once {open_cells} cells are open, ][once {open_fraction} of the level is open, ]"
        "[once no terrain has changed for {stalled tick(s)}, ][{delay tick(s)} later, ][every tick, "
        "{every=1}|every {every tick(s)}, ]{do}",
        {Key("name", Type::Name, "What the timeline calls it."),
         Key("at", Type::Number, "It happens at this tick at the earliest.")
             .in(Unit::Whole, 0, kMaxTick)
             .orElse("0"),
         Key("open_cells", Type::Number, "It waits until this many cells are floor or door.")
             .whole(0, kMaxSide * kMaxSide)
             .orElse("0"),
         Key("open_fraction", Type::Number, "It waits until this share of the level is.")
             .chance()
             .orElse("0"),
         Key("stalled", Type::Number,
             "It waits until no terrain has changed for this long. That of a dungeon waits for all floors.")
             .ticks(1),
         Key("delay", Type::Number, "It then waits this much longer.").ticks().orElse("0"),
         Key("every", Type::Number, "It repeats this often, from at or else after one period.").ticks(1),
         Key("do", Type::Changes, "What happens.").needed("[]")}};
    return form;
}

const Form& terrainForm()
{
    static const Form form{
        "{terrain}, like {like}",
        {Key("terrain", Type::Name, "What rules and changes call it.").needed(), speciesForm()["about"],
         Key("like", Type::Choice,
             "Its class. Whatever matches the class matches it too. A gap stops walking but not sight, and "
             "cannot be dug.")
             .oneOf({kTerrainNames.begin(), kTerrainNames.end()})
             .needed("floor"),
         Key("sign", Type::Glyph,
             "Its character in level text and pictures, from ASCII. Without it, the first of its name."),
         Key("color", Type::Color, "Its colour on the map."), speciesForm()["sprite"],
         Key("tags", Type::Names, "Words by which rules can mean several kinds at once, such as liquid.")}};
    return form;
}

const Form& vaultForm()
{
    static const Form form{
        "{vault}",
        {Key("vault", Type::Name, "What the change vault calls it.").needed(), speciesForm()["about"],
         Key("map", Type::Picture, "Its cells. E is an entrance, and ? is left alone.").needed(),
         Key("legend", Type::Signs,
             "What its other characters stand for: a terrain, {object: TYPE} with any properties, or "
             "{release: SPECIES}.")}};
    return form;
}

} // namespace warren
