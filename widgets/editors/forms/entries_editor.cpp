#include "widgets/editors/forms/entries_editor.h"

#include "core/design/references.h"
#include "core/yaml/writing.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/forms/suggestions.h"
#include "widgets/editors/forms/text_editor.h"
#include "widgets/panels/plain_text.h"

#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

/// "state" for `states`.
std::string singularOf(const Key& key)
{
    return std::string(key.name.substr(0, key.name.find_last_not_of('s') + 1));
}

FormOptions optionsOfEntry(const Form& form)
{
    FormOptions options;
    std::ranges::transform(std::span(form.keys).subspan(2), std::back_inserter(options.rare), &Key::name);
    return options;
}

} // namespace

EntriesEditor::EntriesEditor(DesignEditor& editor, const Key& key)
    : editor_(editor), key_(key), column_(new QVBoxLayout(this))
{
    QToolButton* button = captionedButton("add", "form-add", tr("Add a %1").arg(textOf(singularOf(key))),
                                          QString::fromUtf8(key.help));
    column_->setContentsMargins({});
    column_->setSpacing(3);
    column_->addWidget(button);
    setFocusProxy(button);
    connect(button, &QToolButton::clicked, this, &EntriesEditor::add);
}

void EntriesEditor::display(const Node& value, const Address& address)
{
    value_ = value;
    address_ = address;
    for (; cards_.size() > value_.items.size(); cards_.pop_back())
        retire(*cards_.back().frame);
    for (int index = 0; index < std::ssize(value_.items); ++index) {
        if (index == std::ssize(cards_))
            cards_.push_back(makeCard(index));
        const Card& card = cards_[index];
        card.name->display(Node::scalar(value_.items[index].key), entry(index));
        if (card.form)
            card.form->showAt(entry(index));
        else
            card.number->display(value_.items[index], entry(index));
    }
}

EntriesEditor::Card EntriesEditor::makeCard(int index)
{
    static const Key nameKey("name", Type::Name, "");
    static const Key startKey("start", Type::Number, "");
    const QString what = textOf(singularOf(key_));
    Card card{cardFrame()};
    card.name = new TextEditor(editor_, nameKey, [this, index, what](const Node& name, Gesture) {
        return editor_.edit(tr("Rename a %1").arg(what),
                            [&](Draft& draft) { renameEntry(draft, entry(index), name.text); });
    });
    card.name->describe(what + "Name", {});
    auto* head = new QHBoxLayout;
    head->addWidget(card.name, 1);
    auto* layout = new QVBoxLayout(card.frame);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(2);
    layout->addLayout(head);
    if (key_.form) {
        card.form = new FormView(editor_, key_.form(), optionsOfEntry(key_.form()));
        card.form->setContentsMargins(8, 0, 0, 0);
        layout->addWidget(card.form);
    } else {
        card.number = new TextEditor(editor_, startKey, [this, index, what](const Node& start, Gesture) {
            return editor_.edit(tr("Change a %1").arg(what), [&](Draft& draft) {
                draft.set(entry(index), start.isEmpty() ? numberNode(0) : start);
            });
        });
        card.number->describe("start", "0");
        head->addWidget(new QLabel(tr("starts as")));
        head->addWidget(card.number, 1);
    }
    QToolButton* more = smallButton("more", "form-more", tr("More settings, or remove"));
    giveMenu(more, [this, index, what, form = card.form](QMenu& menu) {
        if (form && form->hidesKeys())
            menu.addAction(tr("More Settings"), form, [form] { form->unfold(); });
        menu.addAction(tr("Remove"), this, [this, index, what] {
            editor_.edit(tr("Remove a %1").arg(what),
                         [&](Draft& draft) { removeEntry(draft, entry(index)); });
        });
    });
    head->addWidget(more);
    column_->insertWidget(index, card.frame);
    return card;
}

void EntriesEditor::add()
{
    const std::string what = singularOf(key_);
    const std::string name = freeEntryName(editor_, what);
    if (editor_.edit(
            tr("Add a %1").arg(textOf(what)),
            [&](Draft& draft) { draft.set(address_ / name, key_.form ? Node::map() : numberNode(0)); }) &&
        !cards_.empty())
        cards_.back().name->beginTyping();
}

} // namespace warren
