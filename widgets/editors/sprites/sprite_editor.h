// The window in which the sprites of a design's species, states and kinds of terrain are drawn.
#pragma once

#include "widgets/editors/forms/design_editor.h"
#include "widgets/editors/sprites/sprite_owner.h"

#include <QDialog>
#include <QSet>

class QActionGroup;
class QComboBox;
class QListWidget;
class QPushButton;
class QSpinBox;
class QToolBar;

namespace warren {

class FrameStrip;
class SpriteCanvas;
class SpritePalette;
class SpritePreview;

class SpriteEditor : public QDialog {
    Q_OBJECT

public:
    explicit SpriteEditor(Document& document, QWidget* parent = nullptr);

    /// Turns to the sprite at an address, whether or not one is written there.
    void showAt(const Address& address);
    DesignEditor& designEditor() const { return *editor_; }

    /// These say what is wrong in the window, and then change nothing.
    void importPng(const QString& path);
    void exportPng(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QToolBar* makeToolBar();
    QLayout* makeSideColumn();
    QLayout* makeButtons();
    void listOwners();
    void refresh();
    void takeUpPencil();
    void edit(const QString& label, const std::function<void(Sprite&)>& change);
    const SpriteOwner& owner() const { return owners_[row_]; }
    /// An empty one, for an owner that has none.
    Sprite sprite() const { return owner().look.sprite.value_or(Sprite{}); }

    DesignEditor* editor_;
    std::vector<SpriteOwner> owners_;
    int row_ = 0;
    QSet<QString> ownSteps_; // The labels of the edits that have been made here.
    QListWidget* list_;
    QActionGroup* tools_;
    SpriteCanvas* canvas_;
    SpritePalette* palette_;
    FrameStrip* frames_;
    SpritePreview* preview_;
    QComboBox* size_;
    QSpinBox* ticks_;
    QPushButton* export_;
    QPushButton* remove_;
    Complaint* complaint_;
};

/// Opens the editor, or brings the open one to the front, at the sprite that one of `asker`'s forms shows.
void editSprite(DesignEditor& asker, const Address& address, QWidget& parent);

} // namespace warren
