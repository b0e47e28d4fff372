#include "widgets/levels/level_panel.h"

#include "core/analysis/figure.h"
#include "widgets/document/document.h"
#include "widgets/document/refresher.h"
#include "widgets/map/map_view.h"
#include "widgets/panels/plain_text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <fmt/format.h>

namespace warren {
namespace {

/// In Finding's order. The faults have none.
constexpr std::array<std::string_view, kFindings - 1> kFindingMetrics{
    "components", "rooms", "loops", "dead_ends", "choke_points", "exit_distance"};
constexpr int kRefreshMilliseconds = 400;

QIcon findingSwatch(Finding finding)
{
    QPixmap swatch(32, 32);
    swatch.fill(colourOf(finding));
    return swatch;
}

std::optional<Location> placeOf(const Findings& analysis, Finding finding, std::size_t visit)
{
    const auto here = [&](std::optional<Point> cell) {
        return cell ? std::optional(Location{analysis.floor, *cell}) : std::nullopt;
    };
    const auto pick = [&](const auto& list, auto cellOf) {
        return list.empty() ? std::nullopt : here(std::invoke(cellOf, list[visit % list.size()]));
    };
    switch (finding) {
    case Finding::Regions: return pick(analysis.regions.list, &CellGroup::first);
    case Finding::Rooms: return pick(analysis.plan.rooms, &Room::centre);
    case Finding::Loops: return pick(analysis.islands.list, &CellGroup::first);
    case Finding::DeadEnds: return pick(analysis.deadEnds, std::identity());
    case Finding::Chokes: return pick(analysis.chokes.points, &ChokePoint::cell);
    case Finding::Route: return here(visit % 2 == 0 ? analysis.route.start : analysis.route.exit);
    case Finding::Faults: break;
    }
    const std::vector<Fault>& faults = analysis.faults;
    return faults.empty() ? std::nullopt : std::optional(faults[visit % faults.size()].at);
}

QTreeWidget* newFigureTable(const QString& name, int columns)
{
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setColumnCount(columns);
    table->setRootIsDecorated(false);
    table->setMinimumHeight(4 * table->fontMetrics().height());
    table->setSizePolicy(QSizePolicy::Expanding,
                         QSizePolicy::Ignored); // Or two would scroll the whole panel.
    table->setAlternatingRowColors(true);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

/// Its name, its number on the floor and on all, the steps to the nearest, and its tip.
std::vector<QStringList> contentsOf(const Findings& findings)
{
    constexpr std::size_t kMostRows = 200;
    const Survey& survey = findings.survey;
    std::vector<QStringList> rows;
    const auto add = [&](const LevelFigure& figure, const std::string& name, const std::string& steps) {
        const auto on = [&](int floor) { return textOf(figure.textOf(figure.valueIn(survey, floor))); };
        if (rows.size() < kMostRows)
            rows.push_back({textOf(name), on(findings.floor + 1), on(0), textOf(steps),
                            textOf(fmt::format("{}. In a condition: {}", figure.help, figure.name))});
    };
    for (const auto& [type, finds] : survey.whole.play.objects)
        if (type != kStartType && type != kExitType)
            add(countFigure(type), type, finds.nearest ? std::to_string(*finds.nearest) : "none");
    for (const auto& [kind, cells] : survey.whole.kinds)
        add(cellsFigure(kind), kind, "");
    if (survey.whole.gapCells > 0)
        add(figureNamed("gap", {}), "all gaps", "");
    return rows;
}

} // namespace

LevelPanel::LevelPanel(MapView& map, QWidget* parent)
    : QWidget(parent), map_(&map),
      refresher_(new Refresher(map.document(), this, kRefreshMilliseconds, [this] { refresh(); })),
      ending_(plainLabel()), heading_(new QLabel), warnings_(new QLabel),
      contents_(newFigureTable("Objects and terrain", 4)), figures_(newFigureTable("Figures of the level", 2))
{
    ending_->setObjectName("ending");
    heading_->setObjectName("analysedFloor");
    contents_->setObjectName("contents");
    contents_->setHeaderLabels({"Holds", "Here", "All", "Steps"});
    contents_->headerItem()->setToolTip(1, "On the floor in view");
    contents_->headerItem()->setToolTip(3, "From the start to the nearest, with all gates open");
    for (QWidget* widget : std::initializer_list<QWidget*>{ending_, heading_, contents_})
        widget->hide();
    warnings_->setObjectName("levelWarnings");
    warnings_->setTextFormat(Qt::PlainText);
    warnings_->setWordWrap(true);
    warnings_->hide();

    figures_->setHeaderHidden(true);
    for (const LevelMetric& metric : levelMetrics()) {
        auto* item = new QTreeWidgetItem(figures_, {QLatin1String(metric.label)});
        item->setToolTip(
            0, QString::fromStdString(fmt::format("{}. In a condition: {}", metric.help, metric.name)));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setHidden(std::ranges::count(kFindingMetrics, metric.name) > 0);
    }

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(ending_);
    layout->addWidget(heading_);
    layout->addLayout(makeRows());
    layout->addWidget(warnings_);
    layout->addWidget(contents_, 2);
    layout->addWidget(figures_, 1);

    const auto forget = [this] {
        job_.cancel();
        subject_ = nullptr;
        overlay_.setAnalysis(nullptr);
    };
    connect(&map.document(), &Document::runReplaced, this, forget);
    connect(&map.document(), &Document::floorChanged, this, forget);
}

QLayout* LevelPanel::makeRows()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    for (int index = 0; index < kFindings; ++index) {
        const auto finding = static_cast<Finding>(index);
        const LevelMetric metric =
            finding == Finding::Faults
                ? LevelMetric{"faults",
                              "Faults",
                              {},
                              "Objects that cannot be reached, and gates with a way round, on any floor"}
                : levelMetricNamed(kFindingMetrics[index]);
        auto* shown = new QCheckBox(QLatin1String(metric.label));
        shown->setObjectName("show_" + QLatin1String(metric.name));
        shown->setIcon(findingSwatch(finding));
        shown->setIconSize({10, 10});
        shown->setToolTip(QLatin1String(metric.help) + ". Tick it to see this on the map.");
        connect(shown, &QCheckBox::toggled, this, [this, finding](bool on) {
            overlay_.setShown(finding, on);
            map_->update();
        });
        shown->setChecked(finding == Finding::Rooms || finding >= Finding::Route);

        Row& row = rows_[index] = {shown, new QLabel, new QToolButton};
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
    rows_.back().setVisible(false);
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
            Simulation& simulation = history.simulation();
            Subject subject{siteOf(simulation.floors(), *simulation.design()), simulation.floorInView()};
            if (known && known->floor == subject.floor && known->site == subject.site)
                return std::nullopt;
            return subject;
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
            return std::make_shared<const Findings>(findingsOf(subject->site, subject->floor));
        },
        [this](std::shared_ptr<const Findings> analysis) {
            showAnalysis(std::move(analysis));
            if (behind_)
                refresher_->request();
        });
}

