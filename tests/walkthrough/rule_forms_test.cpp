// The species editor's forms, rule list and set of species.
#include "core/files/design_files.h"
#include "core/files/yaml_writing.h"
#include "tests/support/test.h"
#include "tests/support/worlds.h"
#include "tests/walkthrough/forms.h"
#include "widgets/editors/species/field.h"
#include "widgets/editors/species/rule_list.h"

#include <QSlider>

using namespace warren;
using namespace warren::test;

namespace {

const std::string kPen =
    "size: 16x16\nlevel: open\nstart: [{release: imp, count: 20}]\nspecies:\n"
    "  - {name: imp, traits: {zeal: {value: 0.5, min: 0, max: 1}}, rules: ["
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

void openRule(Driver& driver, int row)
{
    showEditorTab(driver, "Rules");
    auto& rules = driver.find<RuleList>();
    QTest::mouseClick(rules.viewport(), Qt::LeftButton, {}, rules.visualItemRect(rules.item(row)).center());
    QTest::keyClick(&rules, Qt::Key_Return);
    driver.settle();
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

    void everyWordCanBeChosen()
    {
        Driver driver(designFrom(kPen));
        openRule(driver, 1);
        for (const auto& [type, key] :
             {std::pair{Type::Target, "target"}, {Type::Tests, "if"}, {Type::Actions, "do"}}) {
            QWidget& field = shownPart(driver.window(), key + QString("Field"));
            for (const Form& word : wordsOf(type)) {
                if (word.op == Op::Gauge || word.op == Op::Chore) // These need a farm.
                    continue;
                const QList<QWidget*> cards =
                    field.findChildren<QWidget*>("card", Qt::FindDirectChildrenOnly);
                QWidget* button = cards.empty()
                                      ? &shownPart(field, "add")
                                      : cards.back()->findChild<QWidget*>("word", Qt::FindDirectChildrenOnly);
                pickFromMenu(driver, *button, captionOf(word.name()));
                const Rule& rule = impIn(driver).rules[1];
                QCOMPARE(type == Type::Target ? rule.target.value_or(Clause{}).op
                                              : (type == Type::Tests ? rule.tests : rule.actions).at(0).op,
                         word.op);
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
        dragWithin(driver, driver.find<QWidget>("spriteCanvas"), {10, 10}, {90, 10});
        QCOMPARE(std::ranges::count(impIn(driver).look.sprite.value_or(Sprite{}), Ink::Colour), 5);
        driver.choose("undo");
        driver.choose("undo");
        QCOMPARE(driver.document().design()->sources, before);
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
        QCOMPARE(driver.document().design()->order, std::vector<SpeciesId>{0});
    }
};

WARREN_TEST(RuleFormsTest)
#include "rule_forms_test.moc"
