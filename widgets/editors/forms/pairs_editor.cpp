#include "widgets/editors/forms/pairs_editor.h"

#include "widgets/editors/forms/text_editor.h"
#include "widgets/panels/plain_text.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace warren {

PairsEditor::PairsEditor(DesignEditor& editor, Type type, WriteValue write)
    : editor_(editor), ofFloors_(type == Type::FloorSeeds), write_(std::move(write)),
      column_(new QVBoxLayout(this))
{
    QToolButton* button = ofFloors_ ? captionedButton("addPair", "form-add", tr("Roll a floor again"),
                                                      tr("Each other number gives that floor another level."))
                                    : captionedButton("addPair", "form-add", tr("Add a property"),
                                                      tr("A name, with a text, a number, true or false."));
    column_->setContentsMargins({});
    column_->setSpacing(2);
    column_->addWidget(button);
    setFocusProxy(button);
    connect(button, &QToolButton::clicked, this, &PairsEditor::add);
}

void PairsEditor::display(const Node& value, const Address& address)
{
    value_ = value;
    for (; rows_.size() > value_.items.size(); rows_.pop_back())
        retire(*rows_.back().frame);
    for (int index = 0; const Node& item : value_.items) {
        if (index == std::ssize(rows_))
            rows_.push_back(makeRow(index));
        rows_[index].name->display(Node::scalar(item.key), address / item.key);
        rows_[index++].value->display(item, address / item.key);
    }
}

PairsEditor::Row PairsEditor::makeRow(int index)
{
    static const Key property("property", Type::Name, "");
    static const Key floor("floor", Type::Name, "");
    static const Key text("value", Type::Text, "");
    Row row{new QWidget};
    row.name = new TextEditor(editor_, ofFloors_ ? floor : property,
                              [this, index](const Node& name, Gesture) { return rename(index, name.text); });
    row.value = new TextEditor(editor_, text, [this, index](const Node& value, Gesture) {
        return write([&](std::vector<Node>& items) {
            items[index] = Node::scalar(value.text).keyed(items[index].key);
        });
    });
    row.name->describe("pairName", ofFloors_ ? tr("floor") : tr("name"));
    row.value->describe("pairValue", ofFloors_ ? tr("seed") : tr("value"));
    QToolButton* remove = smallButton("removePair", "close", tr("Remove"));
    connect(remove, &QToolButton::clicked, this,
            [this, index] { write([&](std::vector<Node>& items) { items.erase(items.begin() + index); }); });

    auto* layout = new QHBoxLayout(row.frame);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    if (ofFloors_)
        layout->addWidget(new QLabel(tr("Floor")));
    layout->addWidget(row.name, 1);
    layout->addWidget(new QLabel(ofFloors_ ? tr("has the seed") : tr("is")));
    layout->addWidget(row.value, 1);
    layout->addWidget(remove);
    column_->insertWidget(index, row.frame);
    return row;
}

bool PairsEditor::rename(int index, const std::string& name)
{
    if (name.empty() || (value_.find(name) && value_.items[index].key != name)) {
        emit editor_.refused(name.empty() ? tr("it needs a name")
                                          : tr("'%1' is there already").arg(textOf(name)));
        return false;
    }
    return write([&](std::vector<Node>& items) { items[index].key = name; });
}

void PairsEditor::add()
{
    const std::string stem = ofFloors_ ? "" : "property";
    int number = 1;
    while (value_.find(stem + std::to_string(number)))
        ++number;
    const Node item = Node::scalar("1").keyed(stem + std::to_string(number));
    if (write([&](std::vector<Node>& items) { items.push_back(item); }) && !rows_.empty())
        rows_.back().name->beginTyping();
}

bool PairsEditor::write(const std::function<void(std::vector<Node>&)>& change)
{
    std::vector<Node> items = value_.items;
    change(items);
    return write_(items.empty() ? Node() : Node::map(items), kNoGesture);
}

} // namespace warren
