#include "widgets/editors/forms/text_editor.h"

#include "core/yaml/reading.h"
#include "core/yaml/writing.h"
#include "widgets/editors/forms/suggestions.h"
#include "widgets/panels/plain_text.h"

#include <QColorDialog>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace warren {
namespace {

/// Several words, of which each suggestion is one.
bool takesWords(Type type)
{
    return type == Type::Names || type == Type::Things || type == Type::Terrain || type == Type::Life ||
           type == Type::Vaults;
}

/// Typed as what stands between the brackets or braces in YAML.
bool takesList(Type type)
{
    return takesWords(type) || type == Type::Offset || type == Type::Point || type == Type::Areas;
}

bool takesMap(Type type)
{
    return type == Type::Legend || type == Type::Markers || type == Type::TraitValues;
}

QString placeholderOf(const Key& key)
{
    if (!key.fallback.isEmpty())
        return textOf(key.fallback.text);
    if (key.name == "floor")
        return TextEditor::tr("all");
    if (key.name == "in")
        return TextEditor::tr("anywhere");
    if (key.name == "over")
        return TextEditor::tr("any terrain");
    if (key.name == "density")
        return TextEditor::tr("in place of a count");
    switch (key.type) {
    case Type::Species: return key.required ? QString() : TextEditor::tr("its own kind");
    case Type::Terrain: return TextEditor::tr("as usual for its kind");
    case Type::Offset: return TextEditor::tr("ahead, or steps: 2, -1");
    case Type::Point: return TextEditor::tr("centre, or x, y");
    case Type::Areas: return TextEditor::tr("x, y, width, height");
    case Type::Legend: return TextEditor::tr("such as g: ripe grass");
    case Type::Markers: return TextEditor::tr("such as exit: [9, 9]");
    case Type::TraitValues: return TextEditor::tr("species.trait: value");
    default: return {};
    }
}

} // namespace

TextEditor::TextEditor(DesignEditor& editor, const Key& key, WriteValue write)
    : editor_(editor), key_(key), write_(std::move(write)), line_(new QLineEdit),
      button_(smallButton("choose", "form-choose", tr("Choose (Down)")))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(line_);
    layout->addWidget(button_);
    setFocusProxy(line_);
    button_->setFocusPolicy(Qt::NoFocus);
    line_->setMinimumWidth(fontMetrics().horizontalAdvance("0000"));
    line_->setPlaceholderText(placeholderOf(key));
    line_->installEventFilter(this);
    connect(line_, &QLineEdit::editingFinished, this, &TextEditor::commit);
    if (key.type == Type::Color) {
        connect(button_, &QToolButton::clicked, this, &TextEditor::pickColor);
        return;
    }
    giveMenu(button_, [this](QMenu& menu) { fillMenu(menu); });
}

TextEditor::~TextEditor()
{
    line_->disconnect(this); // It finishes editing as it loses the focus, which is after this is gone.
}

void TextEditor::describe(const QString& name, const QString& placeholder)
{
    setObjectName(name + "Field");
    line_->setPlaceholderText(placeholder);
    line_->setAccessibleName(name);
}

void TextEditor::beginTyping()
{
    line_->setFocus();
    line_->selectAll();
}

QString TextEditor::textFor(const Node& value) const
{
    if (value.isEmpty())
        return {};
    if (value.isScalar())
        return textOf(takesList(key_.type) ? flowYaml(value) : value.text).replace('\n', ' ').trimmed();
    return textOf(flowYaml(value)).mid(1).chopped(1);
}

Node TextEditor::valueFor(const QString& text) const
{
    const std::string typed = text.trimmed().toStdString();
    if (typed.empty())
        return {};
    if (takesMap(key_.type))
        return parseYaml("{" + typed + "}", {});
    if (!takesList(key_.type))
        return Node::scalar(typed);
    Node list = parseYaml("[" + typed + "]", {});
    return list.items.size() == 1 && key_.type != Type::Names ? list.items.front() : list;
}

