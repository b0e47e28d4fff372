#include "widgets/panels/new_floor_dialog.h"

#include "core/design/design_files.h"
#include "core/design/floor_edits.h"
#include "core/design/library.h"
#include "core/yaml/reading.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int kFloorRole = Qt::UserRole;
constexpr int kFloorAboutRole = Qt::UserRole + 1;
constexpr Tick kUsualStairsTick = 3000;

} // namespace

NewFloorDialog::NewFloorDialog(const Design& design, QWidget* parent)
    : QDialog(parent), choices_(new QListWidget), stairs_(new QComboBox), tick_(new QSpinBox)
{
    setWindowTitle(tr("Add Floor %1").arg(design.scenario.floorCount() + 1));
    setAttribute(Qt::WA_DeleteOnClose);
    choices_->setObjectName("floorChoices");
    choices_->setAccessibleName(tr("It starts as"));
    stairs_->setObjectName("stairsWhen");
    stairs_->setAccessibleName(tr("Stairs"));
    stairs_->addItems(
        {tr("Make stairs once the digging has stopped"), tr("Make stairs at a tick"), tr("Make no stairs")});
    tick_->setObjectName("stairsTick");
    tick_->setAccessibleName(tr("Tick"));
    tick_->setRange(0, kMaxTick);
    tick_->setValue(kUsualStairsTick);
    tick_->setEnabled(false);
    QLabel* about = plainLabel();
    about->setAlignment(Qt::AlignTop);
    about->setFixedHeight(4 * fontMetrics().height());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Add and Restart"));

    auto* column = new QVBoxLayout(this);
    column->addWidget(choices_, 1);
    column->addWidget(about);
    auto* when = new QHBoxLayout;
    column->addLayout(when);
    when->addWidget(stairs_, 1);
    when->addWidget(tick_);
    if (design.scenario.floorCount() > 1 && joinsAllFloors(design.scenario)) {
        stairs_->setCurrentIndex(Never);
        stairs_->hide();
        tick_->hide();
        when->addWidget(plainLabel(tr("The dungeon's stairs will lead to it too.")));
    }
    column->addWidget(plainLabel(tr("The run starts again from tick 0. Undo brings the present one back.")));
    column->addWidget(buttons);

    connect(choices_, &QListWidget::currentItemChanged, about, [about](const QListWidgetItem* item) {
        about->setText(item ? item->data(kFloorAboutRole).toString() : QString());
    });
    connect(choices_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(stairs_, &QComboBox::currentIndexChanged, tick_,
            [this](int index) { tick_->setEnabled(index == AtTick); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    listChoices(design.scenario.size);
    resize(460, 480);
}

void NewFloorDialog::listChoices(Size size)
{
    const auto add = [this](const QString& text, const std::string& what, const QString& about) {
        auto* item = new QListWidgetItem(text, choices_);
        item->setData(kFloorRole, textOf(what));
        item->setData(kFloorAboutRole, about);
        return item;
    };
    add(tr("Solid rock"), "rock", tr("Nothing is dug yet. Paint it, or place diggers on it."));
    add(tr("Open floor"), "open", tr("One empty hall from edge to edge."));
    for (const Source& source : shippedSources(Source::Kind::Floor)) {
        const Node root = parseYaml(source.text, source.path);
        // Only the first floor can be a farm.
        if (root.find("floors") || root.find("farm") ||
            std::ranges::count(root["include"].each(), "farming", &Node::text) > 0)
            continue;
        QListWidgetItem* item = add(textOf(source.name), source.name, textOf(aboutOf(source)));
        const std::string& level = root["level"].text;
        if (level.empty() || level == "rock" || level == "open")
            continue;
        if (const Size drawn = openDesign(source.name)->scenario.size; drawn != size) {
            item->setText(
                tr("%1 (drawn, so only at %2×%3)").arg(item->text()).arg(drawn.width).arg(drawn.height));
            item->setFlags(Qt::NoItemFlags);
        }
    }
    choices_->setCurrentRow(0);
}

FloorOrder NewFloorDialog::addTo(Draft& draft, const Design& design) const
{
    FloorOrder order =
        addFloor(draft, design, choices_->currentItem()->data(kFloorRole).toString().toStdString());
    // The first stairs serve all the floors to come. Later ones leave alone the floors that have their own.
    const int above = design.scenario.floorCount() - 1;
    if (stairs_->currentIndex() != Never)
        addStairs(draft, above == 0 ? std::nullopt : std::optional(above),
                  stairs_->currentIndex() == AtTick ? std::optional(tick_->value()) : std::nullopt);
    return order;
}

} // namespace warren
