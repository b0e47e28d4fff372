// Paints a rule's pattern and marks the cells that it digs, fills, gives a door or steps to.
#pragma once

#include "core/files/draft.h"
#include "widgets/editors/digger/pattern_grid.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QCheckBox;

namespace warren {

class Document;

/// It writes `pattern`, `rotate`, `mirror` and a rule's `do`, and follows the document's design by itself.
class PatternEditor : public QWidget {
    Q_OBJECT

public:
    explicit PatternEditor(Document& document, QWidget* parent = nullptr);

    /// `holder` is a rule or a pattern test, and `species` is one that follows it.
    void showPattern(const Address& holder, SpeciesId species);

signals:
    void edited();

private:
    QWidget* addPen(QBoxLayout* layout, PatternGrid::Pen pen, const QString& name, const QString& text,
                    const QString& tip);
    QCheckBox* addFlag(QBoxLayout* layout, const std::string& key, const QString& text);
    QWidget* makeActPens();
    void listLegend();
    void refresh();
    void toggleAct(Op op, Offset cell);
    void write(const Node& holder, const QString& label);

    Document& document_;
    std::optional<Address> address_;
    SpeciesId species_ = kNoSpecies;
    Node holder_;
    Node legend_;
    std::vector<Trait> traits_;

    PatternGrid* grid_;
    VariantRow* variants_;
    QButtonGroup* pens_;
    QBoxLayout* legendPens_;
    QWidget* actPens_;
    QCheckBox* rotate_;
    QCheckBox* mirror_;
    QCheckBox* counts_;
};

} // namespace warren
