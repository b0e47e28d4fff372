#include "widgets/editors/aids/why_not.h"

#include "core/engine/layers.h"
#include "core/language/sentence.h"
#include "widgets/document/document.h"
#include "widgets/document/floor_names.h"
#include "widgets/document/refresher.h"
#include "widgets/editors/patterns/sketch.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/icons.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QVBoxLayout>

namespace warren {
namespace {

/// A cell of a pattern, as the test that would ask the same.
Node testOfPatternCell(const Node& rule, Offset cell, const Scope& scope)
{
    const char sign = sketchOf(rule, scope).signAt(cell);
    const auto plain = std::ranges::find(patternSigns(), sign, &PatternSign::sign);
    const auto testFor = [cell](const Node& things) {
        return Node::map({things.keyed("is"), offsetNode(cell).keyed("at")});
    };
    if (plain == patternSigns().end())
        return testFor(rule["legend"][std::string(1, sign)]);
    if (sign == 'n')
        return Node::map({testFor(Node::scalar("door")).keyed("not")});
    return testFor(Node::scalar(
        std::string(std::ranges::find(thingWords(), plain->grounds, &ThingWord::grounds)->name)));
}

QString nameOfTerrain(const Design& design, Surface surface)
{
    return surface == Surface{Terrain::Door}  ? WhyNot::tr("a door")
           : surface == Surface{Terrain::Gap} ? WhyNot::tr("a gap")
                                              : QString::fromUtf8(design.nameOf(surface));
}

/// What keeps an action from changing the terrain, if more can be said. It starts with a space.
QString obstacleTo(const Node& action, const Verdict& verdict, const Design& design, int floor)
{
    if (checkedWordOf(action, Type::Actions).name() == "dig_down")
        return ' ' + (floor + 1 < design.scenario.floorCount()
                          ? WhyNot::tr("The cell is bedrock, a gap or locked.")
                          : WhyNot::tr("There is no floor below."));
    if (!verdict.isBlocked)
        return {};
    const Surface surface = verdict.surface;
    const bool isFixed =
        surface.terrain == Terrain::Bedrock || surface.terrain == Terrain::Gap || isStairs(surface.kind);
    return ' ' +
           (isFixed ? WhyNot::tr("The cell at %1, %2 is %3.")
                    : WhyNot::tr("The %3 at %1, %2 is locked, or something is on it."))
               .arg(verdict.cell.x)
               .arg(verdict.cell.y)
               .arg(isFixed ? nameOfTerrain(design, surface) : QString::fromUtf8(design.nameOf(surface)));
}

} // namespace

class WhyNot::CellMark : public Overlay {
public:
    using Overlay::Overlay;

    Verdict verdict;

    void paint(QPainter& painter, const MapView& map) override
    {
        if (static_cast<QWidget*>(parent())->visibleRegion().isEmpty())
            return;
        for (const Point laid : verdict.laid)
            painter.fillRect(map.camera().pixelsOf(laid), QColor(0xff, 0xd5, 0x30, 90));
        if (verdict.cell == kNowhere)
            return;
        const QRectF cell = map.camera().pixelsOf(verdict.cell);
        const double grow = std::max(0.0, 5 - cell.width() / 2);
        const QRectF box = cell.adjusted(-grow, -grow, grow, grow);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        const bool fails = verdict.outcome != Verdict::Outcome::Applies;
        for (const QPen& pen :
             {QPen(Qt::black, 4), QPen(fails ? QColor(0xff, 0x70, 0x50) : QColor(Qt::white), 2)}) {
            painter.setPen(pen);
            if (fails)
                painter.drawLines(
                    {QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())});
            else
                painter.drawEllipse(box);
        }
    }
};

WhyNot::WhyNot(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), heading_(new QLabel(this)), rules_(new QListWidget(this)),
      mark_(new CellMark(this))
{
    heading_->setTextFormat(Qt::PlainText);
    heading_->setWordWrap(true);
    rules_->setAccessibleName(tr("Rules, and why each does or does not apply"));
    rules_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    rules_->setIconSize({12, 12});
    rules_->setWordWrap(true);
    rules_->setAlternatingRowColors(true);
    rules_->setTextElideMode(Qt::ElideNone);
    rules_->setResizeMode(QListView::Adjust);
    rules_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rules_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 0);
    layout->setSpacing(2);
    layout->addWidget(heading_);
    layout->addWidget(rules_, 1);

    connect(rules_, &QListWidget::itemSelectionChanged, this, [this] {
        Selection selection = document_.selection();
        selection.species = findings_.species;
        selection.rule =
            rules_->selectedItems().isEmpty() ? -1 : rules_->row(rules_->selectedItems().front());
        document_.select(selection);
    });
    new Refresher(document_, this, 200, [this] { refresh(); });
    list({});
}

Overlay* WhyNot::overlay()
{
    return mark_;
}

