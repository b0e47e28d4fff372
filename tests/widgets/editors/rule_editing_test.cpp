// Finding a word, painting a pattern and starting from an empty species.
#include "core/design/design_files.h"
#include "core/design/templates.h"
#include "core/yaml/writing.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/forms/suggestions.h"
#include "widgets/editors/forms/word_picker.h"
#include "widgets/editors/patterns/pattern_grid.h"

#include <QApplication>
#include <QToolButton>
#include <QTreeWidget>
#include <QUndoStack>

#include <set>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kImpAndWeed = R"(
size: 16x16
level: open
species:
  - name: imp
    rules:
      - {do: wait}
      - {target: {neighbour: imp}, do: wait}
      - {target: {neighbour: free}, do: wait}
  - {name: weed, kind: plant, rules: [{do: wait}, {target: {neighbour: imp}, do: wait}]}
)";

/// The form of a species' first rule, in a window of its own.
struct OpenRule {
    explicit OpenRule(const DesignPtr& design, const std::string& species = "imp")
        : document(design, {.threads = 1}), editor(document, nullptr)
    {
        editor.setSpecies(design->speciesNamed(species));
        form = std::make_unique<FormView>(editor, ruleForm(), rule(0));
        form->show();
        QApplication::processEvents();
    }

    Address own(const std::string& key) const
    {
        return editor.written().species(editor.species()->name) / key;
    }
    Address rule(int index) const { return own("rules") / index; }
    std::string yamlOf(const std::string& key) const { return flowYaml(editor.written()[rule(0) / key]); }

    /// The names of those that can be added now.
    QStringList offered(Type type, const Address& list) const
    {
        QStringList names;
        for (const WordOffer& offer : wordOffersFor(editor, type, list))
            if (offer.lack.isEmpty())
                names << QString::fromUtf8(offer.word->name());
        return names;
    }

    QTreeWidget& search(const std::string& key, const QString& text)
    {
        QTest::mouseClick(form->field(key)->focusProxy(), Qt::LeftButton);
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), text);
        return *QApplication::activePopupWidget()->findChild<QTreeWidget*>();
    }

    void press(Qt::Key key)
    {
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClick((popup ? popup : &*form)->focusWidget(), key);
    }

    PatternGrid& grid() { return *form->findChild<PatternGrid*>(); }

    void drag(const QString& pen, Offset from, Offset to)
    {
        form->findChild<QToolButton*>(pen)->click();
        const QPointF end = grid().pixelsOf(to).center();
        QTest::mousePress(&grid(), Qt::LeftButton, {}, grid().pixelsOf(from).center().toPoint());
        QMouseEvent move(QEvent::MouseMove, end, grid().mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&grid(), &move);
        QTest::mouseRelease(&grid(), Qt::LeftButton, {}, end.toPoint());
        QApplication::processEvents();
    }

    Document document;
    DesignEditor editor;
    std::unique_ptr<FormView> form;
};

} // namespace

class RuleEditingTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatMakesSenseIsOffered()
    {
        const OpenRule imp(designFrom(kImpAndWeed));
        const OpenRule weed(designFrom(kImpAndWeed), "weed");
        QCOMPARE(weed.offered(Type::Tests, weed.own("habitat")),
                 QStringList({"is", "count", "pattern", "value", "not", "any"}));
        QCOMPARE(weed.offered(Type::Tests, weed.own("habitat") / 0 / "not"),
                 weed.offered(Type::Tests, weed.own("habitat")));
        QCOMPARE(weed.offered(Type::Actions, weed.rule(1) / "do"),
                 QStringList(
                     {"move", "dig", "fill", "door", "lay", "draw", "put", "become", "die", "mark", "wait"}));

        QVERIFY(!imp.offered(Type::Actions, imp.rule(0) / "do").contains("approach"));
        QVERIFY(imp.offered(Type::Actions, imp.rule(1) / "do").contains("approach"));
        QVERIFY(imp.offered(Type::Tests, imp.rule(1) / "where").contains("energy"));
        QVERIFY(!imp.offered(Type::Tests, imp.rule(2) / "where").contains("energy"));
        QVERIFY(weed.offered(Type::Tests, weed.rule(1) / "where").contains("energy"));
        QVERIFY(!weed.offered(Type::Tests, weed.rule(1) / "if").contains("energy"));
        QVERIFY(imp.form->field("where")->isHidden());
    }

    void onlyFarmhandsAreOfferedTheFarm()
    {
        for (const std::string species : {"farmhand", "keeper"}) {
            OpenRule open(openDesign("first-harvest"), "farmhand");
            open.form.reset();
            open.editor.setSpecies(open.editor.design().speciesNamed(species));
            QCOMPARE(open.offered(Type::Actions, open.rule(0) / "do").contains("drop"),
                     species == "farmhand");
            QCOMPARE(open.offered(Type::Tests, open.rule(0) / "if").contains("stock"), species == "farmhand");
        }
    }

    void whatIsOfferedIsAcceptedAndHasALineOfHelp()
    {
        for (const char* species : {"imp", "weed"}) {
            const OpenRule open(designFrom(kImpAndWeed), species);
            for (const auto& [type, list] : {std::pair{Type::Tests, open.own("habitat")},
                                             {Type::Tests, open.rule(0) / "if"},
                                             {Type::Tests, open.rule(1) / "where"},
                                             {Type::Actions, open.rule(0) / "do"},
                                             {Type::Actions, open.rule(1) / "do"}}) {
                for (const WordOffer& offer : wordOffersFor(open.editor, type, list)) {
                    QVERIFY2(offer.help.size() <= 72 && offer.help.endsWith('.'), qPrintable(offer.help));
                    QVERIFY(!offer.group.isEmpty());
                    Draft draft = open.editor.written();
                    if (offer.lack.isEmpty())
                        draft.append(list, newItem(open.editor, *offer.word));
                    QVERIFY_THROWS_NO_EXCEPTION(draft.design());
                }
            }
        }
    }

    void aWordIsFoundAndFilledInByKeyboard()
    {
        OpenRule open(designFrom(kImpAndWeed));
        QCOMPARE(open.search("if", "hungry").topLevelItemCount(), 1);
        open.press(Qt::Key_Return);
        QTest::keyClicks(open.form->focusWidget(), "35");
        open.press(Qt::Key_Return);
        QCOMPARE(open.yamlOf("if"), "[{energy: {min: 35}}]");

        QCOMPARE(open.search("do", "put").currentItem()->text(0), "Put");
        open.press(Qt::Key_Down);
        open.press(Qt::Key_Return);
        QCOMPARE(open.yamlOf("do"), "put_down");

        // The arrows pass over headings.
        const QTreeWidget& list = open.search("do", "");
        QCOMPARE(list.topLevelItem(0)->text(0), "Moving");
        for (int step = 0; step < 3; ++step)
            open.press(Qt::Key_Down);
        QCOMPARE(list.currentItem()->text(0), "Dig");
        open.press(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());

        QCOMPARE(open.search("do", "flee").topLevelItem(0)->text(1), "Choose a target first.");
        open.press(Qt::Key_Return);
        open.press(Qt::Key_Escape);
        QCOMPARE(open.yamlOf("do"), "put_down");
    }

    void theGridHoldsStillWhileItIsPainted()
    {
        OpenRule open(designFrom(kImpAndWeed));
        const auto corner = [&] {
            return open.grid().pixelsOf({4, 4}).translated(open.grid().mapTo(&*open.form, QPoint()));
        };
        const QRectF before = corner();
        open.drag("wallSign", {1, 0}, {4, 0});
        QCOMPARE(open.grid().sketch().reach(), 4);
        QCOMPARE(corner(), before);

        open.grid().setZoomedOut(true);
        open.drag("wallSign", {6, 0}, {6, 0});
        QCOMPARE(open.grid().sketch().reach(), 6);
    }

    void marksAreDraggedOutAndAbout()
    {
        OpenRule open(designFrom(kImpAndWeed));
        open.drag("digAct", {1, -1}, {1, 1});
        QCOMPARE(open.yamlOf("do"), "[{dig: [1, -1]}, dig, {dig: [1, 1]}]");
        QCOMPARE(open.editor.written()[open.rule(0) / "pattern"].text, "%%%\n?@?\n");
        QCOMPARE(open.document.undoStack().count(), 1);
        open.drag("digAct", {1, 1}, {0, 1});
        QCOMPARE(open.yamlOf("do"), "[{dig: [1, -1]}, dig, {dig: right}]");
        open.drag("digAct", {1, -1}, {1, -1});
        open.drag("stepAct", {1, 0}, {1, 0});
        open.drag("stepAct", {1, 0}, {0, 1});
        QCOMPARE(open.yamlOf("do"), "[dig, {dig: right}, {move: right}]");
    }

    void anEmptySpeciesOutlivesItsFirstUpkeep()
    {
        Draft draft(*blankDesign("open"));
        const std::string name = addSpeciesFromTemplate(draft, "empty");
        introduceSpecies(draft, name);
        draft.set(draft.species(name) / "energy" / "upkeep", Node::scalar("1"));
        Simulation simulation(draft.design(), 1);
        run(simulation, 100);
        std::set<std::pair<int, int>> cells;
        for (const Creature& creature : creaturesOf(simulation, name))
            cells.emplace(creature.cell.x, creature.cell.y);
        QCOMPARE(cells.size(), 16U);
    }
};

WARREN_TEST(RuleEditingTest)
#include "rule_editing_test.moc"
