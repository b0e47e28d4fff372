#include "widgets/editors/patterns/sketch.h"

#include "core/language/reading/terrain_reading.h"
#include "core/yaml/writing.h"
#include "widgets/editors/patterns/drawing.h"
#include "widgets/map/swatches.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace warren {
namespace {

/// Where the creature is part of the way through its actions, as seen from where it began.
struct Pose {
    Point place;
    Facing facing = 0;

    Offset reached(Offset offset) const
    {
        const Point cell = place + stepOf(offset, facing, false);
        return {-cell.y, cell.x};
    }
};

Point drawnAt(Offset offset)
{
    return stepOf(offset, 0, false);
}

/// The smallest rectangle around the creature, the signs and one more cell.
Rect boxOf(const std::vector<Sketch::Sign>& signs, Offset also = {})
{
    Point least;
    Point most;
    const auto takeIn = [&](Point cell) {
        least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
        most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
    };
    takeIn(drawnAt(also));
    for (const Sketch::Sign& sign : signs)
        takeIn(drawnAt(sign.cell));
    return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

std::vector<Sketch::Sign> signsOf(const Node& pattern)
{
    std::vector<Sketch::Sign> signs;
    if (pattern.isEmpty())
        return signs;
    const std::vector<std::string> rows = rowsOf(pattern, "pattern");
    const Rect box{0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    Point self;
    forEachCell(box, [&](Point cell) {
        if (rows[cell.y][cell.x] == kSelfSign)
            self = cell;
    });
    forEachCell(box, [&](Point cell) {
        if (const char sign = rows[cell.y][cell.x]; sign != kSelfSign && sign != kAnySign)
            signs.push_back({{self.y - cell.y, cell.x - self.x}, sign});
    });
    return signs;
}

/// 0 if it is no terrain.
std::uint32_t colorOfTerrain(const Node& name, const Scope& scope)
{
    const std::optional<Surface> surface =
        scope.design ? scope.design->surfaceNamed(name.text) : std::nullopt;
    return surface ? surfaceColor(*scope.design, *surface) : 0;
}

void addPatches(const Node& action, const Word& word, const Pose& pose, const Design& design, Sketch& sketch)
{
    for (const Stroke& stroke : pictureOf(action[word.name()], action["legend"], design))
        sketch.patches.push_back({pose.reached(stroke.offset), surfaceColor(design, stroke.surface)});
}

/// Follows the actions until one leaves the creature's place or facing to chance or to a target. Returns the
/// pose after the last, if it gets that far.
std::optional<Pose> traceActs(const Node& rule, const Scope& scope, Sketch& sketch)
{
    std::vector<Sketch::Act>& acts = sketch.acts;
    Pose pose;
    const auto actions = rule["do"].each();
    for (int index = 0; index < std::ssize(actions); ++index) {
        const Word& word = checkedWordOf(actions[index], Type::Actions);
        const Mapping mapping(actions[index], word, scope);
        if (word.motion == Motion::Step)
            return std::nullopt;
        if (word.motion == Motion::Turn) {
            const int quarterTurns = mapping.choice(word.name()) + 1;
            if (quarterTurns >= 4)
                return std::nullopt;
            pose.facing = turned(pose.facing, quarterTurns);
        }
        const bool draws = word.keys.front().type == Type::Picture;
        if (draws && scope.design)
            addPatches(actions[index], word, pose, *scope.design, sketch);
        if (draws || (!word.lays && word.writes != Access::Terrain && !isMove(&word)))
            continue;
        const auto cell = std::ranges::find(word.keys, Type::Offset, &Key::type);
        const bool aimed = cell != word.keys.end() && mapping.has(cell->name);
        if (!aimed && rule.find("target")) {
            if (isMove(&word))
                return std::nullopt;
            continue;
        }
        acts.push_back(
            {pose.reached(aimed ? offsetOf(mapping[cell->name], scope) : offsetOf(word.home)), &word, index,
             word.keys.front().type == Type::Surface ? colorOfTerrain(actions[index][word.name()], scope)
                                                     : 0});
        if (isMove(&word))
            pose.place = drawnAt(acts.back().cell);
    }
    return pose;
}

std::string limitsOf(const Mapping& count, const Word& word)
{
    std::vector<std::string> things;
    for (const Node& thing : count[word.name()].each())
        things.push_back(thing.text);
    const std::string what = fmt::to_string(fmt::join(things, "/"));
    if (!count.has("max"))
        return fmt::format("{} ≥ {}", what, count.has("min") ? count.number("min") : 1);
    if (!count.has("min"))
        return fmt::format("{} ≤ {}", what, count.number("max"));
    return fmt::format("{} {}–{}", what, count.number("min"), count.number("max"));
}

void addCounts(const Node& tests, const Scope& scope, bool negated, std::vector<Sketch::Count>& counts)
{
    for (const Node& test : tests.each()) {
        const Word& word = checkedWordOf(test, Type::Tests);
        const Mapping mapping(test, word, scope);
        if (word.keys.front().type == Type::Tests)
            addCounts(mapping[word.name()], scope, negated != word.negates, counts);
        if ((word.reads & Access::Area) != 0)
            counts.push_back({mapping.has("at") ? offsetOf(mapping["at"], scope) : Offset{},
                              mapping.flag("sides") ? 1 : mapping.number("within"), mapping.flag("sides"),
                              (negated ? "not " : "") + limitsOf(mapping, word)});
    }
}

Node actionNode(const Word* word, Offset offset, bool hasTarget)
{
    const std::string name(word->name());
    if (offset == offsetOf(word->home) && !hasTarget)
        return Node::scalar(name);
    return Node::map({offsetNode(offset).keyed(name)});
}

bool movesOrTurns(const Node& action)
{
    return checkedWordOf(action, Type::Actions).motion != Motion::None;
}

} // namespace

char Sketch::signAt(Offset cell) const
{
    const auto found = std::ranges::find(signs, cell, &Sign::cell);
    return cell == Offset{} ? kSelfSign : found == signs.end() ? kAnySign : found->sign;
}

bool Sketch::hasRoomFor(Offset cell) const
{
    const Rect box = boxOf(signs, cell);
    return std::max(box.width, box.height) <= kMaxPatternSide;
}

void Sketch::paint(Offset cell, char sign)
{
    if (signAt(cell) == sign || cell == Offset{} || !hasRoomFor(cell))
        return;
    std::erase_if(signs, [cell](const Sign& old) { return old.cell == cell; });
    if (sign != kAnySign)
        signs.push_back({cell, sign});
}

int Sketch::reach() const
{
    int farthest = 0;
    for (const Sign& sign : signs)
        farthest = std::max(farthest, sign.cell.distance());
    for (const Act& act : acts)
        farthest = std::max(farthest, act.cell.distance());
    return farthest;
}

int Sketch::reachOfPatches() const
{
    int farthest = reach();
    for (const Patch& patch : patches)
        farthest = std::max(farthest, patch.cell.distance());
    return farthest;
}

int Sketch::reachOfCounts() const
{
    int farthest = reachOfPatches();
    for (const Count& count : counts)
        farthest = std::max(farthest, count.centre.distance() + count.within);
    return farthest;
}

std::vector<Variant> variantsOf(const Sketch& sketch)
{
    using Look = std::set<std::tuple<int, int, std::string>>;
    std::set<Look> seen;
    std::vector<Variant> variants;
    for (int way = 0; way < 8; ++way) {
        const Variant variant{static_cast<Facing>(way % 4), way >= 4};
        if ((variant.facing != 0 && !sketch.rotate) || (variant.mirrored && !sketch.mirror))
            continue;
        Look look{{0, 0, fmt::format("facing {}", variant.facing)}};
        const auto add = [&](Offset offset, const std::string& what) {
            const Point cell = stepOf(offset, variant.facing, variant.mirrored);
            look.emplace(cell.x, cell.y, what);
        };
        for (const Sketch::Sign& sign : sketch.signs)
            add(sign.cell, {sign.sign});
        for (const Sketch::Act& act : sketch.acts)
            add(act.cell, fmt::format("act {} {}", act.word->name(), act.color));
        for (const Sketch::Patch& patch : sketch.patches)
            add(patch.cell, fmt::format("patch {}", patch.color));
        for (const Sketch::Count& count : sketch.counts)
            add(count.centre, fmt::format("{} within {}", count.limits, count.within));
        if (seen.insert(std::move(look)).second)
            variants.push_back(variant);
    }
    return variants;
}

Sketch sketchOf(const Node& holder, const Scope& scope)
{
    const auto isOn = [&](std::string_view key) {
        return !holder[key].isEmpty() && flagOf(holder[key], key);
    };
    Sketch sketch{.signs = signsOf(holder["pattern"]), .rotate = isOn("rotate"), .mirror = isOn("mirror")};
    traceActs(holder, scope, sketch);
    for (const Node& entry : holder["legend"].items)
        sketch.colors[entry.key.front()] = colorOfTerrain(entry, scope);
    addCounts(holder["if"], scope, false, sketch.counts);
    return sketch;
}

Node withPattern(Node holder, const Sketch& sketch)
{
    const Rect box = boxOf(sketch.signs);
    std::string rows;
    forEachCell(box, [&](Point cell) {
        rows += sketch.signAt({-cell.y, cell.x});
        if (cell.x == box.x + box.width - 1)
            rows += '\n';
    });
    // A test is known by its pattern, so it keeps even an empty one.
    putKey(holder, "pattern", sketch.signs.empty() && holder.find("do") ? Node{} : Node::scalar(rows));
    return holder;
}

Node withFlag(Node holder, const std::string& key, bool on)
{
    putKey(holder, key, on ? Node::scalar("true") : Node{});
    return holder;
}

Node withActToggled(Node rule, const Word* word, Offset cell, const Scope& scope)
{
    Sketch sketch;
    const std::optional<Pose> end = traceActs(rule, scope, sketch);
    const std::vector<Sketch::Act>& acts = sketch.acts;
    std::vector<Node> actions(rule["do"].each().begin(), rule["do"].each().end());
    const Node idle = Node::scalar("wait");
    const bool hasTarget = rule.find("target") != nullptr;

    auto old = std::ranges::find_if(
        acts, [&](const Sketch::Act& act) { return act.cell == cell && isMove(act.word) == isMove(word); });
    if (old == acts.end() && isMove(word))
        old = std::ranges::find(acts, word, &Sketch::Act::word);
    if (old != acts.end())
        actions.erase(actions.begin() + old->index);
    else if (actions == std::vector{idle})
        actions.clear();

    const bool takenAway = old != acts.end() && old->word == word && old->cell == cell;
    if (!takenAway && word->lays == Terrain::Rock && cell == Offset{} && end && end->place != Point{}) {
        // Its own cell can be filled only once it has stepped off it.
        const Point back = stepOf({end->place.y, -end->place.x}, turned(0, -end->facing), false);
        actions.push_back(actionNode(word, {-back.y, back.x}, hasTarget));
    } else if (!takenAway) {
        actions.insert(std::ranges::find_if(actions, movesOrTurns), actionNode(word, cell, hasTarget));
    }
    if (actions.empty())
        actions.push_back(idle);
    putKey(rule, "do", Node::list(std::move(actions)));
    return rule;
}

Node offsetNode(Offset offset)
{
    const auto named = std::ranges::find(namedOffsets(), offset, &NamedOffset::offset);
    if (named != namedOffsets().end())
        return Node::scalar(std::string(named->name));
    return Node::list({numberNode(offset.ahead), numberNode(offset.right)});
}

} // namespace warren
