// The menu in which species are ticked to be counted in the selected area, or in a farm's zone.
#pragma once

#include <QMenu>

namespace warren {

class AreaCounter;
class Document;
struct AreaCount;

class CountMenu : public QMenu {
    Q_OBJECT

public:
    CountMenu(Document& document, AreaCounter& counter, QWidget* parent);

    /// Whether it has anything to start or to stop.
    bool hasChoices() const;
    /// Those of the floor in view.
    void setZones(std::vector<std::string> zones) { zones_ = std::move(zones); }

private:
    void fill();
    void addCount(QMenu& menu, const QString& text, const AreaCount& count);
    void addSpecies(QMenu& menu, AreaCount place);

    Document& document_;
    AreaCounter& counter_;
    std::vector<std::string> zones_;
};

} // namespace warren
