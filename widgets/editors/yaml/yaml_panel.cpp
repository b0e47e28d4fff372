#include "widgets/editors/yaml/yaml_panel.h"

#include "core/design/file_shelf.h"
#include "core/design/species_set.h"
#include "core/yaml/reading.h"
#include "widgets/editors/yaml/yaml_view.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int kTypingPause = 400; // Milliseconds.

/// A new name in a species' file is a renaming, which references follow. Returns whether there was one.
bool takeText(Draft& draft, std::size_t file, const std::string& text)
{
    const bool isSpecies = draft.sources.files[file].kind == Source::Kind::Species;
    const std::string before = draft[{file}]["name"].text;
    const std::string after = parseYaml(text, draft.sources.files[file].path)["name"].text;
    draft.setText(file, text);
    if (!isSpecies || after == before || after.empty())
        return false;
    draft.set(Address{file} / "name", Node::scalar(before));
    renameSpecies(draft, before, after);
    return true;
}

/// Half-way through typing, a valid text can mean this without the user meaning it.
QString speciesLost(const Design& before, const Design& after)
{
    for (const SpeciesId id : before.listed)
        if (after.species[id].deleted)
            return textOf(before.species[id].name);
    return {};
}

} // namespace

YamlPanel::YamlPanel(DesignEditor& editor)
    : editor_(editor), files_(new QComboBox), view_(new YamlView), problem_(new Complaint),
      confirm_(new QPushButton(tr("A&pply"))), discard_(new QPushButton(tr("&Discard My Typing")))
{
    files_->setObjectName("yamlFile");
    files_->setAccessibleName(tr("File"));
    files_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    problem_->setObjectName("yamlProblem");
    confirm_->setObjectName("applyYaml");
    discard_->setObjectName("discardYaml");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(confirm_);
    buttons->addWidget(discard_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(2);
    layout->addWidget(files_);
    layout->addWidget(view_, 1);
    layout->addWidget(problem_);
    layout->addLayout(buttons);
    tell({}, 0, false);

    view_->installEventFilter(this);
    pause_.setSingleShot(true);
    pause_.setInterval(kTypingPause);
    connect(&pause_, &QTimer::timeout, this, [this] { applyText(false); });
    connect(view_, &QPlainTextEdit::textChanged, this, &YamlPanel::noteTyping);
    connect(&editor.document(), &Document::typingWanted, this, &YamlPanel::flush);
    connect(confirm_, &QPushButton::clicked, this, [this] { applyText(true); });
    connect(discard_, &QPushButton::clicked, this, [this] {
        settle();
        refresh();
    });
    connect(files_, &QComboBox::activated, this, [this](int row) {
        const SourceId chosen = listed_.at(row);
        flush();
        shown_ = chosen;
        gesture_ = kNoGesture;
        refresh();
    });
}

bool YamlPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (pause_.isActive() && (isWindowCommand(*event) || event->type() == QEvent::FocusOut))
        applyText(false);
    return isWindowCommand(*event);
}

std::optional<std::size_t> YamlPanel::shownFile() const
{
    const std::vector<Source>& sources = editor_.design().sources.files;
    for (std::size_t file = 0; file < sources.size(); ++file)
        if (idOf(sources[file]) == shown_)
            return file;
    return std::nullopt;
}

void YamlPanel::refresh()
{
    const bool anotherSpecies = std::exchange(species_, editor_.speciesId()) != species_;
    if (anotherSpecies || !shown_ || (!shownFile() && !typing().contains(*shown_))) {
        pause_.stop();
        const Species* species = editor_.species();
        const Source& source =
            editor_.design().sources.files[species ? editor_.written().species(species->name).file : 0];
        shown_ = idOf(source);
        gesture_ = kNoGesture;
    }
    listFiles();
    showFile();
}

