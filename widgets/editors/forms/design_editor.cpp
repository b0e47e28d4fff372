#include "widgets/editors/forms/design_editor.h"

#include "widgets/editors/restart.h"

#include <QKeyEvent>
#include <QPainter>

namespace warren {

DesignEditor::DesignEditor(Document& document, QObject* parent) : QObject(parent), document_(document)
{
    connect(&document, &Document::designChanged, this, [this] {
        emit refused({});
        emit changed();
    });
}

const Draft& DesignEditor::written() const
{
    if (!draft_ || drafted_ != document_.design()) {
        drafted_ = document_.design();
        draft_.emplace(*drafted_);
    }
    draft_->folder = document_.files().folder();
    return *draft_;
}

const Species* DesignEditor::species() const
{
    const std::vector<Species>& all = design().species;
    return species_ < all.size() && !all[species_].deleted ? &all[species_] : nullptr;
}

const Look* DesignEditor::lookAt(const Address& value) const
{
    const Species* own = species();
    const Address holder = value.parent();
    if (const Node& file = written()[holder]; file.find("like"))
        if (const std::optional<Surface> surface = design().surfaceNamed(file["terrain"].text))
            return &design().terrains[surface->kind].look;
    if (!own || holder == written().species(own->name))
        return own ? &own->look : nullptr;
    const auto isIt = [&](const SpeciesState& state) {
        return holder == written().species(own->name) / "states" / state.name;
    };
    const auto state = std::ranges::find_if(own->states, isIt);
    return state == own->states.end() ? nullptr : &state->look;
}

bool DesignEditor::hasNoUseFor(const Key& key) const
{
    constexpr std::array<std::string_view, 5> kOfDungeons{"floor", "climbs", "dig_down", "stairs",
                                                          "floor_seeds"};
    return design().scenario.floorCount() == 1 && std::ranges::count(kOfDungeons, key.name) > 0;
}

bool DesignEditor::edit(const QString& label, const std::function<void(Draft&)>& change, Gesture gesture)
{
    try {
        Draft draft = written();
        change(draft);
        emit refused({});
        if (draft.sources == design().sources && draft.settings.traits == design().settings.traits)
            return true;
        const DesignPtr revised = draft.design();
        if (veto)
            veto(*revised);
        // A run cannot gain or lose floors.
        if (auto* form = qobject_cast<QWidget*>(parent());
            form && restartsUntilBegun && document_.hasBegun() &&
            revised->scenario.floorCount() != document_.floorCount()) {
            restartRevised(document_, form, label, [&](Draft& next) { next = draft; });
            return true;
        }
        if (!restartsUntilBegun || document_.hasBegun())
            return document_.apply(revised, label, gesture);
        document_.restart(revised, label);
        return true;
    } catch (const InputError& error) {
        emit refused(QString::fromStdString(error.cause()));
        return false;
    }
}

Complaint::Complaint(QWidget* parent) : QLabel(parent)
{
    setObjectName("complaint");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setContentsMargins(8, 5, 5, 5);
    hide();
}

Complaint::Complaint(DesignEditor& editor, QWidget* parent) : Complaint(parent)
{
    connect(&editor, &DesignEditor::refused, this, [this](const QString& cause) {
        complain(cause.isEmpty() ? cause : tr("Not changed: %1").arg(cause));
    });
}

void Complaint::complain(const QString& cause)
{
    setText(cause);
    setVisible(!cause.isEmpty());
}

void Complaint::paintEvent(QPaintEvent* event)
{
    QPainter(this).fillRect(rect(), QColor(230, 70, 50, 45));
    QPainter(this).fillRect(0, 0, 3, height(), QColor(230, 70, 50));
    QLabel::paintEvent(event);
}

bool isWindowCommand(const QEvent& event)
{
    if (event.type() != QEvent::ShortcutOverride)
        return false;
    const auto& press = static_cast<const QKeyEvent&>(event);
    constexpr std::array kForText{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X, Qt::Key_Y, Qt::Key_Z};
    return (press.modifiers() & ~Qt::ShiftModifier) == Qt::ControlModifier && press.key() >= Qt::Key_A &&
           press.key() <= Qt::Key_Z && std::ranges::count(kForText, press.key()) == 0;
}

QColor warningColor(const QPalette& palette)
{
    return palette.base().color().lightness() < 128 ? QColor(0xffb454) : QColor(0xa84b00);
}

} // namespace warren
