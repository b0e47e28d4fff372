#include "widgets/levels/seed_browser.h"

#include "core/analysis/level_conditions.h"
#include "core/design/rehearsal.h"
#include "core/experiments/origin.h"
#include "widgets/document/document.h"
#include "widgets/experiments/progress_strip.h"
#include "widgets/panels/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <fmt/format.h>

#include <climits>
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

    /// The largest comes first. Without a figure they are in the order of their seeds.
    void set(LevelConditions conditions, std::optional<LevelFigure> order)
    {
        conditions_ = std::move(conditions);
        order_ = std::move(order);
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        return meetsAll(cards_.cards()[row].survey, conditions_);
    }

    bool lessThan(const QModelIndex& one, const QModelIndex& other) const override
    {
        const auto rank = [this](int row) {
            const LevelCard& card = cards_.cards()[row];
            return std::tuple(-sortValueOf(card.survey), card.seed.seed, row);
        };
        return rank(one.row()) < rank(other.row());
    }

private:
    /// A figure of the layout is summed over the floors.
    double sortValueOf(const Survey& survey) const
    {
        if (!order_)
            return 0;
        double sum = 0;
        for (const double value :
             LevelCondition{.figure = *order_, .floor = order_->metric ? kEveryFloor : 0}.valuesIn(survey))
            sum += std::fmax(value, -1);
        return sum;
    }

    const LevelCards& cards_;
    LevelConditions conditions_;
    std::optional<LevelFigure> order_;
};

namespace {

constexpr int kUsualSeedCount = 48;
constexpr int kMostSeeds = 10'000;
constexpr int kRollsAtOnce = 5;

QString cardNameOf(const LevelSeed& seed)
{
    QString name = "Seed " + QString::number(seed.seed);
    for (const auto& [floor, roll] : seed.rolls)
        name += QString(seed.rolls.size() == 1 ? ", floor %1 roll %2" : ", f%1 r%2").arg(floor).arg(roll);
    return name;
}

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
      searchButton_(new QPushButton), rollButton_(new QPushButton("Roll a floor a&gain")),
      conditions_(new QLineEdit), order_(new QComboBox), tally_(new QLabel),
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
    connect(&document, &Document::designChanged, this, [this] {
        if (!search_.design)
            followDesign();
    });
    connect(&job_, &Job::runningChanged, this, &SeedBrowser::showRunning);
    connect(&job_, &Job::progressed, progress_, &ProgressStrip::setFraction);
    connect(&job_, &Job::failed, progress_, &ProgressStrip::fail, Qt::QueuedConnection);
    connect(view_, &QListView::doubleClicked, this, &SeedBrowser::openChosen);
    showRunning(false);
    followDesign();
}

QLayout* SeedBrowser::makeSearchRow()
{
    auto* row = new QHBoxLayout;
    addLabelled(*row, "&Seeds", seedCount_);
    addLabelled(*row, "&from", firstSeed_);
    addLabelled(*row, "&Ticks", ticks_);
    row->addWidget(searchButton_);
    row->addStretch();
    ticks_->setToolTip(
        "How long each seed runs before its level is measured. A dungeon also waits for its events.");
    searchButton_->setObjectName("dig");
    connect(searchButton_, &QPushButton::clicked, this, [this] { job_.isRunning() ? stop() : search(); });
    return row;
}

QLayout* SeedBrowser::makeFilterRow()
{
    conditions_->setObjectName("conditions");
    conditions_->setPlaceholderText(
        "one region, 20 to 30 rooms, at least 3 big loops, exit at least 150 steps away");
    conditions_->setClearButtonEnabled(true);
    order_->setObjectName("order");
    order_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    order_->setMinimumContentsLength(16);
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
    rollButton_->setObjectName("rollFloor");
    rollButton_->setToolTip("Dig one floor of the chosen dungeon anew a few times, and keep the others");
    auto* floors = new QMenu(rollButton_);
    rollButton_->setMenu(floors);
    connect(floors, &QMenu::aboutToShow, this, [this, floors] { listFloors(*floors); });
    const auto enable = [this, open, pick] {
        rollButton_->setEnabled(chosenIn(*view_).size() == 1 && !job_.isRunning());
        open->setEnabled(chosenIn(*view_).size() == 1);
        pick->setEnabled(view_->selectionModel()->hasSelection());
    };
    enable();
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, enable);
    connect(filter_, &CardFilter::modelReset, this, enable);
    connect(filter_, &CardFilter::layoutChanged, this, enable);
    connect(&job_, &Job::runningChanged, this, enable);
    connect(open, &QPushButton::clicked, this, &SeedBrowser::openChosen);
    connect(pick, &QPushButton::clicked, this, [this] { emit picked(chosenLevels()); });
    auto* row = new QHBoxLayout;
    row->addWidget(progress_, 1);
    row->addWidget(rollButton_);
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

/// Offers what the levels can hold, to ask about and to sort by.
void SeedBrowser::followDesign()
{
    inventory_ = Inventory(search_.design ? *search_.design : *document_.design());
    figures_ = browsedFigures(inventory_);
    const QString order = order_->currentText();
    const QSignalBlocker quiet(order_);
    order_->clear();
    order_->addItem("Seed");
    QStringList names;
    for (const LevelFigure& figure : figures_) {
        order_->addItem(textOf(figure.label));
        names.push_back(textOf(figure.name).toHtmlEscaped());
    }
    order_->setCurrentText(order);
    const bool isDungeon = inventory_.floors > 1;
    conditions_->setPlaceholderText(
        isDungeon ? "solvable, at least 300 steps, one region, at least 8 rooms on floor 1"
                  : "one region, 20 to 30 rooms, at least 3 big loops, exit at least 150 steps away");
    conditions_->setToolTip(
        "<p>Conditions with commas between them, in words or like rooms=20..30. They can ask about " +
        names.join(", ") + ".</p>" +
        (isDungeon ? "<p>One on the layout has to hold on every floor, unless it says 'on floor 2'.</p>"
                   : ""));
    rollButton_->setVisible(isDungeon);
    view_->setIconSize(cardPictureFor(inventory_.floors));
    applyConditions();
}

