#include "widgets/levels/level_panel.h"

#include "widgets/document/document.h"
#include "widgets/document/refresher.h"
#include "widgets/map/map_view.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <fmt/format.h>

namespace warren {
namespace {

/// In Finding's order.
constexpr std::array<std::string_view, kFindings> kFindingMetrics{
    "components", "rooms", "loops", "dead_ends", "choke_points", "exit_distance"};
constexpr int kRefreshMilliseconds = 400;

QIcon findingSwatch(Finding finding)
{
    QPixmap swatch(32, 32);
    swatch.fill(colourOf(finding));
    return swatch;
}

std::optional<Point> placeOf(const LevelAnalysis& analysis, Finding finding, std::size_t visit)
{
    const auto pick = [visit](const auto& list, auto cellOf) -> std::optional<Point> {
        return list.empty() ? std::nullopt : std::optional(std::invoke(cellOf, list[visit % list.size()]));
    };
    switch (finding) {
    case Finding::Regions: return pick(analysis.regions.list, &CellGroup::first);
    case Finding::Rooms: return pick(analysis.plan.rooms, &Room::centre);
    case Finding::Loops: return pick(analysis.islands.list, &CellGroup::first);
    case Finding::DeadEnds: return pick(analysis.deadEnds, std::identity());
    case Finding::Chokes: return pick(analysis.chokes.points, &ChokePoint::cell);
    case Finding::Route: break;
    }
    return visit % 2 == 0 ? analysis.route.start : analysis.route.exit;
}

bool sameMarker(const Marker& one, const Marker& other)
{
    return one.name == other.name && one.cell == other.cell;
}

} // namespace

LevelPanel::LevelPanel(MapView& map, QWidget* parent)
    : QWidget(parent), map_(&map),
      refresher_(new Refresher(map.document(), this, kRefreshMilliseconds, [this] { refresh(); })),
      warnings_(new QLabel), figures_(new QTreeWidget)
{
    warnings_->setObjectName("levelWarnings");
    warnings_->setTextFormat(Qt::PlainText);
    warnings_->setWordWrap(true);
    warnings_->hide();

    figures_->setAccessibleName("Figures of the level");
    figures_->setColumnCount(2);
    figures_->setHeaderHidden(true);
    figures_->setRootIsDecorated(false);
    figures_->setAlternatingRowColors(true);
    figures_->header()->setStretchLastSection(false);
    figures_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    figures_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const LevelMetric& metric : levelMetrics()) {
        auto* item = new QTreeWidgetItem(figures_, {QLatin1String(metric.label)});
        item->setToolTip(
            0, QString::fromStdString(fmt::format("{}. In a condition: {}", metric.help, metric.name)));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setHidden(std::ranges::count(kFindingMetrics, metric.name) > 0);
    }

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeRows());
    layout->addWidget(warnings_);
    layout->addWidget(figures_, 1);

    connect(&map.document(), &Document::runReplaced, this, [this] {
        job_.cancel();
        subject_ = nullptr;
        overlay_.setAnalysis(nullptr);
    });
}

QLayout* LevelPanel::makeRows()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    for (int index = 0; index < kFindings; ++index) {
        const auto finding = static_cast<Finding>(index);
        const LevelMetric& metric = levelMetricNamed(kFindingMetrics[index]);
        auto* shown = new QCheckBox(QLatin1String(metric.label));
        shown->setObjectName("show_" + QLatin1String(metric.name));
        shown->setIcon(findingSwatch(finding));
        shown->setIconSize({10, 10});
        shown->setToolTip(QLatin1String(metric.help) + ". Tick it to see this on the map.");
        connect(shown, &QCheckBox::toggled, this, [this, finding](bool on) {
            overlay_.setShown(finding, on);
            map_->update();
        });
        shown->setChecked(finding == Finding::Rooms || finding == Finding::Route);

        Row& row = rows_[index] = {new QLabel, new QToolButton};
        row.figure->setObjectName(QLatin1String(metric.name));
        row.next->setObjectName("next_" + QLatin1String(metric.name));
        row.next->setArrowType(Qt::RightArrow);
        row.next->setAutoRaise(true);
        row.next->setToolTip("Go to the next one on the map");
        row.next->setAccessibleName("Next of: " + shown->text());
        connect(row.next, &QToolButton::clicked, this, [this, shown, finding] {
            shown->setChecked(true);
            visitNext(finding);
        });
        grid->addWidget(shown, index, 0);
        grid->addWidget(row.figure, index, 1, Qt::AlignRight);
        grid->addWidget(row.next, index, 2);
    }
    return grid;
}

void LevelPanel::showEvent(QShowEvent* /*event*/)
{
    map_->addOverlay(&overlay_);
}

void LevelPanel::hideEvent(QHideEvent* /*event*/)
{
    if (map_)
        map_->removeOverlay(&overlay_);
}

void LevelPanel::refresh()
{
    behind_ = job_.isRunning();
    if (behind_)
        return;
    map_->document().ask(
        this,
        [known = subject_](History& history) -> std::optional<Subject> {
            const Level& level = history.simulation().world().terrain;
            const std::vector<Marker>& markers = history.simulation().design()->scenario.markers;
            if (known && known->level == level && std::ranges::equal(known->markers, markers, sameMarker))
                return std::nullopt;
            return Subject{level, markers};
        },
        [this](std::optional<Subject> subject) {
            if (subject)
                analyse(std::move(*subject));
        });
}

void LevelPanel::analyse(Subject subject)
{
    subject_ = std::make_shared<const Subject>(std::move(subject));
    job_.start(
        [subject = subject_](JobLink&) {
            return std::make_shared<const LevelAnalysis>(analyzeLevel(subject->level, subject->markers));
        },
        [this](std::shared_ptr<const LevelAnalysis> analysis) {
            showAnalysis(std::move(analysis));
            if (behind_)
                refresher_->request();
        });
}

void LevelPanel::showAnalysis(std::shared_ptr<const LevelAnalysis> analysis)
{
    analysis_ = std::move(analysis);
    const auto textOf = [this](const LevelMetric& metric) {
        return QString::fromStdString(metric.textIn(analysis_->metrics));
    };
    for (int index = 0; index < kFindings; ++index) {
        rows_[index].figure->setText(textOf(levelMetricNamed(kFindingMetrics[index])));
        rows_[index].next->setEnabled(placeOf(*analysis_, static_cast<Finding>(index), 0).has_value());
    }
    for (int index = 0; index < std::ssize(levelMetrics()); ++index)
        figures_->topLevelItem(index)->setText(1, textOf(levelMetrics()[index]));

    constexpr std::size_t kMostWarnings = 4;
    const std::span all(analysis_->route.warnings);
    warnings_->setText(QString::fromStdString(
        fmt::format("Warning: {}.", fmt::join(all.first(std::min(all.size(), kMostWarnings)), "; "))));
    warnings_->setVisible(!all.empty());
    overlay_.setAnalysis(analysis_);
    map_->update();
}

void LevelPanel::visitNext(Finding finding)
{
    Row& row = rows_[static_cast<std::size_t>(finding)];
    const std::optional<Point> cell = analysis_ ? placeOf(*analysis_, finding, row.visits++) : std::nullopt;
    if (!cell)
        return;
    Selection selection = map_->document().selection();
    selection.cell = cell;
    map_->document().select(selection);
    map_->centreOn(*cell);
}

} // namespace warren
