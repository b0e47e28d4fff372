// The scenario as a form: its level, its species, who starts where, its events and its markers. In a
// dungeon, also those of the floor in view.
#pragma once

#include "core/design/draft.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace warren {

class DesignEditor;
class Document;

class ScenarioForm : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioForm(Document& document, QWidget* parent = nullptr);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    /// What only a fresh run can take in.
    struct Ground {
        Start start = Start::Rock;
        Size size;
        std::optional<std::uint64_t> seed; // Nothing while what is typed is not one.
        int floor = 0;                     // Whose start it is.

        bool operator==(const Ground&) const = default;
    };

    QWidget* makeGround();
    QWidget* makeMarkers();
    bool isDungeon() const;
    void refresh();
    Ground typedGround() const;
    void enableGround();
    void restartWithGround();
    void restartFromPresentLevel();

    Document& document_;
    DesignEditor* editor_;
    Ground ground_; // The design's.
    QLabel* levelCaption_;
    QComboBox* level_;
    QSpinBox* width_;
    QSpinBox* height_;
    QLineEdit* seed_;
    QPushButton* restart_;
    QListWidget* markers_;
};

} // namespace warren
