#include "widgets/editors/level/furnishing_prompts.h"

#include "core/design/library.h"
#include "core/design/scenario_edits.h"
#include "core/engine/layers.h"
#include "core/yaml/writing.h"
#include "widgets/editors/level/object_tool.h"
#include "widgets/editors/level/prompt.h"
#include "widgets/panels/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <fmt/format.h>
#include <ranges>

namespace warren {
namespace {

auto objectsOfType(std::string_view wanted)
{
    return [type = std::string(wanted)](const World& world) {
        return std::ranges::count(world[kObjects], type, &Object::type);
    };
}

/// `several` has a %1 for the number.
auto reportOf(const QString& none, const QString& one, const QString& several)
{
    return [=](int made) { return made == 0 ? none : made == 1 ? one : several.arg(made); };
}

/// Null if the design has the vault already.
DesignPtr revisionWithVault(const LevelEditor& editor, const std::string& name)
{
    if (editor.document().design()->vaultNamed(name))
        return nullptr;
    Draft draft = editor.written();
    addFileByName(draft, Source::Kind::Vault, name);
    return draft.design();
}

void putVault(LevelEditor& editor, const VaultPlacement& placement)
{
    const QString label = Prompt::tr("Put in %1").arg(textOf(placement.names.front()));
    editor.attempt(label, [&] {
        editor.furnish({placement, label, objectsOfType(kVaultType),
                        reportOf({}, Prompt::tr("Put in the vault. Level > Connect digs a way to it."),
                                 Prompt::tr("Put in %1 vaults. Level > Connect digs ways to them.")),
                        revisionWithVault(editor, placement.names.front())});
    });
}

QStringList vaultNamesFor(const Design& design)
{
    QStringList names;
    for (const Vault& vault : design.vaults | std::views::reverse)
        names << textOf(vault.name);
    for (const Source& source : shippedSources(Source::Kind::Vault))
        names << textOf(source.name);
    names.removeDuplicates();
    return names;
}

QString aboutVault(const Design& design, const std::string& name)
{
    if (const Vault* vault = design.vaultNamed(name))
        return Prompt::tr("%1 × %2 cells. %3")
            .arg(vault->size.width)
            .arg(vault->size.height)
            .arg(textOf(vault->about).simplified());
    const Source* shipped = shippedSource(Source::Kind::Vault, name);
    return shipped ? textOf(aboutOf(*shipped)) : QString();
}

void putStairs(LevelEditor& editor, const Stairs& stairs)
{
    editor.furnish(
        {stairs, Prompt::tr("Add stairs"),
         [](const World& world) { return std::ranges::count(world[kKinds].cells(), kStairsDown); },
         reportOf({}, Prompt::tr("Added a flight of stairs"), Prompt::tr("Added %1 flights of stairs"))});
}

/// From the floor in view, or from the last to the one above it.
int upperFloorOf(const Document& document)
{
    return std::min(document.floor() + 1, document.floorCount() - 1);
}

QStringList gateNamesIn(History& history)
{
    QStringList names;
    for (const World& world : history.simulation().floors())
        for (const Object& object : world[kObjects])
            if (object.type == kGateType)
                names << textOf(std::string(object["name"]));
    return names;
}

Gates gatesNamed(const QString& typed, const QStringList& taken)
{
    Gates gates;
    for (const QString& part : typed.split(',')) {
        const std::string name = nameFrom(part, "gate");
        if (taken.contains(textOf(name)) || std::ranges::count(gates.names, name) > 0)
            throw InputError(fmt::format("two gates would be named '{}', and one key would open both", name));
        gates.names.push_back(name);
    }
    if (gates.names.size() > kMaxGates)
        throw InputError(fmt::format("at most {} gates can be added at once", kMaxGates));
    return gates;
}

void promptForGates(LevelEditor& editor, QWidget* parent, const QStringList& taken)
{
    auto* prompt = new Prompt(parent, Prompt::tr("Add Gate"),
                              Prompt::tr("A gate cuts the way from the start to the exit, and its key lies "
                                         "before it. For several, put commas between their names."));
    QStringList colors{"red", "blue", "green", "gold", "silver", "black"};
    colors.removeIf([&](const QString& name) { return taken.contains(name); });
    QLineEdit* names = prompt->add(Prompt::tr("&Name"), "name", new QLineEdit(colors.value(0)));
    names->selectAll();
    const QComboBox* scope =
        editor.document().floorCount() == 1
            ? nullptr
            : prompt->addChoice(Prompt::tr("&On"), "scope",
                                {Prompt::tr("The way through the dungeon"), Prompt::tr("This floor")});
    prompt->addButton(Prompt::tr("Add"), [=, &editor] {
        Gates gates = gatesNamed(names->text(), taken);
        gates.floor = scope && scope->currentIndex() == 1 ? editor.document().floor() + 1 : 0;
        editor.furnish({gates, Prompt::tr("Add gate %1").arg(names->text()), objectsOfType(kKeyType),
                        reportOf({}, Prompt::tr("Added a gate and its key"),
                                 Prompt::tr("Added %1 gates and their keys"))});
    });
    prompt->open();
}

/// Each choice's data is what `in` calls it, and the selection has none.
QComboBox* addPlaces(Prompt& prompt, const Document& document)
{
    QComboBox* places = prompt.addChoice(Prompt::tr("&In"), "in", {});
    places->addItem(Prompt::tr("Any open place"));
    const std::array texts{Prompt::tr("Rooms"), Prompt::tr("Corridors"), Prompt::tr("Dead ends")};
    for (std::size_t index = 0; index < kPlacings.size(); ++index)
        places->addItem(texts[index], textOf(std::string(kPlacings[index])));
    for (const Vault& vault : document.design()->vaults)
        places->addItem(Prompt::tr("The vault %1").arg(textOf(vault.name)), textOf(vault.name));
    return places;
}

void promptForScatter(LevelEditor& editor, QWidget* parent, const QStringList& types)
{
    auto* prompt = new Prompt(parent, Prompt::tr("Scatter Objects"));
    QComboBox* type = prompt->add(Prompt::tr("&Type"), "type", typeBox(types.mid(2)));
    QSpinBox* count = prompt->addNumber(Prompt::tr("How &many"), "count", 1, 10'000, 5);
    QComboBox* places = addPlaces(*prompt, editor.document());
    QSpinBox* apart = prompt->addNumber(Prompt::tr("Cells &apart"), "apart", 0, kMaxSide, 0);
    QComboBox* origin = prompt->addChoice(Prompt::tr("&Farthest from"), "farthestFrom",
                                          QStringList{Prompt::tr("Nothing")} + types);
    const std::optional<Rect> area = editor.document().selection().area;
    const QCheckBox* within =
        area ? prompt->add({}, "within", new QCheckBox(Prompt::tr("Only in the &selection"))) : nullptr;
    PropertyRows* rows = prompt->add(Prompt::tr("Properties"), "properties", new PropertyRows);
    prompt->addButton(Prompt::tr("Scatter"), [=, &editor] {
        const ObjectPlacement placement{
            .object = {objectTypeFrom(type->currentText()), {}, rows->properties()},
            .count = count->value(),
            .areas = area && within->isChecked() ? std::vector{*area} : std::vector<Rect>(),
            .in = places->currentData().toString().toStdString(),
            .apart = apart->value(),
            .farthestFrom = origin->currentIndex() > 0 ? origin->currentText().toStdString() : ""};
        editor.furnish({placement, Prompt::tr("Scatter %1").arg(textOf(placement.object.type)),
                        objectsOfType(placement.object.type),
                        reportOf({}, Prompt::tr("Placed one object"), Prompt::tr("Placed %1 objects"))});
    });
    prompt->open();
}

void saveVault(LevelEditor& editor, const std::string& name, const WrittenVault& vault)
{
    Draft draft = editor.written();
    setVault(draft, vault.node);
    editor.document().apply(draft.design(), Prompt::tr("Save the vault %1").arg(textOf(name)));
    emit editor.reported(Prompt::tr("Saved the vault %1. Level > Put in Vault places it.").arg(textOf(name)));
    if (vault.objectsLeftOut > 0)
        emit editor.refused(Prompt::tr("A vault has one object on a cell, and a sign for each sort. Objects "
                                       "left out: %1.")
                                .arg(vault.objectsLeftOut));
}

} // namespace

void connectLevel(LevelEditor& editor)
{
    editor.furnish({Connection(), Prompt::tr("Connect"),
                    [](const World& world) { return std::ranges::count_if(world.terrain.cells(), isOpen); },
                    reportOf(Prompt::tr("There was nothing to dig"), Prompt::tr("Dug one cell"),
                             Prompt::tr("Dug %1 cells"))});
}

void askForVault(LevelEditor& editor, StampTool& stamp, QWidget* parent)
{
    auto* prompt =
        new Prompt(parent, Prompt::tr("Put in Vault"),
                   Prompt::tr("A vault is a room that is locked against diggers. To make your own, "
                              "select an area and use Edit > Save Selection as Vault."));
    QComboBox* names =
        prompt->addChoice(Prompt::tr("&Vault"), "vault", vaultNamesFor(*editor.document().design()));
    QLabel* about = prompt->add({}, "about", plainLabel());
    about->setAlignment(Qt::AlignTop);
    about->setMinimumHeight(3 * about->fontMetrics().lineSpacing());
    QSpinBox* count = prompt->addNumber(Prompt::tr("How &many"), "count", 1, kMaxVaultCount, 1);
    const auto name = [names] { return nameFrom(names->currentText(), "vault"); };
    const auto describe = [=, &editor] {
        about->setText(aboutVault(*editor.document().design(), names->currentText().toStdString()));
    };
    describe();
    QObject::connect(names, &QComboBox::currentIndexChanged, prompt, describe);
    prompt->addButton(Prompt::tr("Where It &Fits"),
                      [=, &editor] { putVault(editor, {.names = {name()}, .count = count->value()}); });
    prompt->addButton(Prompt::tr("Where I &Click"), [=, &editor, &stamp] {
        const DesignPtr revised = revisionWithVault(editor, name());
        const DesignPtr design = revised ? revised : editor.document().design();
        const Vault* vault = design->vaultNamed(name());
        if (!vault)
            throw InputError("the vault's file gives it another name");
        stamp.carry(
            clipOf(*vault, design),
            [&editor, chosen = name()](const Clip&, Point corner) {
                putVault(editor, {.names = {chosen}, .at = corner, .asDrawn = true});
            },
            false);
    });
    prompt->open();
}

void askForStairs(LevelEditor& editor, StampTool& stamp, QWidget* parent)
{
    const int upper = upperFloorOf(editor.document());
    auto* prompt = new Prompt(parent, Prompt::tr("Add Stairs"),
                              Prompt::tr("Stairs are at the same cell on both floors. Where that is rock, a "
                                         "tunnel is dug to them."));
    QComboBox* scope = prompt->addChoice(
        Prompt::tr("&Between"), "scope",
        {Prompt::tr("Floors %1 and %2").arg(upper).arg(upper + 1), Prompt::tr("Every floor and the next")});
    QSpinBox* count = prompt->addNumber(Prompt::tr("How &many"), "count", 1, kMaxStairsCount, 1);
    prompt->addButton(Prompt::tr("Where They &Fit"), [=, &editor] {
        putStairs(editor, {.count = count->value(), .floor = scope->currentIndex() == 0 ? upper : 0});
    });
    QPushButton* byHand = prompt->addButton(Prompt::tr("Where I &Click"), [&editor, &stamp] {
        stamp.carry(
            {editor.document().design(),
             Grid<Clip::Cell>({1, 1}, {{Terrain::Floor, kStairsDown}, false, false})},
            [&editor](const Clip&, Point cell) {
                putStairs(editor, {.at = cell, .floor = upperFloorOf(editor.document())});
            },
            false);
    });
    QObject::connect(scope, &QComboBox::currentIndexChanged, byHand,
                     [byHand](int index) { byHand->setEnabled(index == 0); });
    prompt->open();
}

void askForGates(LevelEditor& editor, QWidget* parent)
{
    editor.document().ask(parent, gateNamesIn, [&editor, parent](const QStringList& taken) {
        promptForGates(editor, parent, taken);
    });
}

void askForScatter(LevelEditor& editor, QWidget* parent)
{
    editor.withContents([&editor, parent](const FloorContents& contents) {
        promptForScatter(editor, parent, objectTypesWith(contents.objects));
    });
}

void askToSaveVault(LevelEditor& editor, QWidget* parent,
                    const std::function<void(const QString&, const std::string&)>& write)
{
    editor.withClip(editor.document().selection().area.value_or(Rect()), [=, &editor](const Clip& clip) {
        auto* prompt =
            new Prompt(parent, Prompt::tr("Save Selection as Vault"),
                       Prompt::tr("The vault has these %1 × %2 cells and their objects. Open cells "
                                  "on its edge are its entrances.")
                           .arg(clip.cells.width())
                           .arg(clip.cells.height()));
        QLineEdit* typed = prompt->add(Prompt::tr("&Name"), "name", new QLineEdit);
        QCheckBox* toFile = prompt->add({}, "toFile", new QCheckBox(Prompt::tr("Also write it to a &file")));
        QPushButton* save = prompt->addButton(Prompt::tr("Save"), [=, &editor] {
            const std::string name = nameFrom(typed->text(), "vault");
            const WrittenVault vault = asVault(clip, name);
            saveVault(editor, name, vault);
            if (toFile->isChecked()) // Its dialog has to open after this one has closed.
                QMetaObject::invokeMethod(
                    parent, [=] { write(textOf(name), documentYaml(vault.node) + '\n'); },
                    Qt::QueuedConnection);
        });
        QObject::connect(typed, &QLineEdit::textChanged, save, [save, &editor](const QString& name) {
            save->setText(editor.document().design()->vaultNamed(name.simplified().toStdString())
                              ? Prompt::tr("Replace")
                              : Prompt::tr("Save"));
        });
        prompt->open();
    });
}

} // namespace warren
