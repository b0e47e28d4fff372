// The species editor's forms, rule list and set of species.
#include "core/design/design_files.h"
#include "core/language/word.h"
#include "core/yaml/writing.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/editors/forms/value_editor.h"
#include "widgets/editors/rules/rule_list.h"
#include "widgets/editors/sprites/sprite_canvas.h"
#include "widgets/panels/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QSlider>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kPen =
    "size: 16x16\nlevel: open\nstart: [{release: imp, count: 20}]\nspecies:\n"
    "  - {name: imp, traits: {zeal: {value: 0.5, min: 0, max: 1}}, memory: {load: 0}, states: {up: {}}, "
    "fields: {scent: {}}, rules: ["
    "{name: scratch, chance: $zeal, do: {dig: here}}, {name: rest, do: wait}, {name: late, do: move}]}\n";

const Species& impIn(Driver& driver)
{
    return driver.document().design()->species[0];
}

std::string ruleYaml(Driver& driver, int rule)
{
    const Draft draft(*driver.document().design());
    return flowYaml(draft[draft.rule(impIn(driver).rules.at(rule))]);
}

} // namespace

class RuleFormsTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleIsBuiltFromMenusAndFields()
    {
        Driver driver(designFrom(kPen));
        openRule(driver, 1);
        QWidget& tests = shownPart(driver.window(), "ifField");
        pickFromMenu(driver, shownPart(tests, "add"), "Count");
        fillIn(driver, tests, "count", "kin, wall");
        fillIn(driver, tests, "max", "$zeal * 4");
        pickFromMenu(driver, shownPart(tests, "more"), "Make It the Opposite");
        QWidget& actions = shownPart(driver.window(), "doField");
        pickFromMenu(driver, shownPart(actions, "add"), "Breed");
        pickFromMenu(driver, shownPart(actions, "more"), "More Settings");
        fillIn(driver, actions, "at", "2, -1");
        QCOMPARE(
            ruleYaml(driver, 1),
            "{name: rest, if: [{not: {count: [kin, wall], max: $zeal * 4}}], do: {breed: ~, at: [2, -1]}}");

        const DesignPtr before = driver.document().design();
        fillIn(driver, driver.window(), "chance", "1.5");
        QVERIFY(static_cast<QLabel&>(shownPart(driver.window(), "complaint")).text().contains("from 0 to 1"));
        QCOMPARE(driver.document().design(), before);
    }

    void theWindowsKeysWorkFromAField()
    {
        Driver driver(designFrom(kPen));
        openRule(driver, 1);
        fillIn(driver, driver.window(), "chance", "0.25");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(impIn(driver).rules[1].chance, kCertain);

        typeInto(*shownPart(driver.window(), "chanceField").findChild<QLineEdit*>(), "0.5");
        driver.press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(impIn(driver).rules[1].chance, kCertain / 2);
        QVERIFY(!driver.frame().differsFromFreshRun);
        driver.press(Qt::Key_Space);
        QVERIFY(driver.document().isPlaying());
    }

    void tabGoesDownTheFormAndEscapeLeavesIt()
    {
        Driver driver(designFrom(kPen));
        openRule(driver, 1);
        pickFromMenu(driver, shownPart(shownPart(driver.window(), "ifField"), "add"), "Count");
        shownPart(driver.window(), "backToRules").setFocus();
        const auto placeOf = [](const QWidget* part) {
            return QRect(part->mapToGlobal(QPoint()), part->size());
        };
        int stops = 0;
        for (; QApplication::focusWidget()->objectName() != "moreSettings" && stops < 40; ++stops) {
            const QWidget* before = QApplication::focusWidget();
            driver.press(Qt::Key_Tab);
            QVERIFY(placeOf(QApplication::focusWidget()).bottom() > placeOf(before).top());
        }
        QVERIFY(stops > 10 && stops < 40);
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.find<RuleList>().hasFocus());
    }

    void aClickOnTheMapLeavesTheRuleOpen()
    {
        Driver driver(
            designFrom("size: 9x9\nlevel: open\nspecies: [{name: imp, rules: [{do: move}]}, {name: elf},"
                       " {name: weed, kind: plant}]\n"
                       "start: [{release: weed, density: 1}, {release: elf, at: [1, 1]}]\n"));
        openRule(driver, 0);
        driver.click({1, 1});
        QCOMPARE(driver.document().selection().species, 1);
        QVERIFY(driver.find<QWidget>("backToRules").isVisible());
        driver.click({6, 6});
        QCOMPARE(driver.document().selection(), (Selection{.species = 0, .cell = Point{6, 6}, .rule = 0}));
        clickButton(driver.window(), "backToRules");
        driver.click({1, 1});
        QCOMPARE(driver.find<RuleList>().count(), 0);
    }

    void aFormFollowsTheTheme()
    {
        Driver driver(designFrom(kPen));
        openRule(driver, 0);
        const QScopeGuard back([] { applyTheme(Theme::System); });
        applyTheme(Theme::Dark);
        driver.settle();
        for (const QWidget* part : driver.find<QWidget>("speciesTabs").findChildren<QWidget*>())
            QVERIFY2(part->palette().windowText().color().lightness() > 127, part->metaObject()->className());
    }

    void everyWordCanBeChosen()
    {
        Driver driver(designFrom(kPen));
        openRule(driver, 1);
        for (const auto& [type, key] :
             {std::pair{Type::Target, "target"}, {Type::Tests, "if"}, {Type::Actions, "do"}}) {
            QWidget& field = shownPart(driver.window(), key + QString("Field"));
            for (const Word& word : wordsOf(type)) {
                // These need a farm, or floors.
                if ((word.reads & Access::Shared) != 0 || word.name() == "dig_down")
                    continue;
                const QList<QWidget*> cards =
                    field.findChildren<QWidget*>("card", Qt::FindDirectChildrenOnly);
                QWidget* button = cards.empty()
                                      ? &shownPart(field, "add")
                                      : cards.back()->findChild<QWidget*>("word", Qt::FindDirectChildrenOnly);
                pickFromMenu(driver, *button, captionOf(word.name()));
                const Rule& rule = impIn(driver).rules[1];
                QCOMPARE(type == Type::Target ? rule.target.value_or(Clause{}).word
                                              : (type == Type::Tests ? rule.tests : rule.actions).at(0).word,
                         &word);
            }
        }
    }

    void theListMarksIdleRulesAndSwitchesThemOff()
    {
        Driver driver(designFrom(kPen));
        showEditorTab(driver, "Rules");
        driver.playTo(50);
        auto& rules = driver.find<RuleList>();
        const auto warning = [&](int row) { return rules.item(row)->data(RuleList::Warning).toString(); };
        waitUntil([&] { return warning(2) == "never fires"; }, "the counts");
        QVERIFY(warning(0).endsWith("changes nothing"));
        QTest::mouseClick(rules.viewport(), Qt::LeftButton, {},
                          rules.visualItemRect(rules.item(1)).topLeft() + QPoint(10, 10));
        QVERIFY(impIn(driver).rules[1].disabled);
        driver.playTo(100);
        waitUntil([&] { return rules.item(2)->data(RuleList::Firings).toString().size() > 2; },
                  "the next rule to fire");
    }

    void aDragIsOneStepToUndo()
    {
        Driver driver(designFrom(kPen));
        const Sources before = driver.document().design()->sources;
        showEditorTab(driver, "Traits");
        QSlider& slider = *driver.find<QWidget>("zealTrait").findChild<QSlider*>();
        dragWithin(driver, slider, slider.rect().center(), {slider.width(), slider.height() / 2});
        QCOMPARE(impIn(driver).rules[0].chance, kCertain);
        showEditorTab(driver, "Look");
        clickButton(driver.window(), "drawSprite");
        auto& canvas = driver.find<SpriteCanvas>();
        dragWithin(driver, canvas, canvas.rectOf({0, 0}).center(), canvas.rectOf({4, 0}).center());
        QCOMPARE(std::ranges::count(impIn(driver).look.sprite.value_or(Sprite{}).frames[0], '#'), 5);
        canvas.window()->close();
        driver.choose("undo");
        driver.choose("undo");
        QCOMPARE(driver.document().design()->sources, before);
    }

    void aNewColourCallsForNoRestart()
    {
        Driver driver(designFrom(kPen));
        driver.playTo(5);
        showEditorTab(driver, "Look");
        fillIn(driver, driver.window(), "color", "#123456");
        QCOMPARE(impIn(driver).look.color, 0x123456U);
        QVERIFY(!driver.find<QWidget>("differsFromFreshRun").isVisible());
    }

    void aSetIsExportedAndImported()
    {
        Driver driver(designFrom(kPen));
        const QString path = driver.pathTo("imps.yaml");
        driver.choose("exportSet");
        driver.chooseFile(path);
        showEditorTab(driver, "Traits");
        fillIn(driver, driver.find<QWidget>("zealTrait"), "value", "0.1");
        driver.choose("importSpecies");
        driver.chooseFile(path);
        clickButton(driver.dialog(), "Import");
        driver.settle();
        QCOMPARE(driver.document().design()->roster.species, (std::vector<std::string>{"imp", "imp_2"}));
        QVERIFY(driver.frame().living[1] > 0);
        pickFromMenu(driver, driver.find<QWidget>("speciesCommands"), "Remove");
        QCOMPARE(driver.document().design()->listed, std::vector<SpeciesId>{0});
    }
};

WARREN_TEST(RuleFormsTest)
#include "rule_forms_test.moc"
