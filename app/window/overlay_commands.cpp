// The menu of overlays. Those about a species or a creature follow the selection.
#include "app/window/features.h"
#include "widgets/map/map_view.h"
#include "widgets/map/tints.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace warren {
namespace {

enum class Shown { Nothing, Range, Kills, Sight, DigTimes, Habitat };

TintPtr tintFor(Shown shown, const QString& title, const Document& document)
{
    const Selection& selection = document.selection();
    const auto& known = document.design()->species;
    const Species* species = selection.species < known.size() ? &known[selection.species] : nullptr;
    const TintPtr needsSpecies = promptTint(title, MainWindow::tr("choose one in the list"));
    switch (shown) {
    case Shown::Range: return species ? rangeTint(*species, selection.species) : needsSpecies;
    case Shown::Kills: return killsTint();
    case Shown::Sight:
        return species && selection.creature != 0
                   ? sightTint(*document.design(), selection.species, selection.creature)
                   : promptTint(title, MainWindow::tr("click one on the map"));
    case Shown::DigTimes: return digTimeTint();
    case Shown::Habitat: return species ? habitatTint(*species, selection.species) : needsSpecies;
    case Shown::Nothing: break;
    }
    return {};
}

class OverlayChoice : public QActionGroup {
public:
    explicit OverlayChoice(MainWindow& window) : QActionGroup(&window), window_(window), map_(window.map())
    {
        connect(this, &QActionGroup::triggered, this, &OverlayChoice::show);
        connect(&window.document(), &Document::designChanged, this, &OverlayChoice::followDesign);
        connect(&window.document(), &Document::selectionChanged, this, [this] {
            if (shown_)
                show();
        });
        connect(&map_, &MapView::tintChanged, this, [this] {
            if (map_.tint() == shown_)
                return;
            // Another feature has taken the map's tint.
            QAction* same = map_.tint() ? numberNamed(map_.tint()->title) : nullptr;
            shown_ = same ? map_.tint() : nullptr;
            (same ? same : actions().front())->setChecked(true);
        });
    }

    /// Lists the design's numbers, and shows the scenario's overlay when that has changed.
    void followDesign()
    {
        const Design& design = *window_.document().design();
        const QString chosen = checkedAction()->data().toString();
        if (std::exchange(listed_, overlaysOf(design)) != overlaysOf(design))
            listNumbers();
        const bool isNew = std::exchange(usual_, design.scenario.overlay) != design.scenario.overlay;
        if (isNew || !chosen.isEmpty()) {
            QAction* wanted = numberNamed(isNew ? QString::fromStdString(usual_) : chosen);
            if (wanted || !chosen.isEmpty())
                (wanted ? wanted : actions().front())->trigger();
        } else if (shown_) {
            show();
        }
    }

private:
    QAction* numberNamed(const QString& name) const
    {
        const auto found = std::ranges::find(numbers_, QVariant(name), &QAction::data);
        return found == numbers_.end() ? nullptr : *found;
    }

    void listNumbers()
    {
        qDeleteAll(std::exchange(numbers_, {}));
        for (const std::string& name : listed_) {
            QAction* action = numbers_.emplace_back(addAction(plainEntry(textOf(name))));
            action->setObjectName(textOf(name) + "Overlay");
            action->setToolTip(plainTip(MainWindow::tr("Colour the level by %1.").arg(textOf(name))));
            action->setData(textOf(name));
            action->setCheckable(true);
            window_.addToMenu(Menu::ViewOverlays, action);
        }
    }

    void show()
    {
        const QAction& action = *checkedAction();
        const Document& document = map_.document();
        shown_ = action.data().isValid()
                     ? numberTint(*document.design(), action.data().toString().toStdString())
                     : tintFor(static_cast<Shown>(actions().indexOf(&action)), action.iconText(), document);
        map_.setTint(shown_);
    }

    MainWindow& window_;
    MapView& map_;
    TintPtr shown_;
    std::vector<std::string> listed_;
    std::vector<QAction*> numbers_; // One for each of those.
    std::string usual_;
};

} // namespace

void addOverlays(MainWindow& window)
{
    auto* choice = new OverlayChoice(window);
    const auto add = [&](const QString& name, const QString& text, const QString& tip) {
        const auto key = static_cast<Qt::Key>(Qt::Key_0 + choice->actions().size());
        choice->addAction(window.addCommand(Menu::ViewOverlays, name, text, tip, Qt::ALT | key, {}))
            ->setCheckable(true);
    };
    add("noOverlay", MainWindow::tr("&None"), MainWindow::tr("Show the level as it is."));
    add("rangeOverlay", MainWindow::tr("Where a species &lives"),
        MainWindow::tr("How thickly the selected species stands."));
    add("killsOverlay", MainWindow::tr("Where &kills happen"),
        MainWindow::tr("How many creatures have been eaten on each cell."));
    add("sightOverlay", MainWindow::tr("What a creature &sees"),
        MainWindow::tr("The cells in the selected creature's line of sight."));
    add("dugOverlay", MainWindow::tr("When each cell was &dug"),
        MainWindow::tr("The order in which the level was made."));
    add("habitatOverlay", MainWindow::tr("Where a plant could &grow"),
        MainWindow::tr("The cells that suit the selected species."));
    choice->actions().front()->setChecked(true);
    choice->followDesign();

    auto* button = new QToolButton;
    button->setAccessibleName(MainWindow::tr("Overlay"));
    button->setToolTip(MainWindow::tr("<b>Overlay</b><br>Colour the level by what happens on it."));
    button->setIcon(icon("overlays"));
    button->setMenu(qobject_cast<QMenu*>(choice->actions().front()->associatedObjects().front()));
    button->setPopupMode(QToolButton::InstantPopup);
    window.runBar().addWidget(button);
    window.runBar().addSeparator();
}

} // namespace warren