void YamlPanel::listFiles()
{
    const Sources& sources = editor_.design().sources;
    files_->clear();
    listed_.clear();
    const auto list = [&](const SourceId& id, const std::string& name, const QString& state) {
        files_->addItem(QString("%1 (%2%3)")
                            .arg(textOf(name), QString::fromUtf8(kindName(id.first)),
                                 typing().contains(id) ? tr(", not applied") : state));
        listed_.push_back(id);
    };
    for (const Source& source : sources.files)
        if (source.kind != Source::Kind::Level)
            list(idOf(source), source.name, source.shipped ? tr(", shipped") : "");
    for (const auto& [id, typed] : typing())
        if (!sources.find(id))
            list(id, id.second, {});
    files_->setCurrentIndex(static_cast<int>(std::ranges::find(listed_, shown_) - listed_.begin()));
}

void YamlPanel::showFile()
{
    const auto typed = typing().find(shown_.value_or(SourceId()));
    showing_ = true;
    view_->showText(typed != typing().end() ? typed->second.text
                                            : editor_.design().sources.files[shownFile().value_or(0)].text);
    showing_ = false;
    if (typed == typing().end())
        tell({}, 0, false);
    else if (!pause_.isActive() && discard_->isHidden())
        pause_.start();
}

void YamlPanel::noteTyping()
{
    // Colouring also counts as a change of the text.
    if (showing_ || !view_->document()->isModified())
        return;
    view_->document()->setModified(false);
    if (gesture_ == kNoGesture)
        gesture_ = editor_.document().newGesture();
    const std::string& present = editor_.design().sources.files[shownFile().value_or(0)].text;
    const SourceId id = shown_.value_or(SourceId());
    editor_.document().setTyping(
        id, Typing{typing().contains(id) ? typing().at(id).over : present, view_->text()});
    pause_.start();
}

void YamlPanel::applyText(bool confirmed)
{
    pause_.stop();
    const std::optional<std::size_t> file = shownFile();
    if (!shown_ || !typing().contains(*shown_))
        return;
    if (!file)
        return tell(tr("This file is no longer in the design. Copy what you need from it."), 0, false);
    const Typing typed = typing().at(*shown_);
    Draft draft = editor_.written();
    try {
        const bool overtaken = draft.sources.files[*file].text != typed.over;
        const bool renames = takeText(draft, *file, typed.text);
        const DesignPtr revised = draft.design();
        const QString lost = speciesLost(editor_.design(), *revised);
        const QString warning = overtaken
                                    ? tr("This replaces what has changed in the file since you began typing.")
                                : renames         ? tr("This renames the species everywhere.")
                                : !lost.isEmpty() ? tr("This takes every %1 out of the run.").arg(lost)
                                                  : QString();
        if (!confirmed && !warning.isEmpty())
            return tell(warning, 0, true);
        const QString label = tr("Edit %1").arg(textOf(editor_.design().sources.files[*file].name));
        settle();
        if (revised->sources != editor_.design().sources)
            editor_.document().apply(revised, label, gesture_);
    } catch (const InputError& error) {
        const bool isHere = error.place().file == draft.sources.files[*file].path && error.place().line > 0;
        tell(isHere ? tr("Line %1: %2").arg(error.place().line).arg(textOf(error.cause()))
                    : QString::fromUtf8(error.what()),
             isHere ? error.place().line : 0, false);
    }
}

void YamlPanel::tell(const QString& problem, int line, bool needsConfirming)
{
    problem_->complain(problem);
    view_->markLine(line);
    confirm_->setVisible(needsConfirming);
    discard_->setVisible(!problem.isEmpty());
}

void YamlPanel::settle()
{
    if (shown_)
        editor_.document().setTyping(*shown_, {});
    tell({}, 0, false);
}

QString YamlPanel::conflictWith(const Design& revised) const
{
    for (const Source& source : editor_.design().sources.files)
        if (typing().contains(idOf(source)) && std::ranges::count(revised.sources.files, source) == 0)
            return textOf(source.name);
    return {};
}

void YamlPanel::reset()
{
    tell({}, 0, false);
    species_ = kNoSpecies;
    shown_ = {};
}

} // namespace warren