void LevelPanel::showAnalysis(std::shared_ptr<const Findings> analysis)
{
    analysis_ = std::move(analysis);
    showRows();
    showContents();
    constexpr std::size_t kMostWarnings = 4;
    const std::span all(analysis_->survey.warnings);
    warnings_->setText(QString::fromStdString(
        fmt::format("Warning: {}.", fmt::join(all.first(std::min(all.size(), kMostWarnings)), "; "))));
    warnings_->setVisible(!all.empty());
    overlay_.setAnalysis(analysis_);
    map_->update();
}

void LevelPanel::showRows()
{
    const auto figureOf = [this](const LevelMetric& metric) {
        return textOf(metric.textIn(analysis_->metrics));
    };
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index].figure->setText(index < kFindingMetrics.size()
                                         ? figureOf(levelMetricNamed(kFindingMetrics[index]))
                                         : QString::number(analysis_->faults.size()));
        rows_[index].next->setEnabled(placeOf(*analysis_, static_cast<Finding>(index), 0).has_value());
    }
    rows_.back().setVisible(!analysis_->survey.isPlain() || !analysis_->faults.empty());
    for (int index = 0; index < std::ssize(levelMetrics()); ++index)
        figures_->topLevelItem(index)->setText(1, figureOf(levelMetrics()[index]));
}

void LevelPanel::showContents()
{
    const Survey& survey = analysis_->survey;
    const bool isDungeon = survey.floorCount() > 1;
    ending_->setText(textOf(fmt::to_string(fmt::join(verdictOf(survey), " "))));
    ending_->setVisible(!survey.isPlain());
    heading_->setText(QString("<b>Floor %1 of %2</b>").arg(analysis_->floor + 1).arg(survey.floorCount()));
    heading_->setVisible(isDungeon);

    const std::vector<QStringList> rows = contentsOf(*analysis_);
    // The items stay where they can, so that the list keeps its place during play.
    while (contents_->topLevelItemCount() > std::ssize(rows))
        delete contents_->takeTopLevelItem(contents_->topLevelItemCount() - 1);
    for (int index = 0; index < std::ssize(rows); ++index) {
        QTreeWidgetItem* item = contents_->topLevelItem(index);
        item = item ? item : new QTreeWidgetItem(contents_);
        for (int column = 0; column < contents_->columnCount(); ++column) {
            item->setText(column, rows[index][column]);
            item->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
        item->setToolTip(0, plainTip(rows[index].back()));
    }
    contents_->setColumnHidden(2, !isDungeon);
    contents_->setVisible(!rows.empty());
}

void LevelPanel::Row::setVisible(bool visible) const
{
    for (QWidget* widget : std::initializer_list<QWidget*>{shown, figure, next})
        widget->setVisible(visible);
}

void LevelPanel::visitNext(Finding finding)
{
    Row& row = rows_[static_cast<std::size_t>(finding)];
    const std::optional<Location> at = analysis_ ? placeOf(*analysis_, finding, row.visits++) : std::nullopt;
    if (!at)
        return;
    map_->document().lookAt(at->floor);
    Selection selection = map_->document().selection();
    selection.cell = at->cell;
    map_->document().select(selection);
    map_->centreOn(at->cell);
}

} // namespace warren
