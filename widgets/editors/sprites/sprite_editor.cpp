#include "widgets/editors/sprites/sprite_editor.h"

#include "core/io/disk.h"
#include "widgets/editors/sprites/frame_strip.h"
#include "widgets/editors/sprites/sprite_canvas.h"
#include "widgets/editors/sprites/sprite_png.h"
#include "widgets/editors/sprites/sprite_preview.h"
#include "widgets/map/swatches.h"
#include "widgets/panels/file_dialogs.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

namespace warren {
namespace {

QString titleOf(const SpriteOwner& owner)
{
    return textOf(owner.state.empty() ? owner.name : owner.name + ", " + owner.state);
}

} // namespace

SpriteEditor::SpriteEditor(Document& document, QWidget* parent)
    : QDialog(parent), editor_(new DesignEditor(document, this)), list_(new QListWidget),
      tools_(new QActionGroup(this)), canvas_(new SpriteCanvas),
      palette_(new SpritePalette(std::bind_front(&SpriteEditor::edit, this))),
      frames_(new FrameStrip(std::bind_front(&SpriteEditor::edit, this))),
      preview_(new SpritePreview(document)), size_(new QComboBox), ticks_(new QSpinBox),
      export_(new QPushButton(tr("E&xport PNG…"))), remove_(new QPushButton(tr("&Remove Sprite"))),
      complaint_(new Complaint(*editor_))
{
    setObjectName("spriteEditor");
    list_->setObjectName("spriteOwners");
    list_->setAccessibleName(tr("Species, states and terrain"));
    list_->setIconSize({24, 24});
    list_->setFixedWidth(10 * fontMetrics().height());
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* middle = new QVBoxLayout;
    middle->addWidget(makeToolBar(), 0, Qt::AlignHCenter);
    middle->addWidget(canvas_, 1);
    middle->addWidget(frames_, 0, Qt::AlignHCenter);
    auto* columns = new QHBoxLayout;
    columns->addWidget(list_);
    columns->addLayout(middle, 1);
    columns->addLayout(makeSideColumn());
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(complaint_);
    layout->addLayout(makeButtons());
    resize(900, 620);
    canvas_->setFocus();

    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        row_ = std::max(row, 0);
        complaint_->complain({});
        refresh();
    });
    connect(canvas_, &SpriteCanvas::drawing, this, [this](const Sprite& sprite) {
        SpriteOwner sketched = owner();
        sketched.look.sprite = sprite;
        preview_->showOwner(sketched);
    });
    connect(canvas_, &SpriteCanvas::drawn, this, [this](const Sprite& drawn) {
        edit(tr("Draw on a sprite"), [&](Sprite& sprite) { sprite = drawn; });
    });
    connect(canvas_, &SpriteCanvas::picked, palette_, &SpritePalette::choose);
    connect(palette_, &SpritePalette::chosen, this, &SpriteEditor::takeUpPencil);
    connect(frames_, &FrameStrip::chosen, this, &SpriteEditor::refresh);
    connect(frames_, &FrameStrip::onionSkinToggled, canvas_, &SpriteCanvas::setOnionSkin);
    connect(editor_, &DesignEditor::changed, this, &SpriteEditor::listOwners);
    connect(&document, &Document::opened, this, &QDialog::close);
    listOwners();
}

