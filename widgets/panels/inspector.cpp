#include "widgets/panels/inspector.h"

#include "widgets/document/document.h"
#include "widgets/document/refresher.h"
#include "widgets/panels/explanation_label.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/inspection_report.h"
#include "widgets/panels/plain_text.h"

#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace warren {
namespace {

constexpr int kPortraitSide = 32;

QLabel* labelAt(const QFormLayout& form, int row, QFormLayout::ItemRole role)
{
    return static_cast<QLabel*>(form.itemAt(row, role)->widget());
}

/// The one with the next id, or else the first.
std::optional<Selection> creatureAfter(const World& world, const Selection& selection)
{
    std::optional<Selection> next;
    const auto rank = [&](CreatureId id) { return std::pair(id <= selection.creature, id); };
    forEachCreature(world, [&](SpeciesId species, const Creature& creature) {
        if (species == selection.species && (!next || rank(creature.id) < rank(next->creature)))
            next = {species, creature.id, creature.cell};
    });
    return next;
}

/// On the floor in view, or failing that on the first that has one.
std::optional<Selection> nextCreature(Simulation& simulation, const Selection& selection)
{
    std::optional<Selection> next = creatureAfter(simulation.world(), selection);
    for (const World& world : simulation.floors())
        if (!next)
            next = creatureAfter(world, selection);
    return next;
}

} // namespace

Inspector::Inspector(Document& document, QAction* follow, QWidget* parent)
    : QScrollArea(parent), document_(document), portrait_(new QLabel), title_(plainLabel()),
      about_(plainLabel()), question_(plainLabel()), answer_(new ExplanationLabel(document)),
      energy_(new QProgressBar), follow_(new QToolButton), next_(new QToolButton), facts_(new QFormLayout)
{
    setAccessibleName(tr("Inspector"));
    QFont heading = font();
    heading.setBold(true);
    title_->setFont(heading);
    question_->setFont(heading);
    energy_->setAccessibleName(tr("Energy"));
    follow_->setDefaultAction(follow);
    follow_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    next_->setObjectName("nextCreature");
    next_->setText(tr("Next"));
    next_->setToolTip(tr("Select another creature of this species."));
    next_->setMinimumHeight(follow_->sizeHint().height());
    facts_->setHorizontalSpacing(12);
    facts_->setVerticalSpacing(3);

    auto* head = new QHBoxLayout;
    head->addWidget(portrait_);
    head->addWidget(title_, 1);
    head->addWidget(follow_);
    head->addWidget(next_);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(head);
    column->addWidget(about_);
    column->addWidget(question_);
    column->addWidget(answer_);
    column->addWidget(energy_);
    column->addLayout(facts_);
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(next_, &QToolButton::clicked, this, &Inspector::selectNext);
    present({});
    new Refresher(document, this, 150, [this] {
        document_.ask(
            this,
            [selection = document_.selection()](History& history) { return inspect(history, selection); },
            [this](const Inspection& inspection) { present(inspection); });
    });
}

void Inspector::present(const Inspection& inspection)
{
    const Species* species =
        inspection.species != kNoSpecies ? &inspection.design->species[inspection.species] : nullptr;
    const std::pair portrayed(inspection.design, inspection.species);
    if (std::exchange(portrayed_, portrayed) != portrayed && species)
        portrait_->setPixmap(
            speciesIcon(*species).pixmap({kPortraitSide, kPortraitSide}, devicePixelRatioF()));
    portrait_->setVisible(species != nullptr);
    title_->setText(inspection.title);
    title_->setVisible(!inspection.title.isEmpty());
    about_->setText(inspection.about);
    about_->setVisible(!inspection.about.isEmpty());
    question_->setText(inspection.question);
    question_->setVisible(!inspection.question.isEmpty());
    answer_->setExplanations({inspection.answer});
    answer_->setVisible(!inspection.question.isEmpty());
    follow_->setVisible(document_.selection().creature != 0);
    next_->setVisible(species && species->kind == Kind::Creature);
    next_->setEnabled(inspection.speciesLives);
    next_->setText(document_.selection().creature != 0 ? tr("Next") : tr("Find One"));

    energy_->setVisible(inspection.energy.has_value());
    if (inspection.energy) {
        const auto [has, full] = *inspection.energy;
        energy_->setRange(0, std::max(full, 1));
        energy_->setValue(std::clamp(has, 0, energy_->maximum()));
        energy_->setFormat(
            tr("Energy %L1")
                .arg(static_cast<double>(has) / kEnergyUnit, 0, 'f', has % kEnergyUnit != 0 ? 1 : 0));
    }

    // Rows are kept and rewritten, since this runs several times a second.
    while (facts_->rowCount() < std::ssize(inspection.facts)) {
        auto* name = new QLabel;
        name->setTextFormat(Qt::PlainText);
        name->setAlignment(Qt::AlignTop);
        facts_->addRow(name, plainLabel());
    }
    for (int row = 0; row < facts_->rowCount(); ++row) {
        facts_->setRowVisible(row, row < std::ssize(inspection.facts));
        if (row >= std::ssize(inspection.facts))
            continue;
        const Inspection::Fact& fact = inspection.facts[row];
        const bool isHeading = fact.name.isEmpty();
        QLabel* name = labelAt(*facts_, row, QFormLayout::LabelRole);
        name->setText(isHeading ? fact.value : fact.name);
        name->setFont(isHeading ? title_->font() : font());
        name->setForegroundRole(isHeading ? QPalette::WindowText : QPalette::PlaceholderText);
        name->setContentsMargins(0, isHeading ? 8 : 0, 0, 0);
        labelAt(*facts_, row, QFormLayout::FieldRole)->setText(isHeading ? QString() : fact.value);
    }
}

void Inspector::selectNext()
{
    document_.ask(
        this,
        [selection = document_.selection()](History& history) {
            return nextCreature(history.simulation(), selection);
        },
        [this](const std::optional<Selection>& next) {
            if (!next)
                return;
            document_.select(*next);
            emit found(*next->cell);
        });
}

QString Inspector::text() const
{
    QStringList lines{title_->text(), about_->text(), energy_->isHidden() ? QString() : energy_->text()};
    if (!question_->isHidden())
        lines << question_->text() << answer_->plainText();
    for (int row = 0; row < facts_->rowCount() && facts_->isRowVisible(row); ++row)
        lines << labelAt(*facts_, row, QFormLayout::LabelRole)->text() + ": " +
                     labelAt(*facts_, row, QFormLayout::FieldRole)->text();
    return lines.join('\n');
}

} // namespace warren
