#include "core/design/floor_order.h"

#include "core/language/reading/cast.h"
#include "core/yaml/writing.h"

#include "core/language/mapping.h"
#include <algorithm>

namespace warren {
namespace {

Address fileListedAt(const Draft& draft, Source::Kind kind, const Address& item)
{
    const Source* file = draft[item].isMap() ? nullptr : draft.sources.find({kind, draft[item].text});
    return file ? Address{static_cast<std::size_t>(file - draft.sources.files.data())} : item;
}

struct Reordering {
    const FloorOrder& order;
    int floorsBefore = 0;

    /// The numbers, from 1, that a floor of this number has afterwards.
    std::vector<int> numbersOf(int number) const
    {
        std::vector<int> numbers;
        for (int index = 0; index < std::ssize(order); ++index)
            if (order[index] == number - 1)
                numbers.push_back(index + 1);
        return numbers;
    }

    /// Likewise, those from which its stairs lead down.
    std::vector<int> stairsOf(int number) const
    {
        const auto last = static_cast<int>(order.size());
        std::vector<int> numbers = numbersOf(number);
        if (std::erase(numbers, last) > 0)
            std::ranges::copy_if(numbersOf(floorsBefore), std::back_inserter(numbers),
                                 [last](int heir) { return heir != last; });
        return numbers;
    }

    /// For a change that names this floor, or none with 0.
    std::vector<int> floorsOf(int number, bool isStairs, bool hasCell) const
    {
        if (!isStairs)
            return number == 0 ? std::vector{0} : numbersOf(number);
        if (number > 0 || hasCell) // Stairs at a cell join only two floors.
            return stairsOf(std::max(number, 1));
        return order.size() > 1 ? std::vector{0} : std::vector<int>();
    }
};

/// Each list of changes that a holder has, the last first.
std::vector<Address> changeListsOf(const Draft& draft, const Address& holder)
{
    std::vector<Address> lists{holder / "start"};
    for (int index = 0; index < std::ssize(draft[holder / "events"].each()); ++index)
        lists.push_back(holder / "events" / index / "do");
    std::ranges::reverse(lists);
    return lists;
}

/// An event goes with its last change.
void removeChange(Draft& draft, const Address& list, int index)
{
    const bool isOfEvent = list.path.back() == PathStep("do");
    const Address event = list.parent();
    if (draft[list].each().size() > 1)
        draft.remove(list / index);
    else if (isOfEvent)
        draft.remove(draft[event.parent()].each().size() > 1 ? event : event.parent());
    else
        draft.remove(list);
}

Node onFloor(Node change, int number)
{
    std::erase_if(change.items, [](const Node& entry) { return entry.key == "floor"; });
    change.items.push_back(numberNode(number).keyed("floor"));
    return change.keyed("");
}

void renumberChanges(Draft& draft, const Address& list, const Reordering& reordering)
{
    for (auto index = static_cast<int>(draft[list].each().size()); index-- > 0;) {
        const Node change = draft[list / index];
        const auto named = static_cast<int>(parseNumber(change["floor"].text).value_or(0));
        const std::vector<int> numbers =
            reordering.floorsOf(named, change.find("stairs") != nullptr, change.find("at") != nullptr);
        if (numbers.empty())
            removeChange(draft, list, index);
        else if (numbers.front() != named)
            draft.set(list / index / "floor", numberNode(numbers.front()));
        if (numbers.size() > 1)
            draft.insert(list, index + 1, onFloor(change, numbers.back()));
    }
}

/// Makes a floor's own stairs the dungeon's, under its old number, so that they can be passed on.
void handOverStairs(Draft& draft, const Address& list, int number)
{
    for (auto index = static_cast<int>(draft[list].each().size()); index-- > 0;) {
        if (!draft[list / index].find("stairs"))
            continue;
        const Node stairs = onFloor(draft[list / index], number);
        if (list.path.back() == PathStep("do")) {
            Node event = draft[list.parent()].keyed("");
            *std::ranges::find(event.items, "do", &Node::key) = stairs.keyed("do");
            draft.append(Address{} / "events", event);
        } else {
            draft.append(Address{} / "start", stairs);
        }
        removeChange(draft, list, index);
    }
}

void renumberSeeds(Draft& draft, const Reordering& reordering)
{
    const Address address = Address{} / "floor_seeds";
    Node seeds = Node::map();
    for (const Node& seed : draft[address].items)
        for (const int number : reordering.numbersOf(static_cast<int>(parseNumber(seed.key).value_or(0))))
            seeds.items.push_back(seed.keyed(std::to_string(number)));
    if (seeds.items.empty())
        draft.remove(address);
    else
        draft.set(address, seeds);
}

} // namespace

Address floorAddress(const Draft& draft, int floor)
{
    const Address floors = Address{} / "floors";
    return draft[floors].each().empty() ? Address{}
                                        : fileListedAt(draft, Source::Kind::Floor, floors / floor);
}

std::vector<Address> withParts(const Draft& draft, const Address& owner)
{
    std::vector<Address> holders{owner};
    for (int index = 0; index < std::ssize(draft[owner / "include"].each()); ++index)
        if (const Address part = fileListedAt(draft, Source::Kind::Part, owner / "include" / index);
            std::ranges::count(holders, part) == 0)
            holders.push_back(part);
    return holders;
}

void followOrder(Draft& draft, const FloorOrder& order, int floorsBefore)
{
    const Reordering reordering{order, floorsBefore};
    for (const Address& list : changeListsOf(draft, floorAddress(draft, static_cast<int>(order.size()) - 1)))
        handOverStairs(draft, list, order.back() + 1);
    for (const Address& holder : withParts(draft, {}))
        for (const Address& list : changeListsOf(draft, holder))
            renumberChanges(draft, list, reordering);
    renumberSeeds(draft, reordering);
}

std::vector<Change> followingOrder(const Change& change, const FloorOrder& order, int floorsBefore)
{
    const auto* stairs = std::get_if<Stairs>(&change);
    const int named = floorsBefore == 1 && !spansFloors(change) ? 1 : floorOf(change);
    const std::vector<int> numbers =
        Reordering{order, floorsBefore}.floorsOf(named, stairs != nullptr, stairs && stairs->at);
    std::vector<Change> changes(numbers.size(), change);
    for (std::size_t index = 0; index < numbers.size(); ++index)
        floorOf(changes[index]) = numbers[index];
    return changes;
}

} // namespace warren