QToolBar* SpriteEditor::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    const auto add = [&](const char* name, const QString& picture, const QString& text,
                         const QKeySequence& key) {
        QAction* action = bar->addAction(icon(picture), text);
        action->setObjectName(name);
        action->setShortcut(key);
        action->setToolTip(text + " (" + key.toString(QKeySequence::NativeText) + ')');
        return action;
    };
    const auto addTool = [&](SpriteTool tool, QAction* action) {
        tools_->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, tool] { canvas_->setTool(tool); });
    };
    addTool(SpriteTool::Pencil,
            add("spritePencil", "sprite-pencil",
                tr("Pencil. The right button erases, and Shift draws a line"), Qt::Key_B));
    addTool(SpriteTool::Eraser, add("spriteEraser", "remove", tr("Eraser"), Qt::Key_E));
    addTool(SpriteTool::Fill, add("spriteFill", "flood", tr("Fill"), Qt::Key_G));
    addTool(SpriteTool::Picker,
            add("spritePicker", "sprite-pick", tr("Pick a colour, as Ctrl+click does"), Qt::Key_I));
    tools_->actions().front()->setChecked(true);
    bar->addSeparator();
    QAction* mirror = add("spriteMirror", "sprite-mirror", tr("Draw on both sides at once"), Qt::Key_M);
    mirror->setCheckable(true);
    connect(mirror, &QAction::toggled, canvas_, &SpriteCanvas::setMirrors);

    const auto addChange = [&](QAction* action, const QString& label, auto change, auto how) {
        connect(action, &QAction::triggered, this,
                [=, this] { edit(label, [&](Sprite& sprite) { change(sprite, frames_->frame(), how); }); });
    };
    const QString flip = tr("Flip a frame");
    addChange(add("flipAcross", "sprite-flip-across", tr("Flip left and right"), Qt::Key_H), flip, flipFrame,
              Qt::Horizontal);
    addChange(add("flipDown", "sprite-flip-down", tr("Flip upside down"), Qt::Key_V), flip, flipFrame,
              Qt::Vertical);
    bar->addSeparator();
    const QString shift = tr("Shift a frame");
    addChange(add("shiftLeft", "sprite-left", tr("Shift left"), Qt::SHIFT | Qt::Key_Left), shift, shiftFrame,
              Point{-1, 0});
    addChange(add("shiftRight", "sprite-right", tr("Shift right"), Qt::SHIFT | Qt::Key_Right), shift,
              shiftFrame, Point{1, 0});
    addChange(add("shiftUp", "sprite-up", tr("Shift up"), Qt::SHIFT | Qt::Key_Up), shift, shiftFrame,
              Point{0, -1});
    addChange(add("shiftDown", "sprite-down", tr("Shift down"), Qt::SHIFT | Qt::Key_Down), shift, shiftFrame,
              Point{0, 1});
    bar->addSeparator();

    QUndoStack& steps = editor_->document().undoStack();
    QAction* undo = add("spriteUndo", "undo", tr("Undo"), QKeySequence::Undo);
    QAction* redo = add("spriteRedo", "redo", tr("Redo"), QKeySequence::Redo);
    redo->setShortcuts(QKeySequence::Redo);
    connect(undo, &QAction::triggered, &steps, &QUndoStack::undo);
    connect(redo, &QAction::triggered, &steps, &QUndoStack::redo);
    // Other edits would be undone out of sight.
    const auto offerOwnSteps = [this, &steps, undo, redo] {
        undo->setEnabled(ownSteps_.contains(steps.undoText()));
        redo->setEnabled(ownSteps_.contains(steps.redoText()));
    };
    connect(&steps, &QUndoStack::indexChanged, this, offerOwnSteps);
    offerOwnSteps();
    return bar;
}

QLayout* SpriteEditor::makeSideColumn()
{
    size_->setObjectName("spriteSize");
    for (const int side : {kSpriteSide, kLargeSpriteSide})
        size_->addItem(QString("%1 × %1").arg(side), side);
    connect(size_, &QComboBox::activated, this, [this] {
        edit(tr("Resize a sprite"),
             [&](Sprite& sprite) { resizeSprite(sprite, size_->currentData().toInt()); });
    });
    ticks_->setObjectName("spriteTicks");
    ticks_->setRange(0, kMaxFrameTicks);
    ticks_->setSpecialValueText(tr("one step"));
    ticks_->setSuffix(tr(" ticks"));
    ticks_->setKeyboardTracking(false);
    ticks_->setToolTip(QString::fromUtf8(spriteForm()["ticks"].help));
    connect(ticks_, &QSpinBox::valueChanged, this, [this](int ticks) {
        edit(tr("Change a sprite's speed"), [&](Sprite& sprite) { sprite.ticks = ticks; });
    });
    auto* form = new QFormLayout;
    form->addRow(tr("&Size"), size_);
    form->addRow(tr("A frame &lasts"), ticks_);

    auto* column = new QVBoxLayout;
    column->addWidget(palette_);
    column->addLayout(form);
    column->addWidget(preview_, 1);
    column->addStretch();
    return column;
}

QLayout* SpriteEditor::makeButtons()
{
    auto* import = new QPushButton(tr("&Import PNG…"));
    import->setObjectName("importSprite");
    export_->setObjectName("exportSprite");
    remove_->setObjectName("removeSprite");
    remove_->setToolTip(tr("A state goes back to its species' sprite, and anything else to a plain one."));
    const QStringList filters{tr("A row of frames (*.png)")};
    connect(import, &QPushButton::clicked, this, [this, filters] {
        chooseFileToOpen(this, tr("Import Sprite"), filters, std::bind_front(&SpriteEditor::importPng, this));
    });
    connect(export_, &QPushButton::clicked, this, [this, filters] {
        chooseFileToSave(this, tr("Export Sprite"), titleOf(owner()).replace(", ", "-"), filters,
                         std::bind_front(&SpriteEditor::exportPng, this));
    });
    connect(remove_, &QPushButton::clicked, this, [this] {
        editor_->edit(*ownSteps_.insert(tr("Remove a sprite")),
                      [&](Draft& draft) { draft.remove(spriteAddress(draft, owner())); });
    });
    auto* closing = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(closing, &QDialogButtonBox::rejected, this, &QDialog::close);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {import, export_, remove_, closing->button(QDialogButtonBox::Close)})
        button->setAutoDefault(false);
    for (QWidget* part : std::initializer_list<QWidget*>{import, export_, remove_, closing})
        row->addWidget(part);
    return row;
}

