// Some keys of a scenario as forms, wherever they are written: in the floor in view, in the scenario, and in
// the parts of each.
#pragma once

#include "core/design/draft.h"

#include <QWidget>

class QGroupBox;
class QLabel;
class QVBoxLayout;

namespace warren {

class DesignEditor;
class FormView;

class ScenarioKeys : public QWidget {
    Q_OBJECT

public:
    struct Where {
        bool scenario = true;
        bool parts = true; // Those that have the first key.
    };

    ScenarioKeys(DesignEditor& editor, std::vector<std::string_view> keys, Where where);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Section {
        Address address;
        QString title;
    };
    struct Boxes {
        QVBoxLayout* layout = nullptr;
        std::vector<std::pair<QGroupBox*, FormView*>> shown;
    };

    void refresh();
    std::vector<Section> partsOf(const Address& owner) const;
    QString titleOfFloor() const;
    void fill(Boxes& boxes, const std::vector<Section>& sections);

    DesignEditor& editor_;
    std::vector<std::string_view> keys_;
    Where where_;
    Boxes ofFloor_;
    QLabel* heading_;
    Boxes ofParts_;
};

} // namespace warren
