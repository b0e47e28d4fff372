// The one place that knows every family of words and every client.
#include "core/farm/client.h"
#include "core/language/client.h"
#include "core/words/words.h"

#include <set>

namespace warren {
namespace {

/// The families' words, and then the clients'.
std::vector<Word> joinedWords(std::initializer_list<std::vector<Word>> families,
                              std::vector<Word> Client::* ofClients)
{
    std::vector<Word> words;
    for (const std::vector<Word>& family : families)
        words.insert(words.end(), family.begin(), family.end());
    for (const Client& client : ofClients ? clients() : std::span<const Client>())
        words.insert(words.end(), (client.*ofClients).begin(), (client.*ofClients).end());
    return words;
}

} // namespace

std::span<const Client> clients()
{
    static const std::array all{farmClient()};
    return all;
}

std::span<const Word> wordsOf(Type type)
{
    static const std::vector<Word> tests = joinedWords({testWords(), numberTests()}, &Client::tests);
    static const std::vector<Word> targets = joinedWords({targetWords(), numberTargets()}, nullptr);
    static const std::vector<Word> actions = joinedWords(
        {movingWords(), diggingWords(), livingWords(), carryingWords(), ownStateWords(), numberActions()},
        &Client::actions);
    static const std::vector<Word> changes = changeWords();
    switch (type) {
    case Type::Tests: return tests;
    case Type::Target: return targets;
    case Type::Actions: return actions;
    case Type::Changes: return changes;
    default: return {};
    }
}

std::span<const Declaration* const> declaredState()
{
    static const std::vector<const Declaration*> all = [] {
        std::set<const Declaration*> distinct(kEngineState.begin(), kEngineState.end());
        for (const Type type : {Type::Tests, Type::Target, Type::Actions})
            for (const Word& word : wordsOf(type))
                distinct.insert(word.state);
        for (const Client& client : clients())
            distinct.insert(client.state.begin(), client.state.end());
        distinct.erase(nullptr);
        std::vector<const Declaration*> byTag(distinct.begin(), distinct.end());
        std::ranges::sort(byTag, {}, &Declaration::tag);
        return byTag;
    }();
    return all;
}

} // namespace warren