/// It stays with its owner by name, since others come and go, and else by place, since that has been renamed.
void SpriteEditor::listOwners()
{
    std::vector<SpriteOwner> owners = spriteOwnersOf(editor_->design());
    if (owners.empty()) {
        editor_->disconnect(this);
        close();
        return;
    }
    const auto same = std::ranges::find_if(
        owners, [&](const SpriteOwner& one) { return !owners_.empty() && one.hasNameOf(owner()); });
    row_ = static_cast<int>(same != owners.end() ? same - owners.begin()
                                                 : std::min<std::ptrdiff_t>(row_, std::ssize(owners) - 1));

    const QSignalBlocker quiet(list_);
    while (list_->count() > std::ssize(owners))
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < std::ssize(owners); ++row) {
        const SpriteOwner& one = owners[row];
        const bool isNew = row == list_->count();
        QListWidgetItem* item = isNew ? new QListWidgetItem(list_) : list_->item(row);
        item->setText(one.state.empty() ? textOf(one.name) : "↳ " + textOf(one.state));
        item->setToolTip(plainTip(titleOf(one)));
        if (isNew || one.look != owners_[row].look || one.surface != owners_[row].surface)
            item->setIcon(one.isTerrain() ? surfaceIcon(editor_->design(), one.surface)
                                          : iconOf(speciesArt(one.look)));
    }
    owners_ = std::move(owners);
    list_->setCurrentRow(row_);
    refresh();
}

void SpriteEditor::showAt(const Address& address)
{
    for (int row = 0; row < std::ssize(owners_); ++row)
        if (spriteAddress(editor_->written(), owners_[row]) == address)
            list_->setCurrentRow(row);
}

void SpriteEditor::refresh()
{
    const Sprite shown = sprite();
    const QRgb color = colorOf(owner().look);
    const Draft& written = editor_->written();
    setWindowTitle(tr("Sprite: %1").arg(titleOf(owner())));
    frames_->showSprite(shown, color);
    palette_->showSprite(shown, color);
    canvas_->showFrame(shown, color, frames_->frame());
    canvas_->setSign(palette_->sign());
    preview_->showOwner(owner());
    size_->setCurrentIndex(size_->findData(shown.side));
    const QSignalBlocker quiet(ticks_);
    ticks_->setValue(shown.ticks);
    ticks_->setEnabled(shown.frameCount() > 1);
    export_->setEnabled(owner().look.sprite.has_value());
    remove_->setEnabled(!written[spriteAddress(written, owner())].isEmpty());
}

/// Whoever chooses a colour means to draw with it.
void SpriteEditor::takeUpPencil()
{
    canvas_->setSign(palette_->sign());
    if (tools_->checkedAction() != tools_->actions()[static_cast<int>(SpriteTool::Fill)])
        tools_->actions().front()->trigger();
}

void SpriteEditor::edit(const QString& label, const std::function<void(Sprite&)>& change)
{
    ownSteps_ << label;
    const bool taken = editor_->edit(label, [&](Draft& draft) {
        Sprite changed = sprite();
        change(changed);
        if (changed != sprite())
            writeSprite(draft, owner(), changed);
    });
    if (!taken)
        refresh();
}

void SpriteEditor::importPng(const QString& path)
try {
    const Sprite read = readSpritePng(path.toStdString(), sprite(), colorOf(owner().look));
    edit(tr("Import a sprite"), [&](Sprite& sprite) { sprite = read; });
} catch (const InputError& error) {
    complaint_->complain(tr("Not imported: %1").arg(textOf(error.what())));
}

void SpriteEditor::exportPng(const QString& path)
try {
    saveSpritePng(path.toStdString(), sprite(), colorOf(owner().look));
    complaint_->complain({});
} catch (const SaveError& error) {
    complaint_->complain(tr("Not exported: %1").arg(textOf(error.what())));
}

void SpriteEditor::keyPressEvent(QKeyEvent* event)
{
    // Enter hands in a field, and should not also press a button.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

void editSprite(DesignEditor& asker, const Address& address, QWidget& parent)
{
    // A terrain's dialog may ask for it, and it should outlive that.
    QWidget* window = parent.window();
    while (window->parentWidget())
        window = window->parentWidget()->window();
    const QList<SpriteEditor*> all = window->findChildren<SpriteEditor*>(Qt::FindDirectChildrenOnly);
    const auto open = std::ranges::find_if(all, &QWidget::isVisible);
    SpriteEditor* editor = open != all.end() ? *open : new SpriteEditor(asker.document(), window);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    if (asker.veto)
        editor->designEditor().veto = asker.veto;
    editor->showAt(address);
    editor->show();
    editor->raise();
    editor->activateWindow();
}

} // namespace warren
