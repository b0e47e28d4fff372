// What the selected creature, plant or cell is, and what it is doing.
#pragma once

#include "core/language/design.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;
class QProgressBar;
class QToolButton;

namespace warren {

class Document;
class ExplanationLabel;
struct Inspection;

class Inspector : public QScrollArea {
    Q_OBJECT

public:
    /// `follow` is the action that keeps the camera on the creature.
    Inspector(Document& document, QAction* follow, QWidget* parent = nullptr);

    /// Everything in view, a line for each fact.
    QString text() const;

    QSize sizeHint() const override { return {290, 300}; }

signals:
    /// The user has asked for a creature, which may be out of view.
    void found(warren::Point cell);

private:
    void present(const Inspection& inspection);
    void selectNext();

    Document& document_;
    QLabel* portrait_;
    QLabel* title_;
    QLabel* about_;
    QLabel* question_;
    ExplanationLabel* answer_;
    QProgressBar* energy_;
    QToolButton* follow_;
    QToolButton* next_;
    QFormLayout* facts_;
    std::pair<DesignPtr, SpeciesId> portrayed_;
};

} // namespace warren
