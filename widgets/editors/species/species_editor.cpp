#include "widgets/editors/species/species_editor.h"

#include "core/design/library.h"
#include "core/design/species_set.h"
#include "core/design/templates.h"
#include "widgets/charts/line_looks.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/rules/rule_panel.h"
#include "widgets/editors/species/trait_panel.h"
#include "widgets/editors/yaml/yaml_panel.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

enum EditorTab { RulesTab, TraitsTab, BodyTab, LookTab, YamlTab };

constexpr std::array<std::string_view, 5> kLookKeys{"name", "about", "color", "glyph", "sprite"};

constexpr std::array<std::string_view, 2> kNumberKeys{"memory", "fields"};

/// Every other key, so that a new row of the table needs no change here.
FormOptions bodyOptions()
{
    FormOptions options{.keys = {"kind", "tags", "diet"}};
    for (const Key& key : speciesForm().keys)
        if (std::ranges::count(kLookKeys, key.name) + std::ranges::count(options.keys, key.name) == 0)
            options.keys.push_back(key.name);
    // The keys that take a heading go last.
    std::erase_if(options.keys,
                  [](std::string_view key) { return std::ranges::count(kNumberKeys, key) > 0; });
    for (const std::string_view name : {"energy", "habitat", "states"}) {
        std::erase(options.keys, name);
        options.keys.push_back(name);
    }
    return options;
}

QString arrivalNotice(const Node& event)
{
    const QString name = textOf(event["name"].text);
    const int delay = textOf(event["delay"].text).toInt();
    return (delay > 0 ? SpeciesEditor::tr("%1 %L2 ticks after enough has been dug.").arg(name).arg(delay)
                      : SpeciesEditor::tr("%1 once enough has been dug.").arg(name)) +
           SpeciesEditor::tr(" Edit > Scenario has the event.");
}

/// Gives a new species another colour if its own is taken, and returns its name.
std::string withOwnColor(Draft& draft, const std::string& name)
{
    const DesignPtr design = draft.design();
    const Species& species = design->species[design->speciesNamed(name)];
    if (const QColor color = distinctColorFor(*design, species); color != plotColorOf(species))
        draft.set(draft.species(name) / "color", Node::scalar(color.name().toStdString()));
    return name;
}

} // namespace

SpeciesEditor::SpeciesEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), editor_(document, nullptr), species_(new QComboBox),
      tabs_(new QTabWidget), rules_(new RulePanel(editor_)), traits_(new TraitPanel(editor_)),
      numbers_(new FormView(editor_, speciesForm(),
                            FormOptions{.keys = {kNumberKeys.begin(), kNumberKeys.end()}})),
      body_(new FormView(editor_, speciesForm(), bodyOptions())),
      look_(new FormView(editor_, speciesForm(), FormOptions{.keys = {kLookKeys.begin(), kLookKeys.end()}})),
      yaml_(new YamlPanel(editor_)),
      empty_(
          plainLabel(tr("Nothing lives here yet. Press Add for a plant, a grazer, a predator or a digger.")))
{
    setMinimumWidth(23 * fontMetrics().height()); // A pattern's painter and a scroll bar.
    species_->setObjectName("editedSpecies");
    species_->setAccessibleName(tr("Species"));
    species_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    species_->setMaxVisibleItems(24);
    QToolButton* add =
        captionedButton("addSpecies", "form-add", tr("Add"), tr("Add a species to the design."));
    QToolButton* more = smallButton("speciesCommands", "form-more", tr("Rename, duplicate, remove or share"));
    giveMenu(add, [this](QMenu& menu) { offerNewSpecies(menu); });
    giveMenu(more, [this](QMenu& menu) { offerCommands(menu); });
    auto* head = new QHBoxLayout;
    head->addWidget(species_, 1);
    head->addWidget(add);
    head->addWidget(more);

    tabs_->setObjectName("speciesTabs");
    tabs_->setDocumentMode(true);
    tabs_->addTab(rules_, tr("Rules"));
    tabs_->addTab(scrolled({traits_, numbers_}), tr("Traits"));
    tabs_->addTab(scrolled({body_}), tr("Body"));
    tabs_->addTab(scrolled({look_}), tr("Look"));
    tabs_->addTab(yaml_, tr("YAML"));
    empty_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(head);
    layout->addWidget(tabs_, 1);
    layout->addWidget(empty_, 1);
    layout->addWidget(new Complaint(editor_));

    editor_.veto = [this](const Design& revised) {
        if (const QString file = yaml_->conflictWith(revised); !file.isEmpty())
            throw InputError(
                tr("the YAML of %1 has an error; mend or discard it first").arg(file).toStdString());
    };
    connect(species_, &QComboBox::activated, this, [this] {
        editor_.setSpecies(static_cast<SpeciesId>(species_->currentData().toInt()));
        document_.selectSpecies(editor_.speciesId());
        refresh(); // The map may have had it selected already.
    });
    connect(&editor_, &DesignEditor::changed, this, &SpeciesEditor::refresh);
    connect(&document, &Document::selectionChanged, this, &SpeciesEditor::refresh);
    connect(&document, &Document::opened, this, [this] {
        yaml_->reset();
        refresh();
    });
    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        yaml_->flush();
        refresh();
    });
    connect(&document, &Document::fileChanged, this, [this] {
        const bool pending = !document_.typing().empty();
        tabs_->tabBar()->setTabTextColor(YamlTab, pending ? warningColor(palette()) : QColor());
        tabs_->setTabText(YamlTab, pending ? tr("YAML*") : tr("YAML"));
    });
}

