#include "widgets/editors/species/trait_panel.h"

#include "core/design/references.h"
#include "core/language/mapping.h"
#include "core/yaml/writing.h"
#include "widgets/editors/forms/controls.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/forms/suggestions.h"
#include "widgets/editors/forms/text_editor.h"
#include "widgets/panels/plain_text.h"

#include <QFormLayout>
#include <QPushButton>
#include <QSlider>
#include <QTimer>
#include <QToolButton>

#include <QCheckBox>
#include <cmath>

namespace warren {
namespace {

/// The round numbers that a slider stops at.
struct Notches {
    double min = 0;
    double max = 1;
    double step = 0.01;

    explicit Notches(const Trait& trait)
    {
        const double span = trait.value == 0 ? 1 : std::abs(trait.value);
        min = trait.min.value_or(trait.value < 0 ? trait.value - span : 0);
        max = trait.max.value_or(trait.value + span);
        const bool whole = trait.value == std::round(trait.value) && min == std::round(min) && max - min > 2;
        step = std::pow(10, std::floor(std::log10(std::max(max - min, 1e-9) / 50)));
        step = whole ? std::max(step, 1.0) : step;
    }

    int notchOf(double value) const { return static_cast<int>(std::lround((value - first()) / step)); }

    double valueOf(int notch) const
    {
        return std::clamp(QString::number(first() + notch * step, 'g', 10).toDouble(), min, max);
    }

    double first() const { return std::floor(min / step + 1e-6) * step; }
};

/// Empty for the scenario.
std::string ownerIn(const DesignEditor& editor)
{
    return editor.species() ? editor.species()->name : "";
}

/// As it is written, with limits, and with a spread and mutations that suit them; or without the last two.
Node withHeredity(Node written, const Trait& trait, bool inherited)
{
    if (!written.isMap())
        written = Node::map({numberNode(trait.value).keyed("value")});
    std::erase_if(written.items,
                  [](const Node& item) { return item.key == "varies" || item.key == "mutation"; });
    if (!inherited)
        return written;
    const Notches range(trait);
    for (const auto& [key, limit] : {std::pair{"min", range.min}, {"max", range.max}})
        if (!written.find(key))
            written.items.push_back(numberNode(limit).keyed(key));
    const auto share = [&](int parts) {
        return Node::scalar(QString::number((range.max - range.min) / parts, 'g', 2).toStdString());
    };
    written.items.push_back(share(10).keyed("varies"));
    written.items.push_back(
        Node::map({numberNode(0.1).keyed("chance"), share(20).keyed("by")}).keyed("mutation"));
    return written;
}

} // namespace

class TraitRow : public QWidget {
public:
    explicit TraitRow(DesignEditor& editor)
        : editor_(editor), caption_(new QLabel), slider_(new QSlider(Qt::Horizontal)),
          value_(new TextEditor(editor, traitForm()["value"],
                                [this](const Node& typed, Gesture) { return writeTyped(typed); })),
          inherited_(new QCheckBox(TraitPanel::tr("Inherited"))),
          more_(smallButton("more", "form-more", TraitPanel::tr("Its name, limits and meaning")))
    {
        caption_->setTextFormat(Qt::PlainText);
        caption_->setFixedWidth(fontMetrics().horizontalAdvance("side_turns__"));
        value_->setFixedWidth(fontMetrics().horizontalAdvance("0.00000_"));
        value_->describe("value", {});
        inherited_->setObjectName("inherited");
        inherited_->setToolTip(TraitPanel::tr(
            "Each one has a value of its own, which its children inherit and which can mutate."));
        more_->setCheckable(true);
        ignoreWheel(slider_);
        auto* line = new QHBoxLayout;
        for (QWidget* part : QWidgetList{caption_, slider_, value_, inherited_, more_})
            line->addWidget(part);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addLayout(line);
        hint_->setForegroundRole(QPalette::PlaceholderText);
        layout->addWidget(hint_);
        layout->addWidget(makeDetails());

        // A drag makes more values than there is time to read designs for.
        soon_.setSingleShot(true);
        connect(&soon_, &QTimer::timeout, this, &TraitRow::writeSlider);
        connect(slider_, &QSlider::sliderPressed, this,
                [this] { gesture_ = editor_.document().newGesture(); });
        connect(slider_, &QSlider::actionTriggered, this, [this] { soon_.start(); });
        connect(slider_, &QSlider::sliderReleased, this, [this] {
            if (soon_.isActive())
                writeSlider();
            gesture_ = kNoGesture;
        });
        connect(inherited_, &QCheckBox::clicked, this, &TraitRow::writeHeredity);
        connect(more_, &QToolButton::toggled, this, &TraitRow::showDetails);
    }

    void display(const Trait& trait)
    {
        if (!slider_->isSliderDown())
            notches_ = Notches(trait);
        trait_ = trait;
        const QString name = textOf(trait.name);
        setObjectName(name + "Trait");
        caption_->setText(fontMetrics().elidedText(name, Qt::ElideRight, caption_->width()));
        setToolTip(plainTip(QString("$%1\n%2").arg(name, textOf(trait.about)).trimmed()));
        slider_->setAccessibleName(name);
        hint_->setVisible(trait.heredity.has_value());
        slider_->setRange(0, notches_.notchOf(notches_.max));
        slider_->setPageStep(std::max(1, slider_->maximum() / 10));
        slider_->setValue(notches_.notchOf(trait.value));
        value_->display(numberNode(trait.value), {});
        inherited_->setVisible(editor_.species() != nullptr);
        inherited_->setChecked(trait.heredity.has_value());
        showDetails();
    }

