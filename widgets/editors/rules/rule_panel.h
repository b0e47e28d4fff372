// The rule list with its commands, and in its place the form of the rule that is being edited.
#pragma once

#include "widgets/editors/forms/design_editor.h"

#include <QStackedWidget>

#include <map>

class QMenu;

namespace warren {

class FormView;
class Refresher;
class RuleList;

class RulePanel : public QStackedWidget {
    Q_OBJECT

public:
    /// With a group's name, it shows only that part of the species' rules.
    explicit RulePanel(DesignEditor& editor, const std::string& group = {});

    /// Call it when the design or the editor's species has changed. The editor has to have a species.
    void refresh();

    /// Opens the form of one of the species' rules, or for -1 shows the list.
    void showRule(int rule);
    /// See RuleList.
    void showObstacles(const std::map<int, QString>& obstacles);

    /// Whether a rule's form is open and in view.
    bool isEditing() const;

    /// If set, the rules that Add offers, in place of the usual ones. Each has a name.
    std::function<std::vector<Node>()> templates;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeListPage();
    QWidget* makeFormPage();
    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& run);
    void offerRules(QMenu& menu);
    void insertRule(const QString& label,
                    const std::function<void(Draft&, const Address& list, int index)>& insert, bool opens);
    void addRule(const Node& rule);
    void selectCurrent();
    void showCurrent();
    void openForm();
    void closeForm();

    DesignEditor& editor_;
    RuleList* list_;
    Refresher* refresher_;
    SpeciesId species_ = kNoSpecies;
    QLabel* sentence_ = nullptr;
    QLabel* shared_ = nullptr;
    QLabel* firings_ = nullptr;
    FormView* ruleForm_ = nullptr;
    FormView* useForm_ = nullptr;
    QWidget* more_ = nullptr;
};

} // namespace warren
