#include "widgets/editors/forms/scenery_dialog.h"

#include "core/design/scenery.h"
#include "core/language/reading/cast.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/forms/text_editor.h"
#include "widgets/panels/plain_text.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace warren {
namespace {

FormOptions optionsOfScenery(Source::Kind kind)
{
    if (kind == Source::Kind::Floor)
        return {.keys = {"name", "about", "level", "species", "include", "start", "events"}};
    if (kind == Source::Kind::Terrain)
        return {.keys = {"terrain", "like", "sign", "color", "tags", "about", "sprite"}};
    return {};
}

void editNamed(Document& document, Source::Kind kind, const std::string& name, QWidget* parent)
{
    if (const std::optional<Address> file = Draft(*document.design()).find(kind, name))
        editScenery(document, kind, *file, parent);
}

} // namespace

SceneryDialog::SceneryDialog(Document& document, Source::Kind kind, const Address& file, QWidget* parent)
    : QDialog(parent), editor_(new DesignEditor(document, this)), kind_(kind),
      form_(new FormView(*editor_, formOfFile(kind), optionsOfScenery(kind)))
{
    setObjectName("sceneryDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    editor_->restartsUntilBegun = kind != Source::Kind::Terrain;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scrolled({form_}), 1);
    layout->addWidget(new Complaint(*editor_));
    layout->addWidget(buttons);
    addAction({}, QKeySequence::Undo, &document.undoStack(), &QUndoStack::undo);
    addAction({}, QKeySequence::Redo, &document.undoStack(), &QUndoStack::redo);
    resize(kind == Source::Kind::Terrain ? QSize(380, 440) : QSize(500, 640));

    const std::vector<Address> all = editor_->written().all(kind);
    index_ = std::ranges::find(all, file) - all.begin();
    count_ = all.size();
    name_ = textOf(editor_->written()[file][formOfFile(kind).name()].text);
    connect(editor_, &DesignEditor::changed, this, &SceneryDialog::follow);
    follow();
    if (auto* name = qobject_cast<TextEditor*>(form_->field(formOfFile(kind).name())))
        name->beginTyping();
}

/// By its name, since files change places as others come and go, and else by its place, since it has been
/// renamed.
void SceneryDialog::follow()
{
    const Draft& written = editor_->written();
    const std::vector<Address> all = written.all(kind_);
    const auto nameAt = [&](const Address& file) {
        return textOf(written[file][formOfFile(kind_).name()].text);
    };
    const bool sameFiles = std::exchange(count_, all.size()) == all.size() && index_ < all.size();
    const auto named = std::ranges::find(all, name_, nameAt);
    if (named == all.end() && !sameFiles) {
        editor_->disconnect(this);
        close();
        return;
    }
    if (named != all.end() && !(sameFiles && nameAt(all[index_]) == name_))
        index_ = named - all.begin();
    name_ = nameAt(all[index_]);
    const QString what = kind_ == Source::Kind::Floor ? tr("Floor") : captionOf(formOfFile(kind_).name());
    setWindowTitle(name_.isEmpty() ? what : what + ": " + name_);
    form_->showAt(all[index_]);
}

bool SceneryDialog::focusNextPrevChild(bool next)
{
    tabInReadingOrder(*this);
    return QDialog::focusNextPrevChild(next);
}

void SceneryDialog::keyPressEvent(QKeyEvent* event)
{
    // Enter hands in a field, and should not also press Close.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

void editScenery(Document& document, Source::Kind kind, const Address& file, QWidget* parent)
{
    // A vault's dialog may ask for a terrain's, which should outlive it.
    QWidget* owner = parent ? parent->window() : nullptr;
    while (owner && owner->parentWidget())
        owner = owner->parentWidget()->window();
    for (QWidget* window : QApplication::topLevelWidgets())
        if (qobject_cast<SceneryDialog*>(window) && window->parentWidget() == owner &&
            (!parent || window != parent->window()))
            window->close();
    auto* dialog = new SceneryDialog(document, kind, file, owner);
    dialog->show();
    dialog->activateWindow();
}

void editTerrain(Document& document, const std::string& name, QWidget* parent)
{
    editNamed(document, Source::Kind::Terrain, name, parent);
}

void editVault(Document& document, const std::string& name, QWidget* parent)
{
    editNamed(document, Source::Kind::Vault, name, parent);
}

std::string editNewTerrain(DesignEditor& editor, QWidget* parent)
{
    std::string name;
    if (!editor.edit(SceneryDialog::tr("Add a terrain"), [&](Draft& draft) {
            name = addBlank(draft, editor.design(), Source::Kind::Terrain, Address{} / "terrains");
        }))
        return {};
    editTerrain(editor.document(), name, parent);
    return name;
}

} // namespace warren