WhyNot::Findings WhyNot::investigate(Simulation& simulation, SpeciesId species, CreatureId id,
                                     std::optional<Point> cell, Patience patience)
{
    const World& world = simulation.world();
    Findings findings{simulation.design()};
    findings.floor = world.floor;
    const Creature* creature = id != 0 ? findCreature(world, species, id) : nullptr;
    if (creature) {
        findings.species = species;
        findings.creature = id;
        findings.forecast = whyNot(simulation, species, *creature, patience);
    } else if (id == 0 && cell && world[kPlants].valueOr(*cell, kNoSpecies) != kNoSpecies) {
        findings.species = world[kPlants][*cell];
        findings.forecast = whyNot(simulation, findings.species, {.cell = *cell}, patience);
    }
    return findings;
}

void WhyNot::refresh()
{
    document_.ask(
        this,
        [selection = document_.selection(),
         patience = document_.isPlaying() ? Patience::Short : Patience::Long](History& history) {
            return investigate(history.simulation(), selection.species, selection.creature, selection.cell,
                               patience);
        },
        [this](Findings findings) { list(std::move(findings)); });
}

void WhyNot::list(Findings findings)
{
    const bool sameRules = findings.design == findings_.design && findings.species == findings_.species;
    findings_ = std::move(findings);
    const QSignalBlocker quiet(rules_);
    if (!sameRules) {
        rules_->clear();
        written_.clear();
    }
    if (findings_.species == kNoSpecies) {
        heading_->setText(tr(
            "Click a creature or a plant on the map to see why each of its rules does or does not apply."));
        followSelection();
        return;
    }

    const Species& species = findings_.design->species[findings_.species];
    const QString name = QString::fromStdString(species.name);
    const QString who =
        findings_.creature == 0
            ? tr("this %1").arg(name)
            : QString("%1 %2").arg(name, creatureNumber(findings_.creature, *findings_.design));
    const Forecast& forecast = findings_.forecast;
    const QString tick = QLocale().toString(forecast.tick);
    heading_->setText(forecast.basis == Forecast::Basis::NextTurn
                          ? tr("The next turn of %1, at tick %2:").arg(who, tick)
                      : forecast.basis == Forecast::Basis::DiesFirst
                          ? tr("At tick %2, %1 will be gone. If it took its turn now:").arg(who, tick)
                          : tr("If %1 took its turn now:").arg(who));
    if (!sameRules) {
        const Draft draft(*findings_.design);
        for (const Rule& rule : species.rules) {
            written_.push_back(draft[draft.rule(rule)]);
            rules_->addItem(QString());
        }
    }
    bool shadowed = false;
    for (int index = 0; index < rules_->count(); ++index) {
        const Rule& rule = species.rules[index];
        const Verdict& verdict = forecast.verdicts[index];
        const bool applies =
            forecast.basis == Forecast::Basis::NextTurn
                ? verdict.isFollowed
                : verdict.outcome == Verdict::Outcome::Applies && verdict.isLucky && !shadowed;
        rules_->item(index)->setText(QString::fromStdString(rule.name) + "  —  " + reasonFor(index, applies));
        rules_->item(index)->setIcon(icon(applies ? "applies" : "fails"));
        shadowed = shadowed || (applies && !rule.continues);
    }
    followSelection();
}

QString WhyNot::reasonFor(int index, bool applies) const
{
    const Species& species = findings_.design->species[findings_.species];
    const Verdict& verdict = findings_.forecast.verdicts[index];
    const Node& rule = written_[index];
    const Scope scope = scopeOfRules(*findings_.design, &species);
    const auto phraseFor = [&](const Node& node, Type type) {
        return QString::fromStdString(phraseOf(node, checkedWordOf(node, type), scope));
    };
    switch (verdict.outcome) {
    case Verdict::Outcome::Disabled: return tr("Turned off.");
    case Verdict::Outcome::TestFails:
        if (const int own = verdict.test - species.rules[index].testsOfUses; own >= 0)
            return tr("Needs: %1.").arg(phraseFor(rule["if"].each()[own], Type::Tests));
        return tr("Its group is not in use now.");
    case Verdict::Outcome::PatternFails:
        return tr("Needs: %1. That cell is %2.")
            .arg(phraseFor(testOfPatternCell(rule, verdict.patternCell, scope), Type::Tests),
                 nameOfTerrain(*findings_.design, verdict.surface));
    case Verdict::Outcome::NoTarget:
        return (rule.find("where") ? tr("Finds no target that passes its tests: %1.")
                                   : tr("Finds no target: %1."))
            .arg(phraseFor(rule["target"], Type::Target));
    case Verdict::Outcome::Impossible:
        return tr("Its first action is impossible: %1.")
                   .arg(phraseFor(rule["do"].each().front(), Type::Actions)) +
               obstacleTo(rule["do"].each().front(), verdict, *findings_.design, findings_.floor);
    case Verdict::Outcome::Applies: break;
    }
    if (applies)
        return tr("Fits, and is followed.");
    if (verdict.isLucky)
        return tr("Fits, but a rule above ends the turn.");
    return tr("Fits, but its %L1% chance does not come up.")
        .arg(100.0 * species.rules[index].chance / kCertain);
}

void WhyNot::followSelection()
{
    const Selection& selection = document_.selection();
    const bool listed =
        selection.species == findings_.species && selection.rule >= 0 && selection.rule < rules_->count();
    rules_->setCurrentRow(listed ? selection.rule : -1);
    mark_->verdict = listed ? findings_.forecast.verdicts[selection.rule] : Verdict{};
    emit overlayChanged();
}

} // namespace warren
