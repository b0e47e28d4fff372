#include "widgets/editors/species/design_editor.h"

#include <QKeyEvent>

namespace warren {

DesignEditor::DesignEditor(Document& document, QObject* parent) : QObject(parent), document_(document)
{
    apply = [this](const DesignPtr& design, const QString& label, Gesture gesture) {
        return document_.apply(design, label, gesture);
    };
    connect(&document, &Document::designChanged, this, [this] {
        emit refused({});
        emit changed();
    });
}

const Draft& DesignEditor::written() const
{
    if (!draft_ || drafted_ != document_.design()) {
        drafted_ = document_.design();
        return draft_.emplace(*drafted_);
    }
    return *draft_;
}

const Species* DesignEditor::species() const
{
    const std::vector<Species>& all = design().species;
    return species_ < all.size() && !all[species_].deleted ? &all[species_] : nullptr;
}

bool DesignEditor::edit(const QString& label, const std::function<void(Draft&)>& change, Gesture gesture)
{
    try {
        Draft draft = written();
        change(draft);
        emit refused({});
        if (draft.sources == design().sources && draft.settings.traits == design().settings.traits)
            return true;
        return apply(draft.design(), label, gesture);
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
    setStyleSheet(
        "QLabel { background: rgba(230, 70, 50, 45); border-left: 3px solid #e64632; padding: 5px }");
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

bool isAboutToSave(const QEvent& event)
{
    return event.type() == QEvent::ShortcutOverride &&
           static_cast<const QKeyEvent&>(event).key() == Qt::Key_S &&
           static_cast<const QKeyEvent&>(event).modifiers().testFlag(Qt::ControlModifier);
}

QColor warningColor(const QPalette& palette)
{
    return palette.base().color().lightness() < 128 ? QColor(0xffb454) : QColor(0xa84b00);
}

} // namespace warren
