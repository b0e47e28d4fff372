// What shows a designer the effect of a rule: the preview, the highlight on the map, and "Why not?".
#include "app/window/features.h"
#include "core/language/word.h"
#include "widgets/editors/aids/preview.h"
#include "widgets/editors/aids/rule_highlight.h"
#include "widgets/editors/aids/why_not.h"
#include "widgets/editors/restart.h"
#include "widgets/map/map_view.h"

#include <QDockWidget>

namespace warren {
namespace {

bool isDiggingRuleSelected(const Document& document)
{
    const Selection& selection = document.selection();
    const std::vector<Species>& species = document.design()->species;
    return selection.species < species.size() && selection.rule >= 0 &&
           selection.rule < std::ssize(species[selection.species].rules) &&
           (writesOf(species[selection.species].rules[selection.rule]) & Access::Terrain) != 0;
}

/// Below the map, these stay in view together with the rule that is being edited.
void addBelowMap(MainWindow& window, const QString& name, const QString& title, QWidget* panel)
{
    QDockWidget* dock = window.addDock(name, title, panel, Qt::BottomDockWidgetArea);
    dock->setFeatures(dock->features() | QDockWidget::DockWidgetVerticalTitleBar);
    QObject::connect(dock, &QDockWidget::visibilityChanged, &window.map(), qOverload<>(&QWidget::update));
}

void addPreview(MainWindow& window)
{
    Document& document = window.document();
    auto* preview = new Preview(document);
    addBelowMap(window, "preview", MainWindow::tr("Preview"), preview);
    QObject::connect(preview, &Preview::seedChosen, &window,
                     [&window](quint64 seed) { restartWithSeed(window.document(), &window, seed); });

    // It comes forward once, when a digging rule is first edited. After that its place is the user's choice.
    auto* once = new QObject(preview);
    QObject::connect(&document, &Document::designChanged, once, [&window, once] {
        if (!isDiggingRuleSelected(window.document()))
            return;
        window.showDock("preview");
        window.document().disconnect(once);
    });
}

} // namespace

void addDiggerAids(MainWindow& window)
{
    addPreview(window);

    auto* whyNot = new WhyNot(window.document());
    addBelowMap(window, "whyNot", MainWindow::tr("Why not?"), whyNot);
    window.map().addOverlay(whyNot->overlay());
    QObject::connect(whyNot, &WhyNot::overlayChanged, &window.map(), qOverload<>(&QWidget::update));

    auto* highlight = new RuleHighlight(window.map());
    window.addOption(Menu::ViewLook, "highlightRule", MainWindow::tr("Highlight the Selected &Rule"),
                     MainWindow::tr("Colour the cells on which the selected rule matches now."), true,
                     [highlight](bool on) { highlight->setEnabled(on); });
}

} // namespace warren
