// The seed, the dice and the size. Each starts the run again, as a step that can be undone.
#include "app/window/features.h"
#include "core/design/floor_edits.h"
#include "widgets/editors/restart.h"
#include "widgets/farm/keeper_tool.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/icons.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QToolBar>

namespace warren {
namespace {

constexpr int kDiceSides = 99'999; // Few enough digits to remember.

QString sizeText(Size size)
{
    return QString("%1×%2").arg(size.width).arg(size.height);
}

void addCaption(QToolBar& bar, const QString& text, QWidget* field)
{
    auto* label = new QLabel(text);
    label->setContentsMargins(6, 0, 4, 0);
    field->setAccessibleName(text);
    bar.addWidget(label);
    bar.addWidget(field);
}

void addSeed(MainWindow& window)
{
    Document& document = window.document();
    auto* field = new QLineEdit;
    field->setObjectName("seed");
    field->setToolTip(MainWindow::tr(
        "The same seed gives the same run. Type another and press Enter to start again with it."));
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("0000000") + 12);
    addCaption(window.runBar(), MainWindow::tr("Seed"), field);

    const auto show = [&document, field] {
        field->setText(QString::number(document.design()->scenario.seed));
    };
    show();
    QObject::connect(&document, &Document::designChanged, field, show);
    QObject::connect(field, &QLineEdit::returnPressed, &window, [&window, &document, field] {
        bool isNumber = false;
        const std::uint64_t seed = field->text().trimmed().toULongLong(&isNumber);
        if (!isNumber)
            window.showError(
                MainWindow::tr("A seed is a whole number, 0 or more, not “%1”.").arg(field->text()));
        else if (seed != document.design()->scenario.seed)
            restartWithSeed(window.document(), &window, seed);
        window.map().setFocus();
    });
    QObject::connect(field, &QLineEdit::editingFinished, field, show);

    QAction* dice = window.addCommand(
        Menu::RunRestart, "dice", MainWindow::tr("&New Seed"),
        MainWindow::tr("Start again with a random seed."), Qt::CTRL | Qt::Key_D, [&window] {
            restartWithSeed(window.document(), &window, 1 + QRandomGenerator::global()->bounded(kDiceSides));
        });
    dice->setIcon(icon("dice"));
    window.runBar().addAction(dice);
}

void restartWithSize(MainWindow& window, const QString& text)
{
    static const QRegularExpression form(R"(^\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const Size size{match.captured(1).toInt(), match.captured(2).toInt()};
    if (std::min(size.width, size.height) < kMinSide || std::max(size.width, size.height) > kMaxSide)
        window.showError(
            MainWindow::tr("A size is a width and a height from %1 to %2, such as 128x96, not “%3”.")
                .arg(kMinSide)
                .arg(kMaxSide)
                .arg(text));
    else if (size != window.document().design()->scenario.size)
        restartRevised(window.document(), &window, MainWindow::tr("Restart at %1").arg(sizeText(size)),
                       [size](Draft& draft) { draft.settings.size = size; });
}

void addSize(MainWindow& window)
{
    Document& document = window.document();
    auto* box = new QComboBox;
    box->setObjectName("size");
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    for (const Size size :
         {Size{48, 48}, {80, 25}, {128, 96}, {256, 256}, {512, 512}, {1024, 1024}, {2048, 2048}})
        box->addItem(sizeText(size));
    addCaption(window.runBar(), MainWindow::tr("Size"), box);

    const auto show = [&document, box] {
        const Scenario& scenario = document.design()->scenario;
        box->setCurrentIndex(box->findText(sizeText(scenario.size)));
        box->setEditText(sizeText(scenario.size));
        box->setEnabled(!hasDrawnLevel(scenario));
        box->setToolTip(box->isEnabled()
                            ? MainWindow::tr("Choose or type a size in cells to start again at it.")
                            : MainWindow::tr("The size is that of the level that the scenario starts from."));
    };
    const auto apply = [&window, box, show] {
        restartWithSize(window, box->currentText());
        show();
        window.map().setFocus();
    };
    show();
    QObject::connect(&document, &Document::designChanged, box, show);
    QObject::connect(box, &QComboBox::activated, &window, apply);
    QObject::connect(box->lineEdit(), &QLineEdit::returnPressed, &window, apply);
    QObject::connect(box->lineEdit(), &QLineEdit::editingFinished, box, show);
}

} // namespace

void addRestartControls(MainWindow& window)
{
    const qsizetype others = window.runBar().actions().size();
    window.runBar().addSeparator();
    addSeed(window);
    addSize(window);
    // A slip on one of them would end a game.
    QObject::connect(&window.map(), &MapView::toolChanged, &window,
                     [&window, controls = window.runBar().actions().mid(others)] {
                         for (QAction* control : controls)
                             control->setVisible(!isInPlayMode(window.map()));
                     });
    window.runBar().addSeparator();
}

} // namespace warren