    void openDetails()
    {
        more_->setChecked(true);
        name_->beginTyping();
    }

private:
    QWidget* makeDetails()
    {
        static const Key nameKey("name", Type::Name, "");
        name_ = new TextEditor(editor_, nameKey, [this](const Node& name, Gesture) {
            return editor_.edit(TraitPanel::tr("Rename a trait"),
                                [&](Draft& draft) { renameEntry(draft, address(), name.text); });
        });
        name_->describe("traitName", {});
        limits_ = new FormView(editor_, traitForm(), FormOptions{.keys = {"min", "max", "about"}});
        auto* remove = new QPushButton(TraitPanel::tr("Remove"));
        connect(remove, &QPushButton::clicked, this, [this] {
            editor_.edit(TraitPanel::tr("Remove a trait"),
                         [&](Draft& draft) { removeEntry(draft, address()); });
        });
        auto* form = static_cast<QFormLayout*>(limits_->layout());
        form->insertRow(0, TraitPanel::tr("Name"), name_);
        heredity_ = new FormView(editor_, traitForm(), FormOptions{.keys = {"varies", "mutation"}});
        form->addRow(heredity_);
        form->addRow(QString(), remove);
        limits_->setContentsMargins(16, 0, 0, 8);
        return limits_;
    }

    Address address() const { return editor_.written().ownerOf(ownerIn(editor_)) / "traits" / trait_.name; }

    void showDetails()
    {
        const bool own = !editor_.written()[address()].isEmpty();
        more_->setEnabled(own);
        limits_->setVisible(own && more_->isChecked());
        if (limits_->isHidden())
            return;
        name_->display(Node::scalar(trait_.name), {});
        limits_->showAt(address());
        heredity_->setVisible(trait_.heredity.has_value());
        heredity_->showAt(address());
    }

    bool writeValue(const std::function<double()>& value, Gesture gesture)
    {
        const std::string owner = ownerIn(editor_);
        const QString name = textOf(trait_.name);
        return editor_.edit(
            owner.empty() ? TraitPanel::tr("Change %1").arg(name)
                          : TraitPanel::tr("Change %1 of %2").arg(name, textOf(owner)),
            [&](Draft& draft) { draft.setTrait(owner, trait_, value()); }, gesture);
    }

    void writeHeredity(bool inherited)
    {
        const QString label =
            inherited ? TraitPanel::tr("Make %1 inherited") : TraitPanel::tr("Make %1 the same for all");
        if (!editor_.edit(label.arg(textOf(trait_.name)), [&](Draft& draft) {
                draft.set(address(), withHeredity(draft[address()], trait_, inherited));
            }))
            inherited_->setChecked(!inherited);
    }

    bool writeTyped(const Node& typed)
    {
        return writeValue([&] { return realOf(typed, traitForm()["value"]); }, kNoGesture);
    }

    void writeSlider()
    {
        soon_.stop();
        if (!writeValue([this] { return notches_.valueOf(slider_->sliderPosition()); }, gesture_))
            slider_->setValue(notches_.notchOf(trait_.value));
    }

    DesignEditor& editor_;
    Trait trait_;
    Notches notches_{trait_};
    Gesture gesture_ = kNoGesture;
    QTimer soon_;
    QLabel* caption_;
    QSlider* slider_;
    TextEditor* value_;
    QCheckBox* inherited_;
    QToolButton* more_;
    QLabel* hint_ =
        plainLabel(TraitPanel::tr("Those that are released start near this. The living keep their own."));
    TextEditor* name_ = nullptr;
    FormView* limits_ = nullptr;
    FormView* heredity_ = nullptr;
};

TraitPanel::TraitPanel(DesignEditor& editor)
    : editor_(editor), column_(new QVBoxLayout(this)),
      hint_(plainLabel(
          tr("A trait is a named number with a slider. Any number in a rule can be one, written as $name.")))
{
    QToolButton* add = captionedButton("addTrait", "form-add", tr("Add a trait"),
                                       QString::fromUtf8(speciesForm()["traits"].help));
    connect(add, &QToolButton::clicked, this, &TraitPanel::addTrait);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    column_->setContentsMargins({});
    column_->setSpacing(3);
    column_->addWidget(add);
    column_->addWidget(hint_);
}

void TraitPanel::refresh()
{
    const std::vector<Trait>& traits = editor_.design().traitsOf(ownerIn(editor_));
    for (; rows_.size() > traits.size(); rows_.pop_back())
        retire(*rows_.back());
    for (int index = 0; index < std::ssize(traits); ++index) {
        if (index == std::ssize(rows_))
            column_->insertWidget(index, rows_.emplace_back(new TraitRow(editor_)));
        rows_[index]->display(traits[index]);
    }
}

void TraitPanel::addTrait()
{
    const std::string name = freeEntryName(editor_, "trait");
    if (!editor_.edit(tr("Add a trait"), [&](Draft& draft) {
            draft.set(draft.ownerOf(ownerIn(editor_)) / "traits" / name, numberNode(1));
        }))
        return;
    const std::vector<Trait>& traits = editor_.design().traitsOf(ownerIn(editor_));
    refresh();
    rows_.at(std::ranges::find(traits, name, &Trait::name) - traits.begin())->openDetails();
}

} // namespace warren
