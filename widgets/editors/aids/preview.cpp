#include "widgets/editors/aids/preview.h"

#include "core/analysis/level_analysis.h"
#include "core/design/design_files.h"
#include "core/engine/layers.h"
#include "widgets/document/document.h"
#include "widgets/map/swatches.h"

#include <QAbstractButton>
#include <QDeadlineTimer>
#include <QHBoxLayout>
#include <QPainter>

#include <cmath>

namespace warren {
namespace {

constexpr int kMostPreviewCells = 384 * 192;
constexpr Tick kQuietTicks = 2000; // With no digging for this long, a level counts as finished.
constexpr int kFirstPictureMs = 40;
constexpr int kLaterPicturesMs = 300;

/// The design, on a smaller level of the same shape if its own is large and not drawn.
DesignPtr previewed(const DesignPtr& design)
{
    const Size size = design->scenario.size;
    if (size.area() <= kMostPreviewCells || design->scenario.level)
        return design;
    const double factor = std::sqrt(static_cast<double>(kMostPreviewCells) / size.area());
    Settings settings = design->settings;
    settings.size = {std::max(kMinSide, qRound(size.width * factor)),
                     std::max(kMinSide, qRound(size.height * factor))};
    return restoreDesign(design->sources, settings, design->roster);
}

bool isDugOut(const Simulation& run)
{
    const Scenario& scenario = run.design()->scenario;
    std::int64_t lastStir = run.terrainChangedAt();
    for (int floor = 0; floor < scenario.floorCount(); ++floor)
        for (const Event& event : scenario.floor(floor).events) {
            const std::int64_t stalls =
                event.stalled > 0 ? std::int64_t{run.terrainChangedAt()} + event.stalled : 0;
            lastStir = std::max(lastStir, std::max<std::int64_t>(event.at, stalls) + event.delay);
        }
    return run.tick() >= scenario.ticks || run.tick() - lastStir >= kQuietTicks || run.exploded();
}

/// With more contrast than the map has, since a passage is a pixel wide here.
QImage planOf(const World& world, const Design& design)
{
    const Level& level = world.terrain;
    QImage plan(reinterpret_cast<const uchar*>(level.cells().data()), level.width(), level.height(),
                level.width(), QImage::Format_Indexed8);
    plan.setColorTable(
        {0xff0c0b0f, 0xff2a2733, 0xffe9dfc4, 0xffe0701a, surfaceColor(design, {Terrain::Gap})});
    plan.convertTo(QImage::Format_RGB32);
    const Grid<KindId>& kinds = world[kKinds];
    forEachCell(wholeOf(kinds.size()), [&](Point cell) {
        if (kinds[cell] != kPlain)
            plan.setPixel(cell.x, cell.y,
                          mixed(plan.pixel(cell.x, cell.y), surfaceColor(design, {level[cell], kinds[cell]}),
                                level[cell] == Terrain::Gap ? 100 : 50));
    });
    return plan;
}

Glimpse glimpseOf(Simulation& run, const Design& asked)
{
    const Level& level = run.world().terrain;
    return {.seed = run.design()->scenario.seed,
            .tick = run.tick(),
            .finished = isDugOut(run),
            .shrunk = level.size() != asked.scenario.size,
            .picture = planOf(run.world(), *run.design()),
            .metrics = analyzeLevel(level).metrics};
}

/// The seeds take turns on one thread, so that the pictures grow together and the run on the map keeps a
/// core.
Glimpses digSeeds(const DesignPtr& asked, int floor, JobLink& link, const std::function<void(Glimpses)>& show)
{
    const DesignPtr design = previewed(asked);
    std::vector<Simulation> runs;
    for (int index = 0; index < kPreviewSeeds && !link.cancelled(); ++index) {
        auto seeded = std::make_shared<Design>(*design);
        seeded->scenario.seed += index;
        runs.emplace_back(seeded, 1).lookAt(floor);
    }
    for (qint64 slice = kFirstPictureMs;;) {
        const QDeadlineTimer due(slice);
        while (!due.hasExpired() && !link.cancelled() && !std::ranges::all_of(runs, isDugOut))
            for (Simulation& run : runs)
                if (!isDugOut(run))
                    run.step();
        const QDeadlineTimer drawing(0);
        Glimpses glimpses;
        for (int index = 0; index < kPreviewSeeds && !link.cancelled(); ++index)
            glimpses[index] = glimpseOf(runs[index], *asked);
        if (link.cancelled() || std::ranges::all_of(glimpses, &Glimpse::finished))
            return glimpses;
        show(std::move(glimpses));
        // On a large drawn level, the pictures must not take the time that the digging needs.
        slice = std::max<qint64>(kLaterPicturesMs, 3 * (QDeadlineTimer(0).deadline() - drawing.deadline()));
    }
}

} // namespace

/// A picture with its figures beside it, or below it where the tile is narrow.
class PreviewTile : public QAbstractButton {
public:
    PreviewTile(const Glimpse& glimpse, QWidget* parent) : QAbstractButton(parent), glimpse_(glimpse)
    {
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        setMinimumSize(60, 60);
        setToolTip(
            Preview::tr("A fresh run of the design, with only its terrain shown. Click to restart with "
                        "this seed."));
    }

