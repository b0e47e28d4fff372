#include "widgets/editors/forms/list_editor.h"

#include "core/language/sentence.h"
#include "core/language/visit.h"
#include "core/language/word.h"
#include "widgets/editors/forms/controls.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/forms/suggestions.h"
#include "widgets/editors/forms/word_picker.h"
#include "widgets/panels/plain_text.h"

#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int kLongestSentence = 400;

QString invitationFor(Type type)
{
    switch (type) {
    case Type::Tests: return ListEditor::tr("Add a test");
    case Type::Target: return ListEditor::tr("Choose a target");
    case Type::Actions: return ListEditor::tr("Add an action");
    case Type::Changes: return ListEditor::tr("Add a change");
    default: return ListEditor::tr("Add an event");
    }
}

/// A word shows its numbers, and keeps the rest for when they are wanted.
FormOptions optionsFor(const Form& form, bool isWord)
{
    FormOptions options{.firstIsNamed = isWord};
    for (const Key& key : std::span(form.keys).subspan(1))
        if (isWord && !key.required && key.name != "in" && (key.type != Type::Number || key.name == "ripe"))
            options.rare.push_back(key.name);
    return options;
}

} // namespace

ListEditor::ListEditor(DesignEditor& editor, const Key& key, WriteValue write)
    : editor_(editor), key_(key), write_(std::move(write)), column_(new QVBoxLayout(this)),
      add_(captionedButton("add", "form-add", invitationFor(key.type), QString::fromUtf8(key.help)))
{
    column_->setContentsMargins({});
    column_->setSpacing(3);
    column_->addWidget(add_);
    setFocusProxy(add_);
    if (key.form)
        connect(add_, &QToolButton::clicked, this, [this] { add(key_.form()); });
    else
        offerWords(add_, [this](const Form& word) { add(word); });
}

void ListEditor::display(const Node& value, const Address& address)
{
    value_ = value;
    address_ = address;
    const std::span<const Node> items = value_.each();
    std::size_t kept = 0;
    while (kept < std::min(cards_.size(), items.size()) && cards_[kept].form == formOfItem(key_, items[kept]))
        ++kept;
    for (; cards_.size() > kept; cards_.pop_back())
        retire(*cards_.back().frame);
    for (int index = 0; index < std::ssize(items); ++index) {
        if (index == std::ssize(cards_))
            cards_.push_back(makeCard(*formOfItem(key_, items[index]), index));
        cards_[index].view->showAt(address / index);
        if (QLabel* label = cards_[index].sentence) {
            const QString sentence = textOf(sentenceOf(items[index], *cards_[index].form, editor_.scope()));
            label->setText(sentence.size() > kLongestSentence ? sentence.left(kLongestSentence) + "…"
                                                              : sentence);
            label->setVisible(!items[index]["do"].each().empty());
        }
    }
    add_->setVisible(key_.type != Type::Target || items.empty());
}

ListEditor::Card ListEditor::makeCard(const Form& form, int index)
{
    QWidget* frame = cardFrame();
    auto* view = new FormView(editor_, form, optionsFor(form, !key_.form));
    auto* head = new QHBoxLayout;
    head->setSpacing(2);
    if (key_.form) {
        head->addSpacing(8);
        head->addWidget(new QLabel(tr("Event %1").arg(index + 1)));
    } else {
        QToolButton* word =
            captionedButton("word", "form-choose", captionOf(form.name()), tipOf(form.keys.front()));
        offerWords(word, [this, index, &form](const Form& other) {
            if (&other == &form || replace(index, newItem(editor_, other)))
                focusCard(index);
        });
        head->addWidget(word);
    }
    if (view->headField())
        head->addWidget(view->headField(), 1);
    else
        head->addStretch();
    QToolButton* more = smallButton("more", "form-more", tr("More settings, move or remove"));
    giveMenu(more, [this, index](QMenu& menu) { offerCommands(menu, index); });
    head->addWidget(more);

    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(2);
    layout->addLayout(head);
    QLabel* sentence = &form == &eventForm() ? plainLabel() : nullptr;
    if (sentence) {
        QFont italic;
        italic.setItalic(true);
        sentence->setObjectName("sentence");
        sentence->setFont(italic);
        sentence->setIndent(8);
        layout->addWidget(sentence);
    }
    layout->addWidget(view);
    view->setContentsMargins(8, 0, 0, 0);
    column_->insertWidget(index, frame);
    return {&form, frame, view, sentence};
}

void ListEditor::offerWords(QToolButton* button, const std::function<void(const Form&)>& chosen)
{
    connect(button, &QToolButton::clicked, this, [this, button, chosen] {
        connect(new WordPicker(wordOffersFor(editor_, key_.type, address_), *button), &WordPicker::chosen,
                this, chosen);
    });
}

/// Its first field, ready to be typed over. Without one, the keyboard can go on to add another.
void ListEditor::focusCard(int index)
{
    if (index >= std::ssize(cards_))
        return;
    const Card& card = cards_[index];
    card.frame->show();
    if (!enterFirstField(card.view->headField() ? *card.view->headField()
                                                : *static_cast<QWidget*>(card.view)))
        (add_->isHidden() ? card.frame->findChild<QToolButton*>("word") : add_)->setFocus(Qt::TabFocusReason);
    scrollIntoView(*card.frame);
}

void ListEditor::offerCommands(QMenu& menu, int index)
{
    if (FormView* view = cards_[index].view; view->hidesKeys())
        menu.addAction(tr("More Settings"), view, [view] { view->unfold(); });
    if (key_.type == Type::Tests) {
        menu.addAction(tr("Make It the Opposite"), this, [this, index] {
            const Node& test = value_.each()[index];
            const std::span<const Node> inner = test["not"].each();
            replace(index, inner.size() == 1 ? inner.front() : Node::map({test.keyed("not")}));
        });
    }
    const auto moveTo = [this, index](int to) {
        editor_.edit(tr("Reorder"), [&](Draft& draft) { draft.move(address_, index, to); });
    };
    if (index > 0)
        menu.addAction(tr("Move Up"), this, [=] { moveTo(index - 1); });
    if (index + 1 < std::ssize(cards_))
        menu.addAction(tr("Move Down"), this, [=] { moveTo(index + 1); });
    menu.addAction(tr("Remove"), this, [this, index] { remove(index); });
}

void ListEditor::add(const Form& form)
{
    const Node item = newItem(editor_, form);
    const std::span<const Node> items = value_.each();
    bool isAdded = false;
    if (key_.type == Type::Target)
        isAdded = write_(item, kNoGesture);
    else if (items.size() == 1 && items.front().text == "wait") // It only stood in for a first action.
        isAdded = replace(0, item);
    else
        isAdded = editor_.edit(tr("Add to %1").arg(QString::fromUtf8(key_.name)),
                               [&](Draft& draft) { draft.append(address_, item); });
    if (isAdded && !cards_.empty())
        focusCard(static_cast<int>(cards_.size()) - 1);
}

bool ListEditor::replace(int index, const Node& item)
{
    return editor_.edit(tr("Change %1").arg(QString::fromUtf8(key_.name)),
                        [&](Draft& draft) { draft.set(address_ / index, item); });
}

void ListEditor::remove(int index)
{
    if (value_.each().size() > 1)
        editor_.edit(tr("Remove"), [&](Draft& draft) { draft.remove(address_ / index); });
    else if (key_.type == Type::Actions)
        replace(0, Node::scalar("wait"));
    else
        write_(key_.required ? Node::list() : Node(), kNoGesture);
}

} // namespace warren
