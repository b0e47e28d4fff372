#include "widgets/editors/level/scenario_form.h"

#include "core/design/scenario_edits.h"
#include "core/formats/level_text.h"
#include "widgets/editors/forms/controls.h"
#include "widgets/editors/forms/form_view.h"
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

/// One list of the scenario, and then the same list of each part that it includes.
class ListWithParts : public QWidget {
public:
    ListWithParts(DesignEditor& editor, std::string_view key) : editor_(editor), key_(key)
    {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(new FormView(editor, scenarioForm(), Address{}, {.keys = {key}}));
        connect(&editor, &DesignEditor::changed, this, &ListWithParts::followParts);
    }

protected:
    void showEvent(QShowEvent*) override { followParts(); }

private:
    void followParts()
    {
        if (!isVisible())
            return;
        const Draft& written = editor_.written();
        std::vector<Address> parts = written.all(Source::Kind::Part);
        std::erase_if(parts,
                      [&](const Address& part) { return written[part / std::string(key_)].isEmpty(); });
        for (; shown_.size() > parts.size(); shown_.pop_back())
            retire(*shown_.back().first);
        while (shown_.size() < parts.size()) {
            auto* box = new QGroupBox;
            auto* form = new FormView(editor_, partForm(), FormOptions{.keys = {key_}});
            (new QVBoxLayout(box))->addWidget(form);
            box->layout()->setContentsMargins(2, 4, 2, 2);
            layout()->addWidget(box);
            shown_.emplace_back(box, form);
        }
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const QString name = textOf(written[parts[index] / "part"].text);
            shown_[index].first->setTitle(plainEntry(ScenarioForm::tr("From the part %1").arg(name)));
            shown_[index].second->showAt(parts[index]);
        }
    }

    DesignEditor& editor_;
    std::string_view key_;
    std::vector<std::pair<QGroupBox*, FormView*>> shown_;
};

QLabel* hintOf(const QString& text)
{
    QLabel* hint = plainLabel(text);
    hint->setForegroundRole(QPalette::PlaceholderText);
    return hint;
}

} // namespace

ScenarioForm::ScenarioForm(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), editor_(new DesignEditor(document, this)), level_(new QComboBox),
      width_(new QSpinBox), height_(new QSpinBox), seed_(new QLineEdit), restart_(new QPushButton),
      markers_(new QListWidget)
{
    editor_->restartsUntilBegun = true;
    const auto formOf = [this](std::vector<std::string_view> keys) {
        return new FormView(*editor_, scenarioForm(), Address{}, {.keys = std::move(keys)});
    };
    auto* tabs = new QTabWidget;
    tabs->setObjectName("scenarioTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(scrolled({formOf({"name", "about", "ticks", "overlay"}), makeGround(), makeMarkers()}),
                 tr("General"));
    tabs->addTab(scrolled({hintOf(tr("An included part brings its own, "
                                     "with their populations and events.")),
                           formOf({"turns", "without", "set"}), formOf({"species", "include"})}),
                 tr("Species"));
    tabs->addTab(scrolled({hintOf(tr("What is done before the first tick. Once the run has begun, a change "
                                     "shows after a restart (Ctrl+R).")),
                           new ListWithParts(*editor_, "start")}),
                 tr("Populations"));
    tabs->addTab(scrolled({new ListWithParts(*editor_, "events")}), tr("Events"));
    auto* traits = new TraitPanel(*editor_);
    traits->refresh();
    connect(editor_, &DesignEditor::changed, traits, &TraitPanel::refresh);
    tabs->addTab(scrolled({traits, formOf({"memory", "fields"})}), tr("Numbers"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs, 1);
    layout->addWidget(new Complaint(*editor_));

    connect(&document_, &Document::designChanged, this, &ScenarioForm::refresh);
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
    form->addRow(tr("Terrain"), level_);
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
        const std::string name = document_.design()->scenario.markers.at(markers_->currentRow()).name;
        editor_->edit(tr("Remove the marker %1").arg(textOf(name)),
                      [&](Draft& draft) { removeMarker(draft, name); });
    });
    return box;
}

void ScenarioForm::refresh()
{
    const Scenario& scenario = document_.design()->scenario;
    markers_->clear();
    for (const Marker& marker : scenario.markers)
        markers_->addItem(textOf(marker.name) + tr(" at %1, %2").arg(marker.cell.x).arg(marker.cell.y));

    // What has been typed and not yet applied outlasts edits to other parts of the design.
    const Ground ground{scenario.start, scenario.size, scenario.seed};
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
            isSeed ? std::optional(seed) : std::nullopt};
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
        if (typed.start != ground_.start) {
            resizeScenario(draft, ground_.size);
            draft.settings.level.reset();
            draft.set(scenario / "level",
                      Node::scalar(scenarioForm()["level"].choices[static_cast<int>(typed.start)]));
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
            return drawnLevelOf(history.simulation().world(), *history.simulation().design());
        },
        [this](const DrawnLevel& level) {
            restartRevised(document_, this, tr("Start from the present level"),
                           [&](Draft& draft) { startFrom(draft.settings, level); });
        });
}

} // namespace warren
