#include "widgets/farm/panel/farm_panel.h"

#include "core/farm/plan.h"
#include "core/farm/play/deeds.h"
#include "core/farm/play/farm_report.h"
#include "core/farm/play/hand_status.h"
#include "core/farm/play/ledger.h"
#include "core/farm/play/obstacles.h"
#include "core/farm/play/order_edits.h"
#include "core/farm/state.h"
#include "widgets/charts/plot_view.h"
#include "widgets/document/refresher.h"
#include "widgets/editors/rules/rule_panel.h"
#include "widgets/farm/keeper_game.h"
#include "widgets/farm/panel/field_card.h"
#include "widgets/farm/panel/ladder.h"
#include "widgets/panels/plain_text.h"

#include <QHeaderView>
#include <QListWidget>
#include <QSplitter>
#include <QStackedWidget>
#include <QTableWidget>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int kPanelMilliseconds = 300;
constexpr std::size_t kMostHandsListed = 250;
constexpr int kYieldSamples = 200;

struct HandsNow {
    DesignPtr design;
    std::vector<HandStatus> statuses;
    std::vector<OrderStatus> orders;
    std::uint32_t known = 0;
};

struct LedgerNow {
    DesignPtr design;
    Census census;
    std::vector<std::int64_t> stock;
    std::vector<YieldSample> yields;
};

/// An order is one already. The farmhand's own rules have only their names.
QString asSentence(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1) + (text.endsWith('.') ? "" : ".");
}

Plot yieldPlot(const std::vector<YieldSample>& yields)
{
    Plot plot{.title = FarmPanel::tr("Yield per 1,000 ticks"),
              .xTitle = FarmPanel::tr("tick"),
              .whenEmpty = FarmPanel::tr("Nothing has been harvested yet.")};
    if (std::ranges::none_of(yields, [](const YieldSample& sample) { return sample.harvested > 0; }))
        return plot;
    plot.series = {{FarmPanel::tr("harvested"), seriesColor(0)}, {FarmPanel::tr("spent"), seriesColor(1)}};
    for (const YieldSample& sample : yields) {
        plot.series[0].points.push_back({static_cast<double>(sample.tick), sample.harvested});
        plot.series[1].points.push_back({static_cast<double>(sample.tick), sample.spent});
    }
    plot.left = yields.front().tick;
    plot.right = std::max(yields.back().tick, yields.front().tick + 1);
    return plot;
}

void fillLedger(QTableWidget& table, const LedgerNow& now)
{
    const std::vector<SpeciesId> crops = cropsOf(*now.design, now.census);
    table.setColumnCount(static_cast<int>(crops.size()));
    for (int column = 0; column < table.columnCount(); ++column) {
        const SpeciesId crop = crops[column];
        table.setHorizontalHeaderItem(column, new QTableWidgetItem(textOf(now.design->species[crop].name)));
        for (int row = 0; row <= kAccounts; ++row) {
            const std::int64_t amount = row < kAccounts
                                            ? ledgerEntry(now.census, static_cast<Account>(row), crop)
                                        : crop < now.stock.size() ? now.stock[crop]
                                                                  : 0;
            const bool spent = row > 0 && row < kAccounts;
            auto* item =
                new QTableWidgetItem(QLocale().toString(static_cast<qlonglong>(spent ? -amount : amount)));
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            table.setItem(row, column, item);
        }
    }
}

} // namespace

FarmPanel::FarmPanel(KeeperGame& game)
    : game_(game), document_(game.document()), editor_(document_, this), pages_(new QStackedWidget),
      ordersPlace_(new QVBoxLayout), advice_(plainLabel()), hands_(new QListWidget),
      ledger_(new QTableWidget(kAccounts + 1, 0)), chart_(new PlotView)
{
    setObjectName("farmPanel");
    setDocumentMode(true);
    auto* card = new FieldCard(game, editor_);
    auto* ladder = new Ladder;
    pages_->addWidget(makeOrdersPage());
    pages_->addWidget(card);
    addTab(pages_, tr("Orders"));
    addTab(makeLedgerPage(), tr("Ledger"));
    addTab(ladder, tr("Milestones"));
    connect(&editor_, &DesignEditor::changed, this, &FarmPanel::followDesign);
    connect(&document_, &Document::opened, this, [this] { showOrders(); });
    connect(card, &FieldCard::editWanted, this, &FarmPanel::showOrders);
    connect(&game, &KeeperGame::fieldChanged, this, [this] {
        pages_->setCurrentIndex(game_.field().empty() ? 0 : 1);
        setCurrentWidget(pages_);
    });
    connect(&game, &KeeperGame::reportChanged, this, [this, ladder] {
        ladder->display(game_.report());
        if (const int tab = indexOf(ladder); isTabVisible(tab) != (ladder->count() > 0))
            setTabVisible(tab, ladder->count() > 0);
    });
    new Refresher(document_, pages_->widget(0), kPanelMilliseconds, [this] { refreshHands(); });
    new Refresher(document_, widget(1), kPanelMilliseconds, [this] { refreshLedger(); });
    followDesign();
}

void FarmPanel::showOrders(int rule)
{
    game_.setField({});
    setCurrentWidget(pages_);
    if (orders_)
        orders_->showRule(rule);
}

