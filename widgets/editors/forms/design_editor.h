// What the forms of one panel share: the design as it is written, and the way to change it.
#pragma once

#include "core/design/draft.h"
#include "core/language/expression.h"
#include "widgets/document/document.h"

#include <QLabel>

namespace warren {

class DesignEditor : public QObject {
    Q_OBJECT

public:
    DesignEditor(Document& document, QObject* parent);

    Document& document() const { return document_; }
    const Design& design() const { return *document_.design(); }
    /// The design's texts, for reading.
    const Draft& written() const;

    /// The species that the forms are about, if any. It gives them traits to offer and a kind.
    const Species* species() const;
    /// That of the species, state or terrain which has the value at an address, or null.
    const Look* lookAt(const Address& value) const;
    /// Whether a key or a word means nothing here, since it is about floors and the design has one.
    bool hasNoUseFor(const Key& key) const;
    Scope scope() const { return scopeOfRules(design(), species()); }
    SpeciesId speciesId() const { return species_; }
    void setSpecies(SpeciesId species) { species_ = species; }

    /// Makes a step to undo of a change, unless it changes nothing. One that gives no valid design is
    /// refused.
    bool edit(const QString& label, const std::function<void(Draft&)>& change, Gesture gesture = kNoGesture);

    /// For edits of how a run starts: until it has begun, they restart it, and so show at once.
    bool restartsUntilBegun = false;
    /// If set, it sees each revision first, and refuses one by throwing an InputError.
    std::function<void(const Design&)> veto;

signals:
    /// The document has another design.
    void changed();
    /// Plain text. It is empty when an edit has gone through.
    void refused(const QString& cause);

private:
    Document& document_;
    SpeciesId species_ = kNoSpecies;
    mutable DesignPtr drafted_;
    mutable std::optional<Draft> draft_;
};

/// Says why the last edit was refused, and is hidden otherwise.
class Complaint : public QLabel {
    Q_OBJECT

public:
    explicit Complaint(QWidget* parent = nullptr);
    explicit Complaint(DesignEditor& editor, QWidget* parent = nullptr);

    void complain(const QString& cause);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Whether a text box is being offered Ctrl and a letter, other than for undo or the clipboard. It should
/// hand in its text, and leave the key to the window.
bool isWindowCommand(const QEvent& event);

/// For text that warns, on this palette's background.
QColor warningColor(const QPalette& palette);

} // namespace warren