void SpeciesEditor::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

bool SpeciesEditor::focusNextPrevChild(bool next)
{
    tabInReadingOrder(*this);
    return QWidget::focusNextPrevChild(next);
}

void SpeciesEditor::listSpecies()
{
    const Design& design = editor_.design();
    const auto isInPlay = [&](SpeciesId id) { return std::ranges::count(design.listed, id) > 0; };
    const Selection& selection = document_.selection();
    // Looking round the map does not close the rule that is being edited.
    const bool staysOnRule = rules_->isEditing() && selection.cell && selection.rule < 0;
    if (isInPlay(selection.species) && !staysOnRule)
        editor_.setSpecies(selection.species);
    else if (!isInPlay(editor_.speciesId()))
        editor_.setSpecies(design.listed.empty() ? kNoSpecies : design.listed.front());
    species_->clear();
    for (const SpeciesId id : design.listed)
        species_->addItem(speciesIcon(design.species[id]), textOf(design.species[id].name),
                          static_cast<int>(id));
    species_->setCurrentIndex(species_->findData(static_cast<int>(editor_.speciesId())));
}

void SpeciesEditor::refresh()
{
    if (!isVisible())
        return;
    listSpecies();
    const Species* species = editor_.species();
    species_->setEnabled(species != nullptr);
    const bool isEmpty = !species && document_.typing().empty();
    tabs_->setVisible(!isEmpty);
    empty_->setVisible(isEmpty);
    if (isEmpty)
        return;
    if (!species)
        tabs_->setCurrentIndex(YamlTab);
    switch (tabs_->currentIndex()) {
    case RulesTab: return rules_->refresh();
    case TraitsTab: traits_->refresh(); return numbers_->showAt(editor_.written().species(species->name));
    case BodyTab: return body_->showAt(editor_.written().species(species->name));
    case LookTab: return look_->showAt(editor_.written().species(species->name));
    default: return yaml_->refresh();
    }
}

