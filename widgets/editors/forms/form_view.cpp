#include "widgets/editors/forms/form_view.h"

#include "core/design/scenery.h"
#include "core/design/species_set.h"
#include "core/language/word.h"

#include <QFormLayout>

namespace warren {
namespace {

/// Keys of which only one may be written, so that typing one clears the other.
bool areRivals(const Form& form, std::string_view one, std::string_view other)
{
    if (form.name() == "place" && (one == "at" || other == "at")) {
        const std::string_view rest = one == "at" ? other : one;
        return rest == "in" || rest == "area" || rest == "apart" || rest == "farthest_from";
    }
    return form.name() == "release" && std::min(one, other) == "count" && std::max(one, other) == "density";
}

bool isWithinAFloor(const Draft& draft, const Address& address)
{
    return std::ranges::any_of(draft.all(Source::Kind::Floor), [&](const Address& floor) {
        return floor.file == address.file &&
               std::ranges::mismatch(floor.path, address.path).in1 == floor.path.end();
    });
}

} // namespace

FormView::FormView(DesignEditor& editor, const Form& form, const Options& options)
    : editor_(editor), form_(form), layout_(new QFormLayout(this))
{
    layout_->setContentsMargins({});
    layout_->setVerticalSpacing(3);
    layout_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const std::string_view name : options.keys)
        addRow(form[name], options);
    if (options.keys.empty())
        for (const Key& key : form.keys)
            addRow(key, options);
}

FormView::FormView(DesignEditor& editor, const Form& form, const Address& address, const Options& options)
    : FormView(editor, form, options)
{
    showAt(address);
    connect(&editor, &DesignEditor::changed, this, [this] { showAt(address_); });
}

void FormView::addRow(const Key& key, const Options& options)
{
    // The pattern's painter has these two.
    if (key.name == "rotate" || key.name == "mirror")
        return;
    ValueEditor* field = makeEditor(editor_, key, [this, &key](const Node& value, Gesture gesture) {
        return write(key, value, gesture);
    });
    if (!field)
        return;
    Row row{&key, field, nullptr, std::ranges::count(options.rare, key.name) > 0};
    if (options.firstIsNamed && &key == &form_.keys.front()) {
        if (field->isWide())
            layout_->addRow(field);
        else
            head_ = field;
    } else {
        const bool namesFile = &key == &terrainForm().keys.front() || &key == &vaultForm().keys.front();
        auto* caption = new QLabel(captionOf(namesFile ? "name" : key.name));
        caption->setToolTip(tipOf(key));
        caption->setBuddy(field);
        row.caption = caption;
        if (field->isWide()) {
            QFont bold;
            bold.setBold(true);
            caption->setFont(bold);
            caption->setContentsMargins(0, 4, 0, 0);
            layout_->addRow(caption);
            layout_->addRow(field);
        } else {
            layout_->addRow(caption, field);
        }
    }
    rows_.push_back(row);
}

/// A word that stands alone, and a trait that is only a number, are short for a map of one key.
Node FormView::asMap(const Node& node) const
{
    if (!node.isScalar())
        return node.isMap() ? node : Node::map();
    return Node::map({(node.text == form_.name() ? Node() : node).keyed(std::string(form_.name()))});
}

void FormView::showAt(const Address& address)
{
    const bool sameMap = address_ == address;
    address_ = address;
    const Node map = asMap(editor_.written()[address]);
    const Species* species = editor_.species();
    for (Row& row : rows_) {
        const Node& value = map[row.key->name];
        // Shipped animals climb in any design, so that key is hidden even where it is written.
        const bool isIdle = editor_.hasNoUseFor(*row.key) && row.key != &form_.keys.front() &&
                            (value.isEmpty() || row.key->name == "climbs");
        const bool isImplied =
            row.key->name == "floor" && value.isEmpty() && isWithinAFloor(editor_.written(), address);
        const bool lacksTarget = row.key->name == "where" && !map.find("target");
        const bool applies =
            !isIdle && !isImplied && !lacksTarget &&
            (!row.key->only || !species || row.key->only == species->kind || !value.isEmpty());
        const bool needed = (row.key->name == "where" && map.find("target")) ||
                            (row.key->type == Type::Pattern && (map.find("rotate") || map.find("mirror")));
        row.unfolded = (sameMap && row.unfolded) || needed || !value.each().empty();
        row.folded = applies && row.rare && !row.unfolded;
        const bool shown = applies && !row.folded;
        if (shown)
            row.field->display(value, address / std::string(row.key->name));
        if (row.field == head_)
            continue;
        layout_->setRowVisible(row.field, shown);
        if (row.caption && row.field->isWide())
            layout_->setRowVisible(row.caption, shown);
    }
}

bool FormView::hidesKeys() const
{
    return std::ranges::any_of(rows_, &Row::folded);
}

void FormView::unfold(std::string_view key)
{
    for (Row& row : rows_)
        row.unfolded = row.unfolded || key.empty() || row.key->name == key;
    showAt(address_);
}

ValueEditor* FormView::field(std::string_view key) const
{
    const auto found = std::ranges::find(rows_, key, [](const Row& row) { return row.key->name; });
    return found == rows_.end() ? nullptr : found->field;
}

bool FormView::write(const Key& key, const Node& value, Gesture gesture)
{
    const std::string name(key.name);
    const bool ofSpecies = &form_ == &speciesForm();
    const auto change = [&, address = address_](Draft& draft) {
        const Node old = draft[address];
        if (ofSpecies && name == "name")
            return renameSpecies(draft, old["name"].text, value.text);
        if (&form_ == &terrainForm() && name == "sign")
            return changeSign(draft, address, value);
        if (&key == &terrainForm().keys.front() || &key == &vaultForm().keys.front())
            return renameScenery(draft, name == "vault" ? Source::Kind::Vault : Source::Kind::Terrain,
                                 address, value.text);
        Node map = asMap(old);
        const bool isWord = wordOf(old, Type::Actions) == &form_ || form_.keys.front().type == Type::Nothing;
        std::erase_if(map.items, [&](const Node& item) {
            const std::optional<Kind> only = form_[item.key].only;
            const bool ofOtherKind =
                name == "kind" && only && (only == Kind::Plant) != (value.text == "plant");
            return item.key == name || ofOtherKind || (!value.isEmpty() && areRivals(form_, name, item.key));
        });
        const bool isFirst = &key == &form_.keys.front();
        if (!value.isEmpty() || (isWord && isFirst))
            map.items.insert(isFirst ? map.items.begin() : map.items.end(), value.keyed(name));
        if (map.items.empty() && &form_ != &stateForm() && &form_ != &fieldForm() &&
            &form_ != &scenarioForm())
            draft.remove(address);
        else if (map.items.size() == 1 && map.items.front().isEmpty())
            draft.set(address, Node::scalar(map.items.front().key));
        else
            draft.set(address, map);
    };
    return editor_.edit(tr("Change %1").arg(captionOf(name).toLower()), change, gesture);
}

} // namespace warren
