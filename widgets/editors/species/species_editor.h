// The panel in which the selected species is edited, and species are added to the design and removed.
#pragma once

#include "widgets/editors/forms/design_editor.h"

class QComboBox;
class QMenu;
class QTabWidget;

namespace warren {

class FormView;
class RulePanel;
class TraitPanel;
class YamlPanel;

class SpeciesEditor : public QWidget {
    Q_OBJECT

public:
    explicit SpeciesEditor(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {360, 480}; }

    /// Adds the ways to make a species from a template, or take one from the library.
    void offerNewSpecies(QMenu& menu);
    /// `add` returns the names of those that it has added. They get a starting population, here and now too.
    void addSpecies(const QString& label, const std::function<std::vector<std::string>(Draft&)>& add);

signals:
    /// It has something to show, and should be brought to the front.
    void wantsShowing();
    /// Plain text, about a species that has been added and is not on the map yet.
    void noticeGiven(const QString& text);
    void importRequested();
    void exportRequested();

protected:
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void offerCommands(QMenu& menu);
    void refresh();
    void listSpecies();
    void rename();

    Document& document_;
    DesignEditor editor_;
    QComboBox* species_;
    QTabWidget* tabs_;
    RulePanel* rules_;
    TraitPanel* traits_;
    FormView* numbers_;
    FormView* body_;
    FormView* look_;
    YamlPanel* yaml_;
    QLabel* empty_;
};

} // namespace warren
