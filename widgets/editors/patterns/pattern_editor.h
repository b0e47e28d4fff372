// Paints a rule's pattern and marks the cells that it digs, fills, gives a door or steps to.
#pragma once

#include "widgets/editors/forms/value_editor.h"
#include "widgets/editors/patterns/pattern_grid.h"

#include <QToolButton>

class QBoxLayout;
class QButtonGroup;
class QCheckBox;

namespace warren {

/// The field of a rule's or a test's `pattern`. It also writes their `rotate` and `mirror`, and a rule's
/// `do`.
class PatternEditor : public ValueEditor {
    Q_OBJECT

public:
    explicit PatternEditor(DesignEditor& editor);

    void display(const Node& value, const Address& address) override;
    bool isWide() const override { return true; }

private:
    QToolButton* addPen(QBoxLayout* layout, PatternGrid::Pen pen, const QString& name, const QString& text,
                        const QString& tip, std::uint32_t color = 0);
    QCheckBox* addFlag(QBoxLayout* layout, const std::string& key, const QString& text);
    QWidget* makeActPens();
    void listLegend(const Sketch& sketch);
    void offerKinds(QMenu& menu);
    void addKind(Surface surface);
    void refresh(bool refits = false);
    void toggleActs(const std::vector<PatternGrid::Toggle>& toggles);
    void write(const Node& holder, const QString& label);

    DesignEditor& editor_;
    Address address_; // Of the rule or the test,
    Node holder_;     // and what is written there.
    Node legend_;
    std::map<char, std::uint32_t> colors_;

    PatternGrid* grid_;
    VariantRow* variants_;
    QButtonGroup* pens_;
    std::map<char, QToolButton*> signPens_;
    QBoxLayout* legendPens_;
    QToolButton* kinds_;
    QWidget* actPens_;
    QCheckBox* rotate_;
    QCheckBox* mirror_;
    QCheckBox* zoom_;
};

} // namespace warren
