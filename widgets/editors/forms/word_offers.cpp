#include "widgets/editors/forms/word_offers.h"

#include "core/farm/plan.h"
#include "widgets/editors/forms/suggestions.h"

namespace warren {
namespace {

/// In the order in which they are listed.
enum class WordGroup { None, Farm, Moving, Terrain, Life, Carrying, Around, Itself, Numbers, Combining };

/// Where a word is to go.
struct WordPlace {
    const Species* species = nullptr; // Null in the scenario.
    const Rule* rule = nullptr;       // Null in a habitat or a `use`.
    bool isHabitat = false;
    bool testsTarget = false;
    bool farms = false;
};

WordPlace wordPlaceOf(const DesignEditor& editor, const Address& list)
{
    const auto isUnder = [&](const std::string& key) {
        return std::ranges::count(list.path, PathStep(key)) > 0;
    };
    WordPlace place{
        .species = editor.species(), .isHabitat = isUnder("habitat"), .testsTarget = isUnder("where")};
    if (!place.species)
        return place;
    const FarmPlan* farm = farmPlanOf(editor.design());
    place.farms =
        farm && (farm->hand == editor.speciesId() || (writesOf(*place.species) & Access::Shared) != 0);
    for (const Rule& rule : place.species->rules)
        if (const Address own = editor.written().rule(rule);
            own.file == list.file && std::ranges::mismatch(own.path, list.path).in1 == own.path.end())
            place.rule = &rule;
    return place;
}

bool mayAimAtACreature(const Rule* rule)
{
    return rule && rule->target &&
           (!rule->target->things.fauna.empty() || rule->target->things.meant[kNoSpecies]);
}

bool makesSense(const Word& word, Type type, const WordPlace& place)
{
    const bool isOfFarm = (word.reads & Access::Shared) != 0;
    if (!place.species)
        return type != Type::Tests || isOfFarm; // The scenario's only tests are those of a goal.
    if (place.isHabitat)
        return (word.reads & ~(Access::Cells | Access::Area)) == 0;
    if (isOfFarm && !place.farms)
        return false;
    const std::optional<Kind> only = word.keys.front().only;
    const bool suitsItself = !only || only == place.species->kind;
    if (!place.testsTarget)
        return suitsItself;
    // A column is kept by the species that asks for it.
    return (only != Kind::Creature || mayAimAtACreature(place.rule)) && (!word.column || suitsItself);
}

WordGroup groupOfWord(const Word& word, Type type)
{
    if ((word.reads & Access::Shared) != 0)
        return WordGroup::Farm;
    if (type == Type::Tests)
        return word.keys.front().type == Type::Tests                ? WordGroup::Combining
               : (word.reads & (Access::Cells | Access::Area)) != 0 ? WordGroup::Around
               : (word.reads & Access::Self) != 0                   ? WordGroup::Itself
                                                                    : WordGroup::Numbers;
    if (type != Type::Actions)
        return WordGroup::None;
    if (word.motion != Motion::None || (word.writes & Access::Sight) != 0)
        return WordGroup::Moving;
    if ((word.writes & Access::Terrain) != 0)
        return WordGroup::Terrain;
    if (word.stows || word.makes == Makes::Carried)
        return WordGroup::Carrying;
    const bool isOfLife = word.makes != Makes::Nothing || (word.writes & (Access::Prey | Access::Life)) != 0;
    return isOfLife ? WordGroup::Life : WordGroup::Numbers;
}

QString headingOfGroup(WordGroup group, Type type, const WordPlace& place)
{
    switch (group) {
    case WordGroup::None: return {};
    case WordGroup::Farm: return QObject::tr("The farm");
    case WordGroup::Moving: return QObject::tr("Moving");
    case WordGroup::Terrain: return QObject::tr("Digging and building");
    case WordGroup::Life: return QObject::tr("Life and death");
    case WordGroup::Carrying: return QObject::tr("Carrying");
    case WordGroup::Around: return QObject::tr("Surroundings");
    case WordGroup::Itself: return place.testsTarget ? QObject::tr("The target") : QObject::tr("Itself");
    case WordGroup::Numbers:
        return type == Type::Tests ? QObject::tr("Chance and numbers")
                                   : QObject::tr("Marks, time and numbers");
    case WordGroup::Combining: return QObject::tr("Combining tests");
    }
    return {};
}

QString lackOf(const DesignEditor& editor, const Word& word, const WordPlace& place)
{
    const Key& key = word.keys.front();
    // It chooses its step, and nothing is written that says where to.
    if (word.motion == Motion::Step && key.type == Type::Nothing && place.rule && !place.rule->target)
        return QObject::tr("Choose a target first.");
    const bool lacksOwnState =
        key.type == Type::State && place.species && !place.testsTarget && place.species->states.empty();
    if (!lacksOwnState && (!key.required || !key.example.empty() || !firstValueFor(editor, key).empty()))
        return {};
    return key.type == Type::State     ? QObject::tr("Add a state first.")
           : key.type == Type::Species ? QObject::tr("Add a species first.")
           : key.type == Type::Field   ? QObject::tr("Add a field first.")
                                       : QObject::tr("Add a memory or a field first.");
}

} // namespace

std::vector<WordOffer> wordOffersFor(const DesignEditor& editor, Type type, const Address& list)
{
    const WordPlace place = wordPlaceOf(editor, list);
    std::vector<WordOffer> offers;
    for (const Word& word : wordsOf(type)) {
        if (editor.hasNoUseFor(word.keys.front()) || !makesSense(word, type, place))
            continue;
        const std::string_view help = word.keys.front().help;
        offers.push_back({&word, headingOfGroup(groupOfWord(word, type), type, place),
                          QString::fromUtf8(help.substr(0, std::min(help.find(". "), help.size() - 1) + 1)),
                          lackOf(editor, word, place)});
    }
    std::ranges::stable_sort(offers, {},
                             [type](const WordOffer& offer) { return groupOfWord(*offer.word, type); });
    return offers;
}

} // namespace warren
