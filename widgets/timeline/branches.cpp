#include "widgets/timeline/branches.h"

#include "widgets/document/document.h"
#include "widgets/document/refresher.h"
#include "widgets/panels/plain_text.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

namespace warren {
namespace {

constexpr int kBranchRole = Qt::UserRole;
constexpr int kLongestBranchName = 80;

/// Items are kept rather than made again, so that the list can follow a run without losing its place.
void resizeChildren(QTreeWidgetItem& parent, std::size_t count)
{
    while (parent.childCount() > static_cast<int>(count))
        delete parent.child(parent.childCount() - 1);
    while (parent.childCount() < static_cast<int>(count))
        new QTreeWidgetItem(&parent);
}

/// The list is a moment behind the run, so the branch may have gone.
void actOnBranch(Document& document, BranchId id, std::function<void(History&)> action)
{
    document.act([id, action = std::move(action)](History& history) {
        if (findBranch(history.branches(), id))
            action(history);
    });
}

} // namespace

QString titleOf(const BranchInfo& branch)
{
    if (!branch.name.empty())
        return QString::fromStdString(branch.name);
    if (branch.id == 0)
        return BranchList::tr("Original");
    return branch.cause.empty()
               ? BranchList::tr("Branch %1").arg(branch.id)
               : BranchList::tr("%1: %2").arg(branch.id).arg(QString::fromStdString(branch.cause));
}

const BranchInfo* findBranch(const std::vector<BranchInfo>& branches, BranchId id)
{
    for (const BranchInfo& branch : branches) {
        if (branch.id == id)
            return &branch;
        if (const BranchInfo* retry = findBranch(branch.retries, id))
            return retry;
    }
    return nullptr;
}

BranchList::BranchList(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), tree_(new QTreeWidget(this)),
      hint_(new QLabel(tr("Rewind, then edit anything to start a branch. The old future stays here."), this)),
      switch_(makeButton("switchBranch", tr("Switch"), tr("Goes to this branch, at the same tick."),
                         &BranchList::switchToChosen)),
      compare_(makeButton("compareBranch", tr("Compare"),
                          tr("Shows this branch beside the present one, and on the chart."),
                          &BranchList::compareChosen)),
      name_(makeButton("nameBranch", tr("Name…"),
                       tr("A named branch has an entry of its own, and undo keeps it."),
                       &BranchList::nameChosen)),
      delete_(makeButton("deleteBranch", tr("Delete…"), tr("Frees the memory that this branch takes."),
                         &BranchList::deleteChosen))
{
    tree_->setAccessibleName(tr("Branches"));
    setFocusProxy(tree_);
    tree_->setHeaderHidden(true);
    tree_->setIndentation(14);
    tree_->setAlternatingRowColors(true);
    tree_->setExpandsOnDoubleClick(false);
    hint_->setWordWrap(true);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(tree_, 0, 0, 1, 2);
    layout->addWidget(hint_, 1, 0, 1, 2);
    layout->addWidget(switch_, 2, 0);
    layout->addWidget(compare_, 2, 1);
    layout->addWidget(name_, 3, 0);
    layout->addWidget(delete_, 3, 1);

    connect(tree_, &QTreeWidget::currentItemChanged, this, &BranchList::enableButtons);
    connect(tree_, &QTreeWidget::itemActivated, switch_, &QPushButton::click);
    new QShortcut(Qt::Key_F2, tree_, name_, &QPushButton::click, Qt::WidgetShortcut);
    new QShortcut(QKeySequence::Delete, tree_, delete_, &QPushButton::click, Qt::WidgetShortcut);
    new Refresher(document_, this, 250, [this] { refresh(); });
    enableButtons();
}

QPushButton* BranchList::makeButton(const QString& name, const QString& text, const QString& tip,
                                    void (BranchList::*run)())
{
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    button->setToolTip(tip);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

void BranchList::refresh()
{
    document_.ask(
        this, [](History& history) { return std::pair(history.branches(), history.branch()); },
        [this](const auto& answer) { list(answer.first, answer.second); });
}

void BranchList::list(const std::vector<BranchInfo>& branches, BranchId current)
{
    const std::optional<BranchId> wasChosen = chosen();
    branches_ = branches;
    current_ = current;
    resizeChildren(*tree_->invisibleRootItem(), branches.size());
    for (int row = 0; row < std::ssize(branches); ++row) {
        QTreeWidgetItem& item = *tree_->topLevelItem(row);
        const std::vector<BranchInfo>& retries = branches[row].retries;
        describe(item, branches[row]);
        resizeChildren(item, retries.size());
        for (int retry = 0; retry < std::ssize(retries); ++retry)
            describe(*item.child(retry), retries[retry]);
    }
    tree_->setRootIsDecorated(!branches.back().retries.empty());
    hint_->setVisible(branches.size() == 1 && branches.front().retries.empty());

    const BranchId wanted = wasChosen && findBranch(branches, *wasChosen) ? *wasChosen : current;
    if (chosen() != wanted)
        tree_->setCurrentIndex(
            tree_->model()
                ->match(tree_->model()->index(0, 0), kBranchRole, wanted, 1, Qt::MatchRecursive)
                .front());
    enableButtons();
}

void BranchList::describe(QTreeWidgetItem& item, const BranchInfo& branch)
{
    QStringList lines{titleOf(branch),
                      branch.forkedAt == branch.lastTick
                          ? tr("at tick %L1").arg(branch.lastTick)
                          : tr("ticks %L1 to %L2").arg(branch.forkedAt).arg(branch.lastTick)};
    if (!branch.retries.empty())
        lines << (branch.retries.size() == 1 ? tr("and 1 other try")
                                             : tr("and %1 other tries").arg(branch.retries.size()));
    item.setText(0, lines.join('\n'));
    item.setToolTip(0, plainTip(lines.join('\n')));
    item.setData(0, kBranchRole, branch.id);
    QFont font = tree_->font();
    font.setBold(branch.id == current_);
    item.setFont(0, font);
}

std::optional<BranchId> BranchList::chosen() const
{
    const QTreeWidgetItem* item = tree_->currentItem();
    return item ? std::optional(item->data(0, kBranchRole).toInt()) : std::nullopt;
}

void BranchList::enableButtons()
{
    const bool another = chosen().value_or(current_) != current_;
    switch_->setEnabled(another);
    compare_->setEnabled(another);
    name_->setEnabled(chosen().has_value());
    delete_->setEnabled(chosen() && (branches_.size() > 1 || !branches_.front().retries.empty()));
}

void BranchList::switchToChosen()
{
    const BranchId id = chosen().value_or(current_);
    actOnBranch(document_, id, [id](History& history) { history.switchTo(id); });
}

void BranchList::compareChosen()
{
    emit comparisonRequested(chosen().value_or(current_));
}

void BranchList::nameChosen()
{
    const BranchInfo& branch = *findBranch(branches_, chosen().value_or(current_));
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Name Branch"));
    dialog->setLabelText(tr("Name:"));
    dialog->setTextValue(QString::fromStdString(branch.name));
    connect(dialog, &QInputDialog::textValueSelected, this, [this, id = branch.id](const QString& typed) {
        const std::string name = typed.simplified().left(kLongestBranchName).toStdString();
        actOnBranch(document_, id, [id, name](History& history) { history.nameBranch(id, name); });
        document_.markModified();
    });
    connect(&document_, &Document::runReplaced, dialog, &QDialog::reject);
    dialog->open();
}

void BranchList::deleteChosen()
{
    const BranchInfo& branch = *findBranch(branches_, chosen().value_or(current_));
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Delete Branch"),
                                tr("Delete the branch “%1”? This cannot be undone.").arg(titleOf(branch)),
                                QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton* confirm = box->addButton(tr("&Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirm");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this, [this, id = branch.id] {
        actOnBranch(document_, id, [id](History& history) { history.deleteBranch(id); });
        document_.markModified();
    });
    connect(&document_, &Document::runReplaced, box, &QDialog::reject); // Its number would mean another.
    box->open();
}

} // namespace warren
