#include "widgets/editors/level/colours_dialog.h"

#include "widgets/map/renderer.h"
#include "widgets/map/swatches.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace warren {
namespace {

constexpr int kSampleSide = 48;
constexpr int kMostColoursInView = 7;

/// The tile that has most of it.
QImage sampleOfColour(const OwnArt& art, const std::string& name)
{
    ChosenTile best;
    std::ptrdiff_t most = 0;
    for (const TerrainSet& set : art.tileset->sets) {
        const auto number = std::ranges::find(set.colours, name) - set.colours.begin() + 1;
        for (const auto& [id, colours] : set.tiles)
            if (const auto count = std::ranges::count(colours, number); count > most)
                std::tie(best.id, most) = std::pair(id, count);
    }
    return art.imageOf(best);
}

QLabel* sampleLabel(const QImage& tile, double pixelRatio)
{
    auto* label = new QLabel;
    label->setFixedSize(kSampleSide, kSampleSide);
    label->setAlignment(Qt::AlignCenter);
    if (!tile.isNull()) {
        const QSize size = tile.size().scaled(label->size() * pixelRatio, Qt::KeepAspectRatio);
        QPixmap pixmap = QPixmap::fromImage(crisplyScaled(tile, size.expandedTo({1, 1})));
        pixmap.setDevicePixelRatio(pixelRatio);
        label->setPixmap(pixmap);
    }
    return label;
}

/// A first answer, from the words that tilesets tend to use.
QString guessFor(const QString& colour)
{
    for (const auto& [word, terrain] : {std::pair{"floor", "floor"},
                                        {"ground", "floor"},
                                        {"wall", "rock"},
                                        {"cliff", "rock"},
                                        {"rock", "rock"},
                                        {"dirt", "floor"},
                                        {"sand", "floor"},
                                        {"water", "gap"},
                                        {"chasm", "gap"}})
        if (colour.contains(word, Qt::CaseInsensitive))
            return terrain;
    return {};
}

} // namespace

ColoursDialog::ColoursDialog(const OwnArt& art, const Design& design, QWidget* parent)
    : QDialog(parent), known_(art.colours)
{
    setObjectName("coloursDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The Tileset's Terrains"));
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    const Autotiler tiler = art.tilerFor(design);
    int row = 0;
    for (const std::string& colour : tiler.unknownColours()) {
        auto* answer = answers_[colour] = new QComboBox;
        answer->setAccessibleName(textOf(colour));
        answer->addItem(tr("Not used"), textOf(std::string(kNoTerrain)));
        for (const Surface surface : design.surfaces()) {
            const QString name = textOf(std::string(design.nameOf(surface)));
            answer->addItem(surfaceIcon(design, surface), name, name);
        }
        answer->setCurrentIndex(std::max(answer->findData(guessFor(textOf(colour))), 0));
        grid->addWidget(sampleLabel(sampleOfColour(art, colour), devicePixelRatioF()), row, 0);
        grid->addWidget(plainLabel(textOf(colour)), row, 1);
        grid->addWidget(answer, row++, 2);
    }
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(row, 1);

    auto* scroller = new QScrollArea;
    scroller->setWidget(rows);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumSize(380, (kSampleSide + 8) * std::min(row, kMostColoursInView) + 20);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("What does each of these stand for? The scenario keeps your answers.")));
    layout->addWidget(scroller, 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ColourMeanings ColoursDialog::meanings() const
{
    ColourMeanings all = known_;
    for (const auto& [colour, answer] : answers_)
        all[colour] = answer->currentData().toString().toStdString();
    return all;
}

} // namespace warren
