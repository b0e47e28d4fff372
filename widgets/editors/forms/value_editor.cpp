#include "widgets/editors/forms/value_editor.h"

#include "core/language/mapping.h"
#include "core/language/reference.h"
#include "widgets/editors/forms/entries_editor.h"
#include "widgets/editors/forms/files_editor.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/forms/list_editor.h"
#include "widgets/editors/forms/pairs_editor.h"
#include "widgets/editors/forms/signs_editor.h"
#include "widgets/editors/forms/text_editor.h"
#include "widgets/editors/forms/zone_field.h"
#include "widgets/editors/patterns/drawing_editor.h"
#include "widgets/editors/patterns/pattern_editor.h"
#include "widgets/editors/sprites/sprite_field.h"
#include "widgets/panels/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>

namespace warren {
namespace {

/// A field that is some other widgets in a row.
class RowEditor : public ValueEditor {
public:
    using Display = std::function<void(const Node&, const Address&)>;

    RowEditor(const QList<QWidget*>& widgets, bool wide, Display display)
        : wide_(wide), display_(std::move(display))
    {
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        for (QWidget* widget : widgets)
            layout->addWidget(widget);
        setFocusProxy(widgets.front());
    }

    void display(const Node& value, const Address& address) override { display_(value, address); }
    bool isWide() const override { return wide_; }

private:
    bool wide_;
    Display display_;
};

ValueEditor* flagField(const Key& key, const WriteValue& write)
{
    auto* box = new QCheckBox;
    const bool usual = flagOf(key.fallback, key.name);
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool on) {
        if (!write(on == usual ? Node() : Node::scalar(on ? "true" : "false"), kNoGesture))
            box->setChecked(!on);
    });
    return new RowEditor({box}, false, [=, &key](const Node& value, const Address&) {
        box->setChecked(value.isScalar() ? flagOf(value, key.name) : usual);
    });
}

ValueEditor* choiceField(const Key& key, const WriteValue& write)
{
    auto* box = new QComboBox;
    ignoreWheel(box);
    for (const std::string& choice : key.choices)
        box->addItem(textOf(choice));
    auto shown = std::make_shared<QString>();
    QObject::connect(box, &QComboBox::textActivated, box, [=](const QString& choice) {
        if (!write(Node::scalar(choice.toStdString()), kNoGesture))
            box->setCurrentText(*shown);
    });
    return new RowEditor({box}, false, [=, &key](const Node& value, const Address&) {
        *shown = textOf((value.isEmpty() ? key.fallback : value).text);
        box->setCurrentText(*shown);
    });
}

/// A range with only its first end is written as one number.
ValueEditor* rangeField(DesignEditor& editor, const Key& key, const WriteValue& write)
{
    static const Key end = Key("end", Type::Number, "").ticks();
    const bool bounds = key.type == Type::Bounds;
    auto ends = std::make_shared<std::array<Node, 2>>();
    const auto writeEnd = [=](int index) {
        return [=](const Node& value, Gesture gesture) {
            std::array<Node, 2> wanted = *ends;
            wanted[index] = value;
            Node range = Node::map({wanted[0].keyed("min"), wanted[1].keyed("max")});
            std::erase_if(range.items, [](const Node& item) { return item.isEmpty(); });
            return write(range.items.empty()                  ? Node()
                         : !bounds && range.items.size() == 1 ? range.items.front()
                                                              : range,
                         gesture);
        };
    };
    auto* least = new TextEditor(editor, end, writeEnd(0));
    auto* most = new TextEditor(editor, end, writeEnd(1));
    least->describe("min", textOf(key.fallback.text));
    most->describe("max", bounds ? QString() : ValueEditor::tr("up to"));
    QList<QWidget*> parts{least, most};
    if (bounds) {
        parts = {new QWidget};
        auto* form = new QFormLayout(parts.front());
        form->setContentsMargins({});
        form->setVerticalSpacing(3);
        form->addRow(captionOf("min"), least);
        form->addRow(captionOf("max"), most);
    }
    return new RowEditor(parts, bounds, [=](const Node& value, const Address& address) {
        *ends = {value.isScalar() ? value : value["min"], value["max"]};
        least->display((*ends)[0], address);
        most->display((*ends)[1], address);
    });
}

ValueEditor* sectionField(DesignEditor& editor, const Key& key)
{
    auto* form = new FormView(editor, key.form());
    form->setContentsMargins(12, 0, 0, 0);
    return new RowEditor({form}, true, [=](const Node&, const Address& address) { form->showAt(address); });
}

ValueEditor* fieldOfType(DesignEditor& editor, const Key& key, const WriteValue& write)
{
    switch (key.type) {
    case Type::Nothing:
    case Type::Rules:
    case Type::Traits: return nullptr;
    case Type::Files: return new FilesEditor(editor, key);
    case Type::Memory:
    case Type::Entries: return new EntriesEditor(editor, key);
    case Type::Flag: return flagField(key, write);
    case Type::Choice: return choiceField(key, write);
    case Type::Range:
    case Type::Bounds: return rangeField(editor, key, write);
    case Type::Pattern: return new PatternEditor(editor);
    case Type::Picture: return new DrawingEditor(editor, key);
    case Type::Signs: return new SignsEditor(editor, key);
    case Type::Properties:
    case Type::FloorSeeds: return new PairsEditor(editor, key.type, write);
    case Type::Sprite: return new SpriteField(editor);
    case Type::Section: return sectionField(editor, key);
    case Type::Tests:
    case Type::Target:
    case Type::Actions:
    case Type::Changes:
    case Type::Sections: return new ListEditor(editor, key, write);
    default: return namesZone(key) ? makeZoneField(editor, key, write) : new TextEditor(editor, key, write);
    }
}

} // namespace

ValueEditor* makeEditor(DesignEditor& editor, const Key& key, const WriteValue& write)
{
    ValueEditor* field = fieldOfType(editor, key, write);
    if (!field)
        return nullptr;
    field->setObjectName(QString::fromUtf8(key.name) + "Field");
    if (!field->isWide())
        field->setToolTip(tipOf(key));
    if (QWidget* input = field->focusProxy())
        input->setAccessibleName(captionOf(key.name));
    return field;
}

QString captionOf(std::string_view name)
{
    QString caption = name == "color" ? ValueEditor::tr("colour") : QString::fromUtf8(name).replace('_', ' ');
    return caption.replace(0, 1, caption.left(1).toUpper());
}

QString tipOf(const Key& key)
{
    QString tip = QString::fromUtf8(key.help);
    if (key.type != Type::Nothing && key.type != Type::Flag)
        tip += "\n" + ValueEditor::tr("Takes %1.").arg(textOf(takesOf(key)));
    return plainTip(tip);
}

} // namespace warren
