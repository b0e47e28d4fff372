#include "widgets/levels/seed_browser.h"

#include "core/analysis/level_conditions.h"
#include "core/experiments/origin.h"
#include "widgets/document/document.h"
#include "widgets/experiments/progress_strip.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <fmt/format.h>

#include <numeric>

namespace warren {

class CardFilter : public QSortFilterProxyModel {
public:
    CardFilter(LevelCards& cards, QObject* parent) : QSortFilterProxyModel(parent), cards_(cards)
    {
        setSourceModel(&cards);
        sort(0);
    }

    const LevelConditions& conditions() const { return conditions_; }

    /// The largest comes first. Without a metric they are in the order of their seeds.
    void set(LevelConditions conditions, const LevelMetric* order)
    {
        conditions_ = std::move(conditions);
        order_ = order;
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        return meetsAll(cards_.cards()[row].metrics, conditions_);
    }

    bool lessThan(const QModelIndex& one, const QModelIndex& other) const override
    {
        const auto rank = [this](int row) {
            return std::pair(order_ ? -std::fmax(order_->valueIn(cards_.cards()[row].metrics), -1) : 0, row);
        };
        return rank(one.row()) < rank(other.row());
    }

private:
    const LevelCards& cards_;
    LevelConditions conditions_;
    const LevelMetric* order_ = nullptr;
};

namespace {

constexpr int kUsualSeedCount = 48;
constexpr int kMostSeeds = 10'000;

QSpinBox* newCounter(const char* name, int min, int max, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(min, max);
    box->setValue(value);
    box->setGroupSeparatorShown(true);
    return box;
}

void addLabelled(QBoxLayout& row, const QString& text, QWidget* field, int stretch = 0)
{
    auto* label = new QLabel(text);
    label->setBuddy(field);
    row.addWidget(label);
    row.addWidget(field, stretch);
}

} // namespace

SeedBrowser::SeedBrowser(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), filter_(new CardFilter(cards_, this)),
      firstSeed_(newCounter("firstSeed", 0, INT_MAX, 1)),
      seedCount_(newCounter("seedCount", 1, kMostSeeds, kUsualSeedCount)),
      ticks_(newCounter("digTicks", 0, kMaxTick, document.design()->scenario.ticks)),
      searchButton_(new QPushButton), conditions_(new QLineEdit), order_(new QComboBox), tally_(new QLabel),
      view_(newCardView(
          "foundLevels", *filter_,
          "The levels that meet your conditions appear here.\nPress Dig to try seeds of the open scenario.")),
      progress_(new ProgressStrip)
{
    view_->setAccessibleName("Levels found");
    tally_->setObjectName("tally");
    tally_->setTextFormat(Qt::PlainText);
    tally_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSearchRow());
    layout->addLayout(makeFilterRow());
    layout->addWidget(tally_);
    layout->addWidget(view_, 1);
    layout->addLayout(makeButtonRow());

    connect(&document, &Document::opened, this,
            [this] { ticks_->setValue(document_.design()->scenario.ticks); });
    connect(&job_, &Job::runningChanged, this, &SeedBrowser::showRunning);
    connect(&job_, &Job::progressed, progress_, &ProgressStrip::setFraction);
    connect(&job_, &Job::failed, progress_, &ProgressStrip::fail, Qt::QueuedConnection);
    connect(view_, &QListView::doubleClicked, this, &SeedBrowser::openChosen);
    showRunning(false);
    showTally();
}

QLayout* SeedBrowser::makeSearchRow()
{
    auto* row = new QHBoxLayout;
    addLabelled(*row, "&Seeds", seedCount_);
    addLabelled(*row, "&from", firstSeed_);
    addLabelled(*row, "&Ticks", ticks_);
    row->addWidget(searchButton_);
    row->addStretch();
    ticks_->setToolTip("How long each seed runs before its level is measured");
    searchButton_->setObjectName("dig");
    connect(searchButton_, &QPushButton::clicked, this, [this] { job_.isRunning() ? stop() : search(); });
    return row;
}

QLayout* SeedBrowser::makeFilterRow()
{
    conditions_->setObjectName("conditions");
    conditions_->setPlaceholderText(
        "one region, 20 to 30 rooms, at least 3 loops, exit at least 150 steps away");
    conditions_->setClearButtonEnabled(true);
    QStringList names;
    order_->setObjectName("order");
    order_->addItem("Seed");
    for (const LevelMetric& metric : levelMetrics()) {
        order_->addItem(QLatin1String(metric.label));
        names.push_back(QLatin1String(metric.name));
    }
    conditions_->setToolTip(
        "<p>Conditions with commas between them, in words or like rooms=20..30. They can ask about " +
        names.join(", ") + ".</p>");
    connect(conditions_, &QLineEdit::textChanged, this, &SeedBrowser::applyConditions);
    connect(order_, &QComboBox::currentIndexChanged, this, &SeedBrowser::applyConditions);
    auto* row = new QHBoxLayout;
    addLabelled(*row, "&With", conditions_, 1);
    addLabelled(*row, "Sort &by", order_);
    return row;
}

