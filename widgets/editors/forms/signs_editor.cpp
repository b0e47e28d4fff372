#include "widgets/editors/forms/signs_editor.h"

#include "core/design/scenery.h"
#include "widgets/editors/forms/suggestions.h"
#include "widgets/editors/forms/text_editor.h"
#include "widgets/editors/patterns/drawing.h"
#include "widgets/panels/plain_text.h"

#include <QFormLayout>
#include <QMenu>
#include <QToolButton>

namespace warren {
namespace {

const Form& meaningForm()
{
    static const Form form{"",
                           {Key("terrain", Type::Surface, "The terrain of its cells.").orElse("floor"),
                            Key("object", Type::Name, "The type of the object that lies on each."),
                            Key("release", Type::Species, "The species that is released on each.").needed(),
                            Key("properties", Type::Properties, "What a game is told about the object.")}};
    return form;
}

/// With all that it says under the keys of meaningForm().
Node speltOut(const Node& entry)
{
    if (!entry.isMap())
        return Node::map({entry.keyed("terrain")});
    Node meaning = Node::map();
    Node properties = Node::map(entry["properties"].items);
    for (const Node& item : entry.items)
        if (item.key != "properties" || !item.isMap())
            (item.key != "properties" && meaningForm().find(item.key) ? meaning : properties)
                .items.push_back(item);
    if (!properties.items.empty())
        meaning.items.push_back(properties.keyed("properties"));
    return meaning;
}

/// As one would write it.
Node shortened(const Node& meaning)
{
    if (!meaning.find("object") && !meaning.find("release"))
        return Node::scalar(meaning.find("terrain") ? meaning["terrain"].text : "floor");
    Node entry = meaning;
    const std::vector<Node>& properties = meaning["properties"].items;
    if (meaning.find("object") &&
        std::ranges::any_of(properties, [](const Node& one) { return meaningForm().find(one.key); }))
        return entry;
    std::erase_if(entry.items, [](const Node& item) { return item.key == "properties"; });
    if (meaning.find("object"))
        entry.items.insert(entry.items.end(), properties.begin(), properties.end());
    return entry;
}

} // namespace

SignsEditor::SignsEditor(DesignEditor& editor, const Key& key)
    : editor_(editor), ofVault_(&key == &vaultForm()["legend"]), column_(new QVBoxLayout(this))
{
    QToolButton* button = captionedButton("addSign", "form-add",
                                          ofVault_ ? tr("Add an object or a creature") : tr("Add a sign"),
                                          tr("It joins the picture's palette."));
    giveMenu(button, [this](QMenu& menu) { offerMeanings(menu); });
    column_->setContentsMargins({});
    column_->setSpacing(3);
    column_->addWidget(button);
    setFocusProxy(button);
}

void SignsEditor::display(const Node& value, const Address& address)
{
    value_ = value;
    address_ = address;
    for (; cards_.size() > value_.items.size(); cards_.pop_back())
        retire(*cards_.back().frame);
    for (int index = 0; const Node& entry : value_.items) {
        if (index == std::ssize(cards_))
            cards_.push_back(makeCard(index));
        const Card& card = cards_[index++];
        const Node meaning = speltOut(entry);
        card.sign->display(Node::scalar(entry.key), address / entry.key);
        for (const auto& [key, field] : card.parts) {
            field->display(meaning[key->name], address / entry.key);
            const bool shown = key->type == Type::Surface ||
                               meaning.find(key->type == Type::Properties ? "object" : key->name);
            static_cast<QFormLayout*>(field->parentWidget()->layout())->setRowVisible(field, shown);
        }
    }
}

SignsEditor::Card SignsEditor::makeCard(int index)
{
    static const Key signKey("sign", Type::Glyph, "Its character in the picture.");
    Card card{cardFrame(), makeEditor(editor_, signKey, [this, index](const Node& sign, Gesture) {
                  return !sign.isEmpty() && replaceSign(index, sign.text);
              })};
    card.sign->setFixedWidth(fontMetrics().horizontalAdvance("000000"));
    auto* parts = new QWidget;
    auto* form = new QFormLayout(parts);
    form->setContentsMargins({});
    form->setVerticalSpacing(2);
    for (const Key& key : meaningForm().keys) {
        ValueEditor* field = makeEditor(editor_, key, [this, index, &key](const Node& value, Gesture) {
            return writePart(index, key, value);
        });
        field->isWide() ? form->addRow(field) : form->addRow(captionOf(key.name), field);
        card.parts.emplace_back(&key, field);
    }
    QToolButton* remove = smallButton("removeSign", "close", tr("Remove"));
    connect(remove, &QToolButton::clicked, this, [this, index] { replaceSign(index, {}); });
    auto* layout = new QHBoxLayout(card.frame);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(card.sign, 0, Qt::AlignTop);
    layout->addWidget(parts, 1);
    layout->addWidget(remove, 0, Qt::AlignTop);
    column_->insertWidget(index, card.frame);
    return card;
}

void SignsEditor::offerMeanings(QMenu& menu)
{
    for (const Key& key : std::span(meaningForm().keys).first(ofVault_ ? 3 : 1)) {
        QMenu* into = key.type == Type::Species               ? menu.addMenu(tr("Creature or Plant"))
                      : ofVault_ && key.type == Type::Surface ? menu.addMenu(tr("Terrain"))
                                                              : &menu;
        for (const Suggestions& list : suggestionsFor(editor_, key))
            for (const QString& name : list.values)
                into->addAction(iconOfSuggestion(editor_.design(), key, name), plainEntry(name), this,
                                [this, &key, name] { add(std::string(key.name), name.toStdString()); });
        into->setEnabled(!into->isEmpty());
    }
}

void SignsEditor::add(const std::string& key, const std::string& name)
{
    editor_.edit(tr("Add %1 to a legend").arg(textOf(name)), [&](Draft& draft) {
        draft.set(address_ / std::string(1, freeSign(editor_.design(), name, signsIn(value_))),
                  shortened(Node::map({Node::scalar(name).keyed(key)})));
    });
}

bool SignsEditor::writePart(int index, const Key& key, const Node& value)
{
    Node meaning = speltOut(value_.items[index]);
    putKey(meaning, std::string(key.name), value);
    return editor_.edit(tr("Change a legend"), [&, entry = address_ / value_.items[index].key](Draft& draft) {
        draft.set(entry, shortened(meaning));
    });
}

bool SignsEditor::replaceSign(int index, const std::string& sign)
{
    const std::string old = value_.items[index].key;
    return editor_.edit(tr("Change a legend"), [&](Draft& draft) {
        if (sign == old)
            return;
        const Address picture = address_.parent() / (ofVault_ ? "map" : "draw");
        Drawing drawing = drawingOf(draft[picture]);
        if (!sign.empty() && (value_.find(sign) || std::ranges::count(drawing.cells(), sign.front()) > 0))
            throw InputError("the sign '" + sign + "' is in use");
        std::ranges::replace(drawing.cells(), old.front(), sign.empty() ? '.' : sign.front());
        draft.set(picture, nodeOf(drawing));
        if (!sign.empty())
            draft.renameKey(address_ / old, sign);
        else
            draft.remove(value_.items.size() == 1 ? address_ : address_ / old);
    });
}

} // namespace warren