QWidget* FarmPanel::makeOrdersPage()
{
    hands_->setObjectName("farmhands");
    hands_->setAccessibleName(tr("Farmhands"));
    hands_->setWordWrap(true);
    hands_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hands_->setAlternatingRowColors(true);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(hands_, chosen, this, [this](const QListWidgetItem* item) {
            document_.select({editor_.speciesId(), item->data(Qt::UserRole).toULongLong()});
        });
    advice_->setAlignment(Qt::AlignTop);
    advice_->setContentsMargins(6, 4, 6, 4);
    auto* page = new QSplitter(Qt::Vertical);
    page->setChildrenCollapsible(false);
    const auto addColumn = [page](QVBoxLayout* layout, const QWidgetList& parts) {
        (new QWidget(page))->setLayout(layout);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        for (QWidget* part : parts)
            layout->addWidget(part);
    };
    addColumn(ordersPlace_, {new Complaint(editor_)});
    addColumn(new QVBoxLayout, {advice_, hands_});
    page->setSizes({7000, 3000});
    return page;
}

QWidget* FarmPanel::makeLedgerPage()
{
    ledger_->setObjectName("ledger");
    ledger_->setAccessibleName(tr("Ledger"));
    ledger_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    ledger_->setTabKeyNavigation(false);
    ledger_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    ledger_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    ledger_->verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    ledger_->setFixedHeight((kAccounts + 2) * (fontMetrics().height() + 7));
    QStringList headings;
    for (int account = 0; account < kAccounts; ++account)
        headings << textOf(std::string(headingOf(static_cast<Account>(account))));
    ledger_->setVerticalHeaderLabels(headings << tr("in stock"));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(chart_, 1);
    layout->addWidget(ledger_);
    return page;
}

void FarmPanel::followDesign()
{
    const FarmPlan* plan = farmPlanOf(editor_.design());
    const bool takesOrders = plan && plan->hand != kNoSpecies && !plan->orders.empty();
    editor_.setSpecies(takesOrders ? plan->hand : kNoSpecies);
    if (const std::string group = takesOrders ? plan->orders : ""; std::exchange(group_, group) != group) {
        delete std::exchange(orders_, takesOrders ? new RulePanel(editor_, group) : nullptr);
        if (orders_) {
            orders_->templates = [this] {
                return sampleOrders(editor_.design(), game_.report().allZones, known_);
            };
            ordersPlace_->addWidget(orders_);
        }
    }
    ordersPlace_->parentWidget()->setVisible(takesOrders);
    if (orders_)
        orders_->refresh();
}

void FarmPanel::refreshHands()
{
    const auto gather = [](History& history) {
        const Simulation& simulation = history.simulation();
        return HandsNow{simulation.design(), handStatuses(simulation, kMostHandsListed),
                        orderStatuses(simulation), booksOf(simulation.engine()).known};
    };
    document_.ask(this, gather, [this](const HandsNow& now) {
        known_ = now.known;
        if (std::exchange(described_, now.design) != now.design)
            ruleTexts_ = handsRuleTexts(*now.design);
        std::map<int, QString> obstacles;
        for (const OrderStatus& order : now.orders)
            obstacles[order.rule] = textOf(order.obstacle);
        if (orders_ && now.design == document_.design())
            orders_->showObstacles(obstacles);
        listHands(now.statuses);
    });
}

/// A line for each thing that some of them are doing: the orders in their order, and then the idle.
void FarmPanel::listHands(const std::vector<HandStatus>& statuses)
{
    std::map<std::pair<std::string, int>, std::vector<CreatureId>> groups;
    for (const HandStatus& status : statuses)
        groups[{status.idle, status.idle.empty() ? status.rule : 0}].push_back(status.id);
    advice_->setText(
        group_.empty() ? tr("There are no farmhands to hire here.")
        : statuses.empty()
            ? tr("You have no farmhands. Do a chore, press K to make an order of it, and hire with F.")
            : tr("What the farmhands are doing:"));
    hands_->setVisible(!statuses.empty());
    while (hands_->count() > std::ssize(groups))
        delete hands_->takeItem(hands_->count() - 1);
    for (int row = 0; const auto& [doing, ids] : groups) {
        QListWidgetItem* item = row < hands_->count() ? hands_->item(row) : new QListWidgetItem(hands_);
        item->setText(QString("%1× ").arg(ids.size()) + (doing.first.empty()
                                                             ? asSentence(textOf(ruleTexts_.at(doing.second)))
                                                             : tr("Idle: %1.").arg(textOf(doing.first))));
        item->setData(Qt::UserRole, static_cast<qulonglong>(ids.front()));
        ++row;
    }
}

void FarmPanel::refreshLedger()
{
    const auto gather = [](History& history) {
        Simulation& simulation = history.simulation();
        return LedgerNow{simulation.design(), censusOf(simulation.floors()),
                         booksOf(simulation.engine()).stock,
                         yieldsOf(history.chart(history.firstTick(), history.tick(), kYieldSamples, 0))};
    };
    document_.ask(this, gather, [this](const LedgerNow& now) {
        fillLedger(*ledger_, now);
        chart_->setPlot(yieldPlot(now.yields));
    });
}

} // namespace warren
