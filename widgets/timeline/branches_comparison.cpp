#include "widgets/timeline/branches_comparison.h"

#include "widgets/document/refresher.h"
#include "widgets/map/map_view.h"
#include "widgets/timeline/branches.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>

namespace warren {
namespace {

constexpr int kComparedBuckets = 1000;

} // namespace

class BranchComparison::Caption : public Overlay {
public:
    Caption(MapView& map, QObject* parent) : Overlay(parent), map_(&map) { map.addOverlay(this); }
    ~Caption() override { setText({}); }

    void setText(const QString& text)
    {
        if (std::exchange(text_, text) != text && map_)
            map_->update();
    }

    void paint(QPainter& painter, const MapView& map) override
    {
        if (text_.isEmpty())
            return;
        const QString tick = BranchComparison::tr(", tick %L1").arg(map.document().frame()->tick);
        const int room = map.width() - 100 - painter.fontMetrics().horizontalAdvance(tick);
        const QString text = painter.fontMetrics().elidedText(text_, Qt::ElideRight, room) + tick;
        const QRect label({6, 6}, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(12, 6));
        painter.fillRect(label, QColor(0, 0, 0, 190));
        painter.setPen(Qt::white);
        painter.drawText(label, Qt::AlignCenter, text);
    }

private:
    QPointer<MapView> map_;
    QString text_;
};

BranchComparison::BranchComparison(MapView& mainMap, BranchId branch, History followed, QWidget* parent)
    : QWidget(parent), main_(mainMap.document()), branch_(branch), present_(main_.frame()->branch),
      other_(std::move(followed), main_.historyOptions()), map_(new MapView(other_, this)),
      mainCaption_(new Caption(mainMap, this)), caption_(new Caption(*map_, this)),
      reached_(other_.frame()->lastTick)
{
    auto* close = new QPushButton(tr("Close"), this);
    close->setObjectName("closeComparison");
    close->setToolTip(tr("Stops comparing. The branch stays."));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(map_, 0, 0);
    auto* corner = new QHBoxLayout;
    corner->setContentsMargins(6, 6, 6, 6);
    corner->addWidget(close);
    layout->addLayout(corner, 0, 0, Qt::AlignTop | Qt::AlignRight);
    new QShortcut(Qt::Key_Escape, this, close, &QPushButton::click, Qt::WidgetWithChildrenShortcut);

    map_->setAccessibleName(tr("The compared branch"));
    map_->setMinimapEnabled(false);
    map_->setGlyphs(mainMap.showsGlyphs());
    map_->setTint(mainMap.tint());
    other_.setHiddenSpecies(main_.hiddenSpecies());
    other_.lookAt(main_.floor());
    linkCameras(mainMap, *map_);
    linkCameras(*map_, mainMap);

    connect(close, &QPushButton::clicked, this, &BranchComparison::finished);
    connect(&main_, &Document::runReplaced, this, &BranchComparison::finished);
    connect(&main_, &Document::frameChanged, this, &BranchComparison::keepInStep);
    connect(&main_, &Document::floorChanged, this, [this] { other_.lookAt(main_.floor()); });
    connect(&other_, &Document::failed, &main_, &Document::failed);
    connect(&main_, &Document::hiddenSpeciesChanged, this,
            [this] { other_.setHiddenSpecies(main_.hiddenSpecies()); });
    connect(&mainMap, &MapView::tintChanged, this, [this, &mainMap] { map_->setTint(mainMap.tint()); });
    new Refresher(main_, this, 250, [this] { refreshTitles(); });
    new Refresher(other_, this, 250, [this] { refreshChart(); });
    keepInStep();
}

BranchComparison::~BranchComparison()
{
    // The children refer to the document, which would otherwise go before them.
    qDeleteAll(QObjectList(children()));
}

void BranchComparison::linkCameras(MapView& from, MapView& to)
{
    connect(&from, &MapView::cameraChanged, this, [this, &to](const Camera& camera) {
        if (std::exchange(linking_, true))
            return;
        to.setCamera(camera);
        linking_ = false;
    });
}

void BranchComparison::keepInStep()
{
    // One request at a time, and one for each tick, which may be out of that branch's reach.
    const Tick wanted = main_.frame()->tick;
    if (seeking_ || std::exchange(sought_, wanted) == wanted)
        return;
    seeking_ = true;
    other_.seek(wanted);
    if (const Tick beyond = wanted - reached_; beyond > 0)
        other_.step(beyond);
    other_.ask(
        this, [](History& history) { return history.lastTick(); },
        [this](Tick last) {
            reached_ = last;
            seeking_ = false;
            keepInStep();
        });
}

void BranchComparison::refreshTitles()
{
    main_.ask(
        this, [](History& history) { return std::pair(history.branches(), history.branch()); },
        [this](const auto& answer) {
            const auto& [branches, present] = answer;
            const BranchInfo* compared = findBranch(branches, branch_);
            if (present == branch_ && present_ != branch_ && findBranch(branches, present_)) {
                emit swapped(present_);
            } else if (!compared || present == branch_) {
                emit finished();
            } else {
                present_ = present;
                mainCaption_->setText(titleOf(*findBranch(branches, present)));
                caption_->setText(titleOf(*compared));
                if (std::exchange(title_, titleOf(*compared)) != title_)
                    refreshChart();
            }
        });
}

void BranchComparison::setChartedFloor(int floor)
{
    chartedFloor_ = floor;
    refreshChart();
}

void BranchComparison::refreshChart()
{
    other_.ask(
        this,
        [floor = chartedFloor_](History& history) {
            return history.chart(history.firstTick(), history.lastTick(), kComparedBuckets, floor);
        },
        [this](const Chart& chart) { emit charted(chart, title_); });
}

} // namespace warren