QLayout* SeedBrowser::makeButtonRow()
{
    auto* open = new QPushButton("&Open");
    open->setObjectName("openFound");
    open->setToolTip("Run this seed in the main view, where it can be watched and edited");
    auto* pick = new QPushButton("&Pick");
    pick->setObjectName("pick");
    pick->setToolTip("Add the chosen levels to your list");
    const auto enable = [this, open, pick] {
        open->setEnabled(chosenIn(*view_).size() == 1);
        pick->setEnabled(view_->selectionModel()->hasSelection());
    };
    enable();
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(filter_, &CardFilter::modelReset, this, enable);
    connect(filter_, &CardFilter::layoutChanged, this, enable);
    connect(open, &QPushButton::clicked, this, &SeedBrowser::openChosen);
    connect(pick, &QPushButton::clicked, this, [this] { emit picked(chosenLevels()); });
    auto* row = new QHBoxLayout;
    row->addWidget(progress_, 1);
    row->addWidget(open);
    row->addWidget(pick);
    return row;
}

/// The conditions filter what is there, so Enter in them digs only if nothing is.
void SeedBrowser::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QWidget::keyPressEvent(event);
    if (auto* button = qobject_cast<QPushButton*>(focusWidget()))
        button->click();
    else if (focusWidget() == view_)
        openChosen();
    else if (qobject_cast<QSpinBox*>(focusWidget()) || !search_.design)
        search();
}

void SeedBrowser::search()
{
    search_ = {document_.design(), std::vector<std::uint64_t>(seedCount_->value()), ticks_->value()};
    std::iota(search_.seeds.begin(), search_.seeds.end(), static_cast<std::uint64_t>(firstSeed_->value()));
    exploded_ = 0;
    warnings_.clear();
    cards_.setCards({});
    applyConditions();
    progress_->begin();
    job_.start(
        [this, search = search_](JobLink& link) {
            const auto take = [&](const DugLevel& level) {
                link.post(
                    [this, exploded = level.exploded, warnings = level.warnings, seed = level.world.seed,
                     card = cardOf("Seed " + QString::number(level.world.seed), level.world, level.metrics)] {
                        for (const Warning& warning : warnings)
                            warnings_.try_emplace(warning.place, withSeed(warning, seed).cause);
                        if (exploded)
                            ++exploded_;
                        else
                            cards_.append(card);
                        showTally();
                    });
                return true;
            };
            return searchLevels(search, take,
                                [&](double done) { return link.report(done / std::ssize(search.seeds)); });
        },
        [](bool /*finished*/) {});
}

void SeedBrowser::showRunning(bool running)
{
    searchButton_->setText(running ? "Stop &digging" : "&Dig");
    if (!running)
        progress_->end({});
}

void SeedBrowser::applyConditions()
{
    try {
        typed_ = parseConditions(conditions_->text().toStdString());
        conditionsError_.clear();
    } catch (const InputError& error) {
        conditionsError_ = error.what();
    }
    const int order = order_->currentIndex();
    const bool hasMarkers = search_.design && !search_.design->scenario.markers.empty();
    filter_->set(withMarkersReachable(typed_, hasMarkers), order > 0 ? &levelMetrics()[order - 1] : nullptr);
    showTally();
}

void SeedBrowser::showTally()
{
    ConditionTally tally(filter_->conditions());
    for (const LevelCard& card : cards_.cards())
        tally.add(card.metrics);
    std::vector<std::string> parts = tally.lines();
    if (search_.design)
        parts.insert(parts.begin(), fmt::format("{} of {} levels of {} shown", filter_->rowCount(),
                                                cards_.rowCount(), search_.design->scenario.name));
    else
        parts.clear();
    if (exploded_ > 0)
        parts.push_back(fmt::format("{} left out, whose populations exploded", exploded_));
    if (!warnings_.empty())
        parts.push_back(
            warnings_.begin()->second +
            (warnings_.size() > 1 ? fmt::format(", and {} more such", warnings_.size() - 1) : ""));
    tally_->setText(conditionsError_.isEmpty()
                        ? QString::fromStdString(fmt::to_string(fmt::join(parts, "  ·  ")))
                        : conditionsError_);
}

LevelSearch SeedBrowser::chosenLevels() const
{
    LevelSearch chosen{search_.design, {}, search_.ticks};
    for (const QModelIndex& index : chosenIn(*view_))
        chosen.seeds.push_back(cards_.cards()[filter_->mapToSource(index).row()].seed);
    return chosen;
}

void SeedBrowser::openChosen()
{
    if (const LevelSearch chosen = chosenLevels(); !chosen.seeds.empty())
        emit openRequested(designOfRun({chosen.design}, {chosen.seeds.front()}), chosen.ticks);
}

} // namespace warren
