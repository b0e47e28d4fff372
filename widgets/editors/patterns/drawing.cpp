#include "widgets/editors/patterns/drawing.h"

#include "core/design/scenery.h"
#include "core/language/mapping.h"
#include "widgets/editors/patterns/sketch.h"
#include "widgets/map/swatches.h"
#include "widgets/map/tokens.h"
#include "widgets/panels/plain_text.h"
#include <QObject>

namespace warren {
namespace {

// clang-format off
constexpr Stencil kLeftAlone = drawn("cccccccc" "cccccccc" "ccdccdcc" "cccddccc"
                                     "cccddccc" "ccdccdcc" "cccccccc" "cccccccc");
constexpr Stencil kArrowhead = drawn("cccccccc" "cccwwccc" "cccwwccc" "ccwwwwcc"
                                     "ccwwwwcc" "cwwwwwwc" "cwwccwwc" "cccccccc");
constexpr Stencil kEntrance  = drawn("........" ".kccccc." ".kck...." ".kcccc.."
                                     ".kck...." ".kck...." ".kccccc." "........");
// clang-format on

QIcon iconOver(Art ground, const Art& figure)
{
    stamp(ground, figure);
    return iconOf(ground);
}

DrawingPen penOfEntry(const Design& design, const Node& entry)
{
    const std::string& terrain = (entry.isMap() ? entry["terrain"] : entry).text;
    const Surface surface = design.surfaceNamed(terrain).value_or(Surface{});
    const char sign = entry.key.front();
    if (const Node* type = entry.find("object")) {
        const Node& name = entry.find("name") ? entry["name"] : entry["properties"]["name"];
        const Token token = tokenOf({type->text, {}, {{"name", name.text}}});
        return {sign, nameOf(token), iconOver(surfaceArt(design, surface), tokenArt(token))};
    }
    const auto species = std::ranges::find(design.species, entry["release"].text, &Species::name);
    if (entry.find("release") && species != design.species.end())
        return {sign, textOf(species->name),
                iconOver(surfaceArt(design, surface), speciesArt(species->look))};
    return {sign, textOf(terrain), surfaceIcon(design, surface),
            entry.isMap() || surface.kind == kPlain ? "" : terrain};
}

bool uses(const Drawing& drawing, char sign)
{
    return std::ranges::find(drawing.cells(), sign) != drawing.cells().end();
}

} // namespace

Drawing drawingOf(const Node& picture)
{
    const std::vector<std::string> rows = rowsOf(picture, "picture");
    Drawing drawing({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    forEachCell(wholeOf(drawing.size()), [&](Point cell) { drawing[cell] = rows[cell.y][cell.x]; });
    return drawing;
}

Node nodeOf(const Drawing& drawing)
{
    std::string rows;
    for (int y = 0; y < drawing.height(); ++y)
        rows.append(drawing.row(y).begin(), drawing.row(y).end()) += '\n';
    return Node::scalar(rows);
}

Drawing trimmed(const Drawing& drawing)
{
    QRect box;
    forEachCell(wholeOf(drawing.size()), [&](Point cell) {
        if (drawing[cell] != kAnySign)
            box |= QRect(cell.x, cell.y, 1, 1);
    });
    Drawing result({std::max(box.width(), 1), std::max(box.height(), 1)});
    forEachCell(wholeOf(result.size()), [&](Point cell) {
        result[cell] = drawing.valueOr(cell + Point{box.x(), box.y()}, kAnySign);
    });
    return result;
}

Drawing mounted(const Drawing& drawing, Size sheet, Point corner)
{
    corner = {std::clamp(corner.x, 0, sheet.width - drawing.width()),
              std::clamp(corner.y, 0, sheet.height - drawing.height())};
    Drawing result(sheet, kAnySign);
    forEachCell(wholeOf(drawing.size()), [&](Point cell) { result[cell + corner] = drawing[cell]; });
    return result;
}

std::string signsIn(const Node& legend)
{
    std::string signs;
    for (const Node& entry : legend.items)
        signs += entry.key;
    return signs;
}

void putKey(Node& map, const std::string& key, const Node& value)
{
    const auto found = std::ranges::find(map.items, key, &Node::key);
    if (found == map.items.end() && !value.isEmpty())
        map.items.push_back(value.keyed(key));
    else if (!value.isEmpty())
        *found = value.keyed(key);
    else if (found != map.items.end())
        map.items.erase(found);
}

std::vector<DrawingPen> pensFor(const Design& design, const Node& legend, bool ofVault)
{
    std::vector<DrawingPen> pens{
        {kAnySign, QObject::tr("leave alone"), iconOf(inked(kLeftAlone, 0xffa8a8a8))}};
    if (ofVault)
        pens.push_back(
            {'E', QObject::tr("entrance"), iconOver(surfaceArt(design, {}), inked(kEntrance, 0xffffe9b0))});
    else
        pens.push_back({kSelfSign, QObject::tr("where it stands"), iconOf(inked(kArrowhead, 0xff2f7fd0))});
    std::string taken = signsIn(legend);
    for (const Surface surface : design.surfaces()) {
        const std::string name(design.nameOf(surface));
        char sign = design.signOf(surface);
        if (const auto entry = std::ranges::find(legend.items, name, &Node::text);
            entry != legend.items.end() && surface.kind != kPlain)
            sign = entry->key.front();
        else if (legend.find({&sign, 1}))
            taken += sign = freeSign(design, name, taken);
        const bool needsLegend = surface.kind != kPlain || sign != design.signOf(surface);
        pens.push_back({sign, textOf(name), surfaceIcon(design, surface), needsLegend ? name : ""});
    }
    for (const Node& entry : legend.items)
        if (std::ranges::count(pens, entry.key.front(), &DrawingPen::sign) == 0)
            pens.push_back(penOfEntry(design, entry));
    return pens;
}

Node withDrawing(Node holder, const std::string& key, const Drawing& drawing,
                 std::span<const DrawingPen> pens)
{
    const Drawing before = drawingOf(holder[key]);
    Node legend = Node::map(holder["legend"].items);
    for (const DrawingPen& pen : pens)
        if (!pen.terrain.empty() && (uses(drawing, pen.sign) || uses(before, pen.sign)))
            putKey(legend, {pen.sign}, uses(drawing, pen.sign) ? Node::scalar(pen.terrain) : Node());
    putKey(holder, key, nodeOf(drawing));
    putKey(holder, "legend", legend.items.empty() ? Node() : legend);
    return holder;
}

} // namespace warren