    QStringList lines() const
    {
        const LevelMetrics& level = glimpse_.metrics;
        QStringList lines{Preview::tr("Seed %1").arg(glimpse_.seed),
                          Preview::tr("%1% open").arg(qRound(100 * level.openFraction)),
                          level.loops == 0   ? Preview::tr("no loops")
                          : level.loops == 1 ? Preview::tr("1 loop")
                                             : Preview::tr("%L1 loops").arg(level.loops),
                          level.rooms == 0   ? Preview::tr("no rooms")
                          : level.rooms == 1 ? Preview::tr("1 room")
                                             : Preview::tr("%L1 rooms").arg(level.rooms),
                          glimpse_.finished ? Preview::tr("finished")
                                            : Preview::tr("tick %L1…").arg(glimpse_.tick)};
        if (glimpse_.shrunk)
            lines << Preview::tr("at %1×%2").arg(glimpse_.picture.width()).arg(glimpse_.picture.height());
        return lines;
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (glimpse_.picture.isNull())
            return;
        const QSize cells = glimpse_.picture.size();
        const int column = fontMetrics().horizontalAdvance(Preview::tr("tick %L1…").arg(88888)) + 6;
        const QSize beside = cells.scaled(size() - QSize(column, 0), Qt::KeepAspectRatio);
        const QSize above = cells.scaled(size() - QSize(0, 2 * fontMetrics().height()), Qt::KeepAspectRatio);
        const QRect frame({}, beside.width() >= above.width() ? beside : above);

        // Enlarged by whole pixels first, narrow passages keep an even width.
        const QSize pixels = frame.size() * devicePixelRatioF();
        const int times = pixels.width() / cells.width() + 1;
        QPainter painter(this);
        painter.drawImage(frame, glimpse_.picture.scaled(cells * times)
                                     .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        if (frame.size() == beside)
            painter.drawText(rect().adjusted(frame.width() + 6, 0, 0, 0), lines().join('\n'));
        else
            painter.drawText(rect().adjusted(0, frame.height(), 0, 0), Qt::TextWordWrap, lines().join(", "));
        if (hasFocus()) {
            painter.setPen(QPen(palette().highlight(), 2));
            painter.drawRect(frame.adjusted(1, 1, -1, -1));
        }
    }

private:
    const Glimpse& glimpse_;
};

Preview::Preview(Document& document, QWidget* parent) : QWidget(parent), document_(document)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    for (int index = 0; index < kPreviewSeeds; ++index) {
        tiles_[index] = new PreviewTile(glimpses_[index], this);
        layout->addWidget(tiles_[index]);
        connect(tiles_[index], &QAbstractButton::clicked, this, [this, index] {
            if (!glimpses_[index].picture.isNull())
                emit seedChosen(glimpses_[index].seed);
        });
    }
    for (const auto signal : {&Document::designChanged, &Document::floorChanged})
        connect(&document_, signal, this, [this] {
            job_.cancel();
            dug_.reset();
            update();
        });
    connect(&job_, &Job::failed, &document_, &Document::failed);
}

bool Preview::isDigging() const
{
    return !dug_ || job_.isRunning();
}

void Preview::hideEvent(QHideEvent*)
{
    if (job_.isRunning())
        dug_.reset();
    job_.cancel();
}

void Preview::paintEvent(QPaintEvent*)
{
    if (dug_)
        return;
    dug_ = document_.design();
    job_.start(
        [this, design = dug_,
         floor = std::min(document_.floor(), document_.floorCount() - 1)](JobLink& link) {
            return digSeeds(design, floor, link, [this, &link](Glimpses glimpses) {
                link.post([this, glimpses = std::move(glimpses)] { take(glimpses); });
            });
        },
        [this](Glimpses glimpses) { take(std::move(glimpses)); });
}

void Preview::take(Glimpses glimpses)
{
    glimpses_ = std::move(glimpses);
    for (PreviewTile* tile : tiles_) {
        tile->setAccessibleName(tile->lines().join(", "));
        tile->update();
    }
    emit glimpsed();
}

} // namespace warren
