#include "widgets/editors/aids/rule_highlight.h"

#include "core/language/word.h"
#include "core/sim/inspection.h"
#include "widgets/document/document.h"
#include "widgets/map/map_view.h"

namespace warren {
namespace {

bool looksAround(const Clause& test)
{
    return (readsOf(test) & (Access::Cells | Access::Area)) != 0;
}

/// Null for one that would match on every cell.
const Rule* ruleToShow(const Design& design, SpeciesId species, int index)
{
    if (species >= design.species.size() || index < 0 || index >= std::ssize(design.species[species].rules))
        return nullptr;
    const Rule& rule = design.species[species].rules[index];
    return !rule.pattern.empty() || std::ranges::any_of(rule.tests, looksAround) ? &rule : nullptr;
}

TintPtr matchesOf(SpeciesId species, int rule, const std::string& name)
{
    return std::make_shared<const Tint>(
        Tint{.title = RuleHighlight::tr("Where “%1” matches").arg(QString::fromStdString(name)),
             .ramp = {QColor(0xff, 0x3d, 0xd8)},
             .fill =
                 [species, rule](Simulation& simulation, Scene& scene) {
                     if (ruleToShow(*simulation.design(), species, rule))
                         scene.tintEach([&](Point cell) {
                             return ruleMatchesAt(simulation, species, rule, cell) ? 255 : 0;
                         });
                 },
             .dimsTheRest = false});
}

} // namespace

RuleHighlight::RuleHighlight(MapView& map) : QObject(&map), map_(map)
{
    connect(&map.document(), &Document::selectionChanged, this, &RuleHighlight::refresh);
    connect(&map.document(), &Document::designChanged, this, &RuleHighlight::refresh);
}

void RuleHighlight::setEnabled(bool enabled)
{
    enabled_ = enabled;
    refresh();
}

void RuleHighlight::refresh()
{
    const Selection& selection = map_.document().selection();
    const Rule* rule =
        enabled_ ? ruleToShow(*map_.document().design(), selection.species, selection.rule) : nullptr;
    const bool showing = own_ && map_.tint() == own_;
    if (!rule) {
        if (showing)
            map_.setTint(borrowed_);
        own_ = borrowed_ = nullptr;
        return;
    }
    // An overlay that the user has chosen since stays until another rule is selected.
    const std::tuple wanted{selection.species, selection.rule, rule->name};
    if (own_ && wanted == shown_)
        return;
    if (!showing)
        borrowed_ = map_.tint();
    shown_ = wanted;
    own_ = matchesOf(selection.species, selection.rule, rule->name);
    map_.setTint(own_);
}

} // namespace warren
