// The row of choices that go with the level tools: what to paint, how wide, which species, which object.
#pragma once

#include "core/language/design.h"

#include <QToolBar>

class QActionGroup;
class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;
class QToolButton;

namespace warren {

class Document;

class ToolOptions : public QToolBar {
    Q_OBJECT

public:
    enum Part : unsigned {
        Brushes = 1,
        Width = 2,
        Outline = 4,
        Placed = 8,
        Removed = 16,
        Objects = 32,
        Amount = 64,
        Selected = 128,
        Flips = 256
    };

    explicit ToolOptions(Document& document, QWidget* parent = nullptr);

    /// With no hint, the row is hidden.
    void offer(unsigned parts, const QString& hint);
    /// For a command that goes with a part.
    void addButton(Part part, QAction* command);
    void setTerrainMenu(QMenu* menu);
    void chooseTerrain(const std::string& name);
    void listObjectTypes(const QStringList& types);

    /// What the chosen brush does to some cells: a Paint, or an Assignment to a field.
    Change painting(std::vector<Rect> areas = {}) const;
    QString paintingLabel() const;
    QColor brushColor() const;
    int brushWidth() const;
    bool outlines() const;
    /// kNoSpecies if the design has none.
    SpeciesId placed() const;
    int placedCount() const;
    /// kNoSpecies for everything.
    SpeciesId removed() const;
    QString objectType() const;

signals:
    void fieldChosen(const std::string& name);

private:
    Paint brush() const;
    const Field* field() const;
    void addBrushes();
    void listKinds();
    void listFields();
    void showParts();
    void addPart(Part part, const QString& label, QWidget* widget, const QString& name);
    void listDesign();
    void followSelection();

    Document& document_;
    std::vector<std::pair<Part, QAction*>> parts_;
    unsigned offered_ = 0;
    QActionGroup* brushes_;
    std::vector<QAction*> fieldBrushes_; // One for each field that a design can have.
    std::vector<QAction*> kindBrushes_;  // One for each kind of terrain, and any spare ones.
    std::vector<Surface> kinds_;
    QAction* afterKinds_ = nullptr;
    QToolButton* terrain_;
    QDoubleSpinBox* amount_;
    QSpinBox* width_;
    QCheckBox* outline_;
    QComboBox* placed_;
    QSpinBox* count_;
    QComboBox* removed_;
    QComboBox* type_;
    QLabel* hint_;
    QAction* hintPlace_ = nullptr;
};

} // namespace warren
