#include "widgets/editors/level/scenario_form.h"

#include "core/design/floor_edits.h"
#include "core/design/scenario_edits.h"
#include "core/dungeon/furnishing.h"
#include "core/formats/level_text.h"
#include "widgets/editors/forms/controls.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/level/scenario_keys.h"
#include "widgets/editors/restart.h"
#include "widgets/editors/species/trait_panel.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace warren {
namespace {

QLabel* hintOf(const QString& text)
{
    QLabel* hint = plainLabel(text);
    hint->setForegroundRole(QPalette::PlaceholderText);
    return hint;
}

} // namespace

ScenarioForm::ScenarioForm(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), editor_(new DesignEditor(document, this)),
      levelCaption_(new QLabel), level_(new QComboBox), width_(new QSpinBox), height_(new QSpinBox),
      seed_(new QLineEdit), restart_(new QPushButton), markers_(new QListWidget)
{
    editor_->restartsUntilBegun = true;
    editor_->veto = [this](const Design& revised) {
        if (revised.scenario.floorCount() != document_.floorCount())
            throw InputError("nothing would be left of this floor; the Level menu removes one");
    };
    const auto formOf = [this](std::vector<std::string_view> keys) {
        return new FormView(*editor_, scenarioForm(), Address{}, {.keys = std::move(keys)});
    };
    const auto everywhere = [this](std::vector<std::string_view> keys, ScenarioKeys::Where where = {}) {
        return new ScenarioKeys(*editor_, std::move(keys), where);
    };
    auto* tabs = new QTabWidget;
    tabs->setObjectName("scenarioTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(scrolled({formOf({"name", "about", "ticks", "overlay"}),
                           everywhere({"name"}, {.scenario = false, .parts = false}), makeGround(),
                           makeMarkers(), everywhere({"terrains", "vaults"}, {.parts = false})}),
                 tr("General"));
    tabs->addTab(
        scrolled({hintOf(tr("Each part under Include adds its own species, populations and events.")),
                  formOf({"turns", "without", "set"}), everywhere({"species", "include"}, {.parts = false})}),
        tr("Species"));
    tabs->addTab(scrolled({hintOf(tr("What is done before the first tick. Once the run has begun, a change "
                                     "shows after a restart (Ctrl+R).")),
                           everywhere({"start"})}),
                 tr("Populations"));
    tabs->addTab(scrolled({everywhere({"events"})}), tr("Events"));
    auto* traits = new TraitPanel(*editor_);
    traits->refresh();
    connect(editor_, &DesignEditor::changed, traits, &TraitPanel::refresh);
    tabs->addTab(scrolled({traits, formOf({"memory", "fields"})}), tr("Numbers"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs, 1);
    layout->addWidget(new Complaint(*editor_));

    connect(&document_, &Document::designChanged, this, &ScenarioForm::refresh);
    connect(&document_, &Document::floorChanged, this, &ScenarioForm::refresh);
    refresh();
}

bool ScenarioForm::focusNextPrevChild(bool next)
{
    tabInReadingOrder(*this);
    return QWidget::focusNextPrevChild(next);
}

QWidget* ScenarioForm::makeGround()
{
    const auto describe = [](QWidget* field, const QString& name, std::string_view key) {
        field->setObjectName(name);
        field->setToolTip(QString::fromUtf8(scenarioForm()[key].help));
    };
    describe(level_, "scenarioLevel", "level");
    describe(width_, "scenarioWidth", "size");
    describe(height_, "scenarioHeight", "size");
    describe(seed_, "scenarioSeed", "seed");
    ignoreWheel(level_);
    width_->setAccessibleName(tr("Width"));
    height_->setAccessibleName(tr("Height"));
    restart_->setObjectName("applyGround");
    restart_->setToolTip(
        tr("Writes these into the scenario. Populations and positions scale with the size."));
    auto* present = new QPushButton(tr("Start from the Level as It Is Now"));
    present->setObjectName("usePresentLevel");
    present->setToolTip(tr("Makes the terrain on the map the scenario's starting level, and restarts."));

    auto* size = new QHBoxLayout;
    size->addWidget(width_, 1);
    size->addWidget(new QLabel("×"));
    size->addWidget(height_, 1);
    auto* box = new QGroupBox(tr("Starting level"));
    auto* form = new QFormLayout(box);
    form->addRow(levelCaption_, level_);
    levelCaption_->setBuddy(level_);
    form->addRow(tr("Size"), size);
    form->addRow(tr("Seed"), seed_);
    form->addRow(restart_);
    form->addRow(present);

    for (QSpinBox* side : {width_, height_}) {
        side->setRange(kMinSide, kMaxSide);
        ignoreWheel(side);
        connect(side, &QSpinBox::valueChanged, this, &ScenarioForm::enableGround);
    }
    for (const QLineEdit* field : box->findChildren<QLineEdit*>())
        connect(field, &QLineEdit::returnPressed, restart_, &QPushButton::click);
    connect(level_, &QComboBox::activated, this, &ScenarioForm::enableGround);
    connect(seed_, &QLineEdit::textChanged, this, &ScenarioForm::enableGround);
    connect(restart_, &QPushButton::clicked, this, &ScenarioForm::restartWithGround);
    connect(present, &QPushButton::clicked, this, &ScenarioForm::restartFromPresentLevel);
    return box;
}

