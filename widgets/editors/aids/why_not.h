// For the selected creature or plant, what keeps each of its rules from applying.
#pragma once

#include "core/design/draft.h"
#include "core/sim/why_not.h"
#include "widgets/map/tool.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace warren {

class Document;

class WhyNot : public QWidget {
    Q_OBJECT

public:
    explicit WhyNot(Document& document, QWidget* parent = nullptr);

    /// Marks the cell on which the selected rule's pattern fails, or its target, while this is visible.
    Overlay* overlay();

signals:
    void overlayChanged();

private:
    class CellMark;

    struct Findings {
        DesignPtr design;
        SpeciesId species = kNoSpecies;
        CreatureId creature = 0;
        Forecast forecast;
        int floor = 0;
    };

    static Findings investigate(Simulation& simulation, SpeciesId species, CreatureId id,
                                std::optional<Point> cell, Patience patience);
    void refresh();
    void list(Findings findings);
    QString reasonFor(int index, bool applies) const;
    void followSelection();

    Document& document_;
    QLabel* heading_;
    QListWidget* rules_;
    CellMark* mark_;
    Findings findings_;
    std::vector<Node> written_; // The species' rules, as their files have them.
};

} // namespace warren
