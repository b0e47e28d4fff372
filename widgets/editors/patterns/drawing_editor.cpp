#include "widgets/editors/patterns/drawing_editor.h"

#include "core/design/library.h"
#include "widgets/editors/forms/scenery_dialog.h"
#include "widgets/panels/plain_text.h"

#include <QListWidget>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int kPenPitch = 30;

} // namespace

DrawingEditor::DrawingEditor(DesignEditor& editor, const Key& key)
    : editor_(editor), key_(key.name), ofVault_(&key == &vaultForm()["map"]),
      grid_(new DrawingGrid(ofVault_)), palette_(new QListWidget), penName_(new QLabel)
{
    palette_->setObjectName("pens");
    palette_->setAccessibleName(tr("What to paint with"));
    palette_->setViewMode(QListView::IconMode);
    palette_->setMovement(QListView::Static);
    palette_->setResizeMode(QListView::Adjust);
    palette_->setIconSize({24, 24});
    palette_->setFrameShape(QFrame::NoFrame);
    palette_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    palette_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    palette_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    palette_->viewport()->setAutoFillBackground(false);
    penName_->setTextFormat(Qt::PlainText);
    penName_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* more =
        captionedButton("addTerrain", "form-add", tr("Terrain"), tr("Add a terrain to the palette."));
    giveMenu(more, [this](QMenu& menu) { offerTerrains(menu); });

    auto* line = new QHBoxLayout;
    line->addWidget(penName_, 1);
    line->addWidget(more);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(palette_);
    layout->addLayout(line);
    layout->addWidget(grid_);
    setFocusProxy(grid_);

    connect(palette_, &QListWidget::currentRowChanged, this, &DrawingEditor::takePen);
    connect(grid_, &DrawingGrid::painted, this, &DrawingEditor::write);
}

void DrawingEditor::display(const Node& /*value*/, const Address& address)
{
    address_ = address.parent();
    refresh();
}

void DrawingEditor::refresh()
{
    const Node& holder = editor_.written()[address_];
    const std::vector<DrawingPen> before =
        std::exchange(pens_, pensFor(editor_.design(), holder["legend"], ofVault_));
    grid_->setDrawing(drawingOf(holder[key_]), pens_);

    // A pen that has just been added is the one that is wanted.
    const auto isNew = [&](const DrawingPen& pen) {
        return std::ranges::count(before, pen.sign, &DrawingPen::sign) == 0;
    };
    const char held = palette_->currentRow() < 0 ? '.' : before[palette_->currentRow()].sign;
    auto pen = pens_.size() == before.size() + 1 ? std::ranges::find_if(pens_, isNew)
                                                 : std::ranges::find(pens_, held, &DrawingPen::sign);
    if (pen == pens_.end())
        pen = std::ranges::find(pens_, '.', &DrawingPen::sign);
    {
        const QSignalBlocker quiet(palette_);
        palette_->clear();
        for (const DrawingPen& one : pens_) {
            auto* item = new QListWidgetItem(one.icon, {}, palette_);
            item->setData(Qt::DisplayRole, {});
            item->setData(Qt::AccessibleTextRole, one.name);
            item->setToolTip(plainTip(one.name));
            item->setSizeHint({kPenPitch, kPenPitch});
        }
    }
    palette_->setCurrentRow(static_cast<int>(pen - pens_.begin()));
    fitPalette();
}

void DrawingEditor::resizeEvent(QResizeEvent* /*event*/)
{
    fitPalette();
}

void DrawingEditor::fitPalette()
{
    const int columns = std::max(1, (width() - 2) / kPenPitch);
    palette_->setFixedHeight((palette_->count() + columns - 1) / columns * kPenPitch + 2);
}

void DrawingEditor::takePen(int row)
{
    if (row < 0)
        return;
    grid_->setPen(pens_[row].sign);
    penName_->setText(tr("Paints: %1").arg(pens_[row].name));
}

void DrawingEditor::offerTerrains(QMenu& menu)
{
    for (const Source& source : shippedSources(Source::Kind::Terrain)) {
        const auto add = [this, &source] {
            editor_.edit(tr("Add %1").arg(textOf(source.name)), [&](Draft& draft) {
                draft.append(Address{} / "terrains", Node::scalar(source.name));
            });
        };
        if (!editor_.design().surfaceNamed(source.name))
            menu.addAction(textOf(source.name), this, add)->setToolTip(plainTip(textOf(aboutOf(source))));
    }
    menu.addSeparator();
    menu.addAction(tr("New Terrain…"), this, [this] { editNewTerrain(editor_, this); });
}

void DrawingEditor::write()
{
    if (!editor_.edit(tr("Paint a picture"), [&](Draft& draft) {
            draft.set(address_, withDrawing(draft[address_], key_, grid_->drawing(), pens_));
        }))
        refresh();
}

} // namespace warren
