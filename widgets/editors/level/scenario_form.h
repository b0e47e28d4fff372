// The scenario as a form: its level, its species, who starts where, its events and its markers.
#pragma once

#include "core/design/draft.h"

#include <QWidget>

class QComboBox;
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

        bool operator==(const Ground&) const = default;
    };

    QWidget* makeGround();
    QWidget* makeMarkers();
    void refresh();
    Ground typedGround() const;
    void enableGround();
    void restartWithGround();
    void restartFromPresentLevel();

    Document& document_;
    DesignEditor* editor_;
    Ground ground_; // The design's.
    QComboBox* level_;
    QSpinBox* width_;
    QSpinBox* height_;
    QLineEdit* seed_;
    QPushButton* restart_;
    QListWidget* markers_;
};

} // namespace warren