void SeedBrowser::search()
{
    document_.ask(
        this,
        [](History& history) {
            return withFurnishings(history.simulation().design(), history.handMadeChanges(), history.edits(),
                                   hasteningOf(history));
        },
        [this](const DesignPtr& design) { searchIn(design); });
}

void SeedBrowser::searchIn(const DesignPtr& design)
{
    search_ = {design, std::vector<LevelSeed>(seedCount_->value()), ticks_->value()};
    std::iota(search_.seeds.begin(), search_.seeds.end(), static_cast<std::uint64_t>(firstSeed_->value()));
    flaws_.clear();
    rolls_.clear();
    warnings_.clear();
    cards_.setCards({});
    followDesign();
    dig(search_, [] {});
}

void SeedBrowser::listFloors(QMenu& menu)
{
    menu.clear();
    for (int number = 1; const FloorScript& floor : search_.design->scenario.floors) {
        menu.addAction(QString(number < 10 ? "Floor &%1" : "Floor %1").arg(number) +
                           (floor.title.empty() ? "" : ": " + plainEntry(textOf(floor.title))),
                       this, [this, number] { rollAgain(number); });
        ++number;
    }
}

void SeedBrowser::rollAgain(int floor)
{
    LevelSearch rolled = chosenLevels();
    if (rolled.seeds.size() != 1)
        return;
    const LevelSeed chosen = rolled.seeds.front();
    rolled.seeds.assign(kRollsAtOnce, chosen);
    for (LevelSeed& seed : rolled.seeds)
        seed.rolls[floor] = ++rolls_[{chosen.seed, floor}];
    dig(rolled, [this, floor, seed = chosen.seed, before = cards_.rowCount()] {
        const auto shown =
            std::ranges::count_if(std::span(cards_.cards()).subspan(before), [this](const LevelCard& card) {
                return meetsAll(card.survey, filter_->conditions());
            });
        progress_->end(QString("Rolled floor %1 of seed %2 again: %3 of %4 shown.")
                           .arg(floor)
                           .arg(seed)
                           .arg(shown)
                           .arg(kRollsAtOnce));
    });
}

void SeedBrowser::dig(const LevelSearch& search, const std::function<void()>& then)
{
    progress_->setText({});
    progress_->begin();
    job_.start(
        [this, search](JobLink& link) {
            const auto take = [&](const DugLevel& level) {
                LevelCard card = cardOf(cardNameOf(level.seed), level.floors, *level.design, level.survey);
                card.seed = level.seed;
                link.post([this, card = std::move(card), flaw = level.flaw, warnings = level.warnings] {
                    takeCard(card, flaw, warnings);
                });
                return true;
            };
            return searchLevels(search, take,
                                [&](double done) { return link.report(done / std::ssize(search.seeds)); });
        },
        [then](bool /*finished*/) { then(); });
}

void SeedBrowser::takeCard(LevelCard card, const std::string& flaw, const Warnings& warnings)
{
    for (const Warning& warning : warnings)
        warnings_.try_emplace(warning.place, withSeed(warning, card.seed.seed).cause);
    if (flaw.empty())
        cards_.append(std::move(card));
    else
        flaws_.push_back(fmt::format("seed {}: {}", card.seed.seed, flaw));
    showTally();
}

void SeedBrowser::showRunning(bool running)
{
    searchButton_->setText(running ? "Stop &digging" : "&Dig");
    if (!running)
        progress_->end(progress_->text());
}

void SeedBrowser::applyConditions()
{
    try {
        typed_ = parseConditions(conditions_->text().toStdString(), inventory_);
        conditionsError_.clear();
    } catch (const InputError& error) {
        conditionsError_ = error.what();
    }
    const int order = order_->currentIndex();
    filter_->set(withAllReachable(typed_, inventory_),
                 order > 0 ? std::optional(figures_[order - 1]) : std::nullopt);
    showTally();
}

void SeedBrowser::showTally()
{
    ConditionTally tally(filter_->conditions());
    for (const LevelCard& card : cards_.cards())
        tally.add(card.survey);
    if (cards_.rowCount() > 0)
        view_->setAccessibleDescription("No level meets the conditions in the line above.\nOne with a marker "
                                        "or an object that cannot be reached is "
                                        "left out, unless you type “at most 9 unreachable markers”.");
    view_->viewport()->update();
    std::vector<std::string> parts = tally.lines();
    if (search_.design)
        parts.insert(parts.begin(), fmt::format("{} of {} levels of {} shown", filter_->rowCount(),
                                                cards_.rowCount(), search_.design->scenario.name));
    else
        parts.clear();
    if (!flaws_.empty())
        parts.push_back(fmt::format("{} left out, such as {}", flaws_.size(), flaws_.front()));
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
        chosen.seeds.push_back(cardAt(index).seed);
    return chosen;
}

const LevelCard& SeedBrowser::cardAt(const QModelIndex& index) const
{
    return cards_.cards()[filter_->mapToSource(index).row()];
}

void SeedBrowser::openChosen()
{
    if (const QModelIndexList chosen = chosenIn(*view_); !chosen.empty())
        emit openRequested(designOfLevel(search_.design, cardAt(chosen.front()).seed),
                           cardAt(chosen.front()).tick);
}

} // namespace warren