void SpeciesEditor::offerNewSpecies(QMenu& menu)
{
    const std::array<std::pair<std::string, QString>, 5> templates{{{"plant", tr("&Plant")},
                                                                    {"grazer", tr("&Grazer")},
                                                                    {"predator", tr("P&redator")},
                                                                    {"digger", tr("&Digger")},
                                                                    {"empty", tr("&Empty Species")}}};
    for (const auto& [file, text] : templates) {
        const auto add = [name = file](Draft& draft) {
            return std::vector{withOwnColor(draft, addSpeciesFromTemplate(draft, name))};
        };
        menu.addAction(text, this, [this, add] { addSpecies(tr("Add a species"), add); })
            ->setObjectName("new" + captionOf(file));
    }
    menu.addSeparator();
    QMenu* library = menu.addMenu(tr("From the &Library"));
    connect(library, &QMenu::aboutToShow, this, [this, library] {
        if (!library->isEmpty())
            return;
        std::map<QString, QMenu*> folders;
        for (const Source& source : shippedSources(Source::Kind::Species)) {
            const QString folder = captionOf(textOf(source.path).section('/', 1, 1).toStdString());
            QMenu*& into = folders[folder];
            into = into ? into : library->addMenu(folder);
            into->setToolTipsVisible(true);
            const auto add = [&source](Draft& draft) {
                const std::string name = freeName(draft, source.name);
                warren::addSpecies(draft, source.text, name);
                return std::vector{name};
            };
            into->addAction(textOf(source.name), this, [this, add] { addSpecies(tr("Add a species"), add); })
                ->setToolTip(plainTip(textOf(aboutOf(source))));
        }
    });
    menu.addAction(tr("From a &File…"), this, &SpeciesEditor::importRequested);
}

void SpeciesEditor::addSpecies(const QString& label,
                               const std::function<std::vector<std::string>(Draft&)>& add)
{
    emit wantsShowing();
    std::vector<std::string> added;
    std::vector<std::string> starters;
    const auto change = [&](Draft& draft) {
        added = add(draft);
        std::ranges::copy_if(added, std::back_inserter(starters),
                             [&](const std::string& name) { return introduceSpecies(draft, name); });
    };
    const bool hasBegun = editor_.document().hasBegun();
    const std::size_t events = editor_.written()[Address{} / "events"].each().size();
    const Gesture gesture = document_.newGesture();
    const QScopedValueRollback restarting(editor_.restartsUntilBegun, true);
    if (!editor_.edit(label, change, gesture) || added.empty())
        return;
    const Design& design = editor_.design();
    if (hasBegun)
        for (const std::string& name : starters)
            document_.apply(Change(usualRelease(design, design.speciesNamed(name))), label, gesture);
    document_.selectSpecies(design.speciesNamed(added.front()));
    if (const auto now = editor_.written()[Address{} / "events"].each(); now.size() > events)
        // After the edit has been made, or the notice of a new branch would take its place.
        document_.ask(
            this, [](History& history) { return history.tick(); },
            [this, notice = arrivalNotice(now.back())](Tick /*now*/) { emit noticeGiven(notice); });
}

void SpeciesEditor::rename()
{
    tabs_->setCurrentIndex(LookTab);
    auto* name = look_->field("name")->findChild<QLineEdit*>();
    name->setFocus();
    name->selectAll();
}

void SpeciesEditor::offerCommands(QMenu& menu)
{
    if (const Species* species = editor_.species()) {
        const std::string name = species->name;
        menu.addAction(tr("Re&name"), this, &SpeciesEditor::rename);
        menu.addAction(tr("&Duplicate"), this, [this, name] {
            addSpecies(tr("Duplicate %1").arg(textOf(name)), [&](Draft& draft) {
                const std::string copy = freeName(draft, name);
                warren::addSpecies(draft, draft.textAt(draft.species(name)), copy);
                return std::vector{withOwnColor(draft, copy)};
            });
        });
        menu.addAction(tr("Release &Some Now"), this, [this, name] {
            document_.apply(Change(usualRelease(editor_.design(), editor_.speciesId())),
                            tr("Release %1").arg(textOf(name)));
        });
        menu.addAction(tr("&Remove"), this, [this, name] {
            editor_.edit(tr("Remove %1").arg(textOf(name)),
                         [&](Draft& draft) { removeSpecies(draft, name); });
        });
        menu.addSeparator();
    }
    menu.addAction(tr("&Import Species…"), this, &SpeciesEditor::importRequested);
    menu.addAction(tr("&Export the Set as One File…"), this, &SpeciesEditor::exportRequested);
}

} // namespace warren