QWidget* ScenarioForm::makeMarkers()
{
    auto* remove = new QPushButton(tr("Remove"));
    remove->setObjectName("removeMarker");
    remove->setEnabled(false);
    markers_->setAccessibleName(tr("Markers"));
    markers_->setFixedHeight(4 * fontMetrics().height() + 8);
    auto* box = new QGroupBox(tr("Markers"));
    auto* layout = new QGridLayout(box);
    layout->addWidget(plainLabel(tr("Place them on the map with the object tool (K).")), 0, 0, 1, 2);
    layout->addWidget(markers_, 1, 0);
    layout->addWidget(remove, 1, 1, Qt::AlignTop);

    connect(markers_, &QListWidget::currentRowChanged, remove,
            [remove](int row) { remove->setEnabled(row >= 0); });
    connect(remove, &QPushButton::clicked, this, [this] {
        const std::string name =
            document_.design()->scenario.floor(document_.floor()).markers.at(markers_->currentRow()).name;
        editor_->edit(tr("Remove the marker %1").arg(textOf(name)), [&](Draft& draft) {
            removeMarker(draft, name);
            if (isDungeon())
                removeFloorMarker(draft, document_.floor(), name);
        });
    });
    return box;
}

bool ScenarioForm::isDungeon() const
{
    return !document_.design()->scenario.floors.empty();
}

void ScenarioForm::refresh()
{
    const Scenario& scenario = document_.design()->scenario;
    markers_->clear();
    const FloorScript& floor = scenario.floor(document_.floor());
    levelCaption_->setText(isDungeon() ? tr("Floor %1").arg(document_.floor() + 1) : tr("Terrain"));
    for (const Marker& marker : floor.markers)
        markers_->addItem(textOf(marker.name) + tr(" at %1, %2").arg(marker.cell.x).arg(marker.cell.y));

    // What has been typed and not yet applied outlasts edits to other parts of the design.
    const Ground ground{floor.start, scenario.size, scenario.seed, document_.floor()};
    if (std::exchange(ground_, ground) == ground)
        return;
    level_->clear();
    level_->addItems({tr("Solid rock"), tr("Open floor")});
    if (ground.start == Start::Level)
        level_->addItem(tr("A drawn level"));
    level_->setCurrentIndex(static_cast<int>(ground.start));
    width_->setValue(ground.size.width);
    height_->setValue(ground.size.height);
    seed_->setText(QString::number(scenario.seed));
    enableGround();
}

ScenarioForm::Ground ScenarioForm::typedGround() const
{
    const auto start = static_cast<Start>(level_->currentIndex());
    bool isSeed = false;
    const std::uint64_t seed = seed_->text().trimmed().toULongLong(&isSeed);
    return {start, start == Start::Level ? ground_.size : Size{width_->value(), height_->value()},
            isSeed ? std::optional(seed) : std::nullopt, ground_.floor};
}

void ScenarioForm::enableGround()
{
    const Ground typed = typedGround();
    width_->setEnabled(typed.start != Start::Level);
    height_->setEnabled(typed.start != Start::Level);
    restart_->setEnabled(typed.seed && typed != ground_);
    restart_->setText(typed.seed ? tr("Apply and Restart") : tr("A seed is a whole number"));
}

void ScenarioForm::restartWithGround()
{
    const Ground typed = typedGround();
    restartRevised(document_, this, tr("Change the starting level"), [&](Draft& draft) {
        const Address scenario;
        const std::string level(typed.start == Start::Level
                                    ? ""
                                    : scenarioForm()["level"].choices[static_cast<int>(typed.start)]);
        if (typed.start != ground_.start && isDungeon()) {
            setFloorLevel(draft, *document_.design(), ground_.floor, level);
        } else if (typed.start != ground_.start) {
            resizeScenario(draft, ground_.size);
            draft.settings.level.reset();
            draft.set(scenario / "level", Node::scalar(level));
            draft.set(scenario / "size", sizeNode(ground_.size));
        }
        if (typed.size != ground_.size)
            resizeScenario(draft, typed.size);
        if (typed.seed && typed.seed != ground_.seed) {
            draft.settings.seed.reset();
            draft.set(scenario / "seed", Node::scalar(std::to_string(*typed.seed)));
        }
    });
}

void ScenarioForm::restartFromPresentLevel()
{
    document_.ask(
        this,
        [](History& history) {
            const World& world = history.simulation().world();
            if (isFurnished(history.simulation().engine()))
                throw InputError("This level has vaults, stairs or objects that a restart would make a "
                                 "second time. To keep it as it is, save a snapshot.");
            return drawnLevelOf(world, *history.simulation().design());
        },
        [this, floor = document_.floor()](const DrawnLevel& level) {
            restartRevised(document_, this, tr("Start from the present level"), [&](Draft& draft) {
                if (!isDungeon())
                    return startFrom(draft.settings, level);
                const Design& design = *document_.design();
                Warnings none;
                const DrawnLevel own = fittedTo(design, level, {}, none);
                setFloorLevel(draft, design, floor,
                              levelText(own.level, own.kinds.cells, design, Bedrock::Distinct));
            });
        });
}

} // namespace warren