void TextEditor::display(const Node& value, const Address& address)
{
    const bool beingTyped =
        line_->isModified() && line_->hasFocus() && value == value_ && address == address_;
    value_ = value;
    address_ = address;
    if (!beingTyped) {
        if (line_->text() != textFor(value)) {
            line_->setText(textFor(value));
            line_->setCursorPosition(0);
        }
        line_->setModified(false);
        markRefused(false);
    }
    if (key_.type == Type::Color) {
        QPixmap swatch(button_->iconSize());
        swatch.fill(shownColor());
        button_->setIcon(swatch);
    } else {
        const bool alwaysOffers =
            takesWords(key_.type) || key_.type == Type::Timer || key_.type == Type::Mark;
        button_->setVisible(alwaysOffers || !suggestionsFor(editor_, key_).empty());
    }
}

void TextEditor::commit()
{
    if (!line_->isModified())
        return;
    line_->setModified(false);
    try {
        write(valueFor(line_->text()));
    } catch (const InputError& error) {
        emit editor_.refused(textOf(error.cause()));
        markRefused(true);
    }
}

void TextEditor::write(const Node& value)
{
    markRefused(!write_(value, kNoGesture));
}

void TextEditor::markRefused(bool refused)
{
    QPalette colors;
    if (refused)
        colors.setColor(QPalette::Base, QColor(230, 70, 50, 60));
    line_->setPalette(colors);
}

bool TextEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (isWindowCommand(*event)) {
        commit();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        commit();
        if (static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason)
            line_->setCursorPosition(0); // Or a long text would show only its end.
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const bool holdsTyping = line_->isModified() || line_->testAttribute(Qt::WA_SetPalette);
    // What has been handed in is the document's to undo.
    if (event->type() == QEvent::ShortcutOverride)
        return !holdsTyping && (press.matches(QKeySequence::Undo) || press.matches(QKeySequence::Redo));
    if (press.key() == Qt::Key_Down && button_->isVisible()) {
        key_.type == Type::Color ? pickColor() : button_->showMenu();
        return true;
    }
    if (press.key() != Qt::Key_Escape || !holdsTyping)
        return false;
    line_->setText(textFor(value_));
    markRefused(false);
    emit editor_.refused({});
    return true;
}

void TextEditor::fillMenu(QMenu& menu)
{
    constexpr int kMostInOneMenu = 22;

    for (const auto& [heading, values] : suggestionsFor(editor_, key_)) {
        if (values.empty())
            continue;
        const bool fits = heading.isEmpty() || menu.actions().size() + values.size() <= kMostInOneMenu;
        if (fits && !heading.isEmpty())
            menu.addSection(heading);
        QMenu* into = fits ? &menu : menu.addMenu(heading);
        for (const QString& value : values) {
            QAction* action = into->addAction(iconOfSuggestion(editor_.design(), key_, value),
                                              plainEntry(value), this, [this, value] { pick(value); });
            action->setCheckable(takesWords(key_.type));
            action->setChecked(std::ranges::count(value_.each(), value.toStdString(), &Node::text) > 0);
        }
    }
}

void TextEditor::pick(const QString& suggestion)
{
    const Node word = Node::scalar(suggestion.toStdString());
    line_->setModified(false);
    if (!takesWords(key_.type))
        return write(word);
    Node words = Node::list({value_.each().begin(), value_.each().end()});
    if (std::erase(words.items, word) == 0)
        words.items.push_back(word);
    const bool single = words.items.size() == 1 && key_.type != Type::Names;
    write(words.items.empty() ? Node() : single ? words.items.front() : words);
}

QColor TextEditor::shownColor() const
{
    const Look* look = editor_.lookAt(address_);
    return look ? QColor(look->color) : value_.isEmpty() ? QColor(Qt::gray) : QColor(textOf(value_.text));
}

void TextEditor::pickColor()
{
    auto* dialog = new QColorDialog(shownColor(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this](const QColor& color) { write(Node::scalar(color.name().toStdString())); });
    dialog->open();
}

} // namespace warren
