#include "widgets/editors/rules/rule_panel.h"

#include "core/design/library.h"
#include "core/design/templates.h"
#include "core/language/sentence.h"
#include "core/language/visit.h"
#include "widgets/document/refresher.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/editors/rules/rule_delegate.h"
#include "widgets/editors/rules/rule_list.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QKeyEvent>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int kCountingInterval = 250; // Milliseconds.

} // namespace

RulePanel::RulePanel(DesignEditor& editor, const std::string& group)
    : editor_(editor), list_(new RuleList(editor, group)),
      refresher_(
          new Refresher(editor.document(), this, kCountingInterval, [this] { list_->refreshCounts(); }))
{
    addWidget(makeListPage());
    addWidget(makeFormPage());
    connect(list_, &QListWidget::activated, this, &RulePanel::openForm);
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        selectCurrent();
        showCurrent();
    });
    connect(list_->model(), &QAbstractItemModel::dataChanged, this,
            [this] { firings_->setText(firingsIn(list_->currentIndex())); });
}

QAction* RulePanel::addCommand(const QString& name, const QString& text, const QKeySequence& shortcut,
                               const std::function<void()>& run)
{
    QAction* action = list_->addAction(text, shortcut, this, [this, run] {
        if (list_->current())
            run();
    });
    action->setObjectName(name);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

QWidget* RulePanel::makeListPage()
{
    QAction* edit = addCommand("editRule", tr("Edit"), {}, [this] { openForm(); });
    addCommand("duplicateRule", tr("Duplicate"), {}, [this] {
        const std::string text = editor_.written().textAt(list_->current()->address);
        insertRule(
            tr("Duplicate a rule"),
            [&](Draft& draft, const Address& list, int index) { draft.insertText(list, index, text); },
            false);
    });
    QAction* up = addCommand("ruleUp", tr("Move Up"), Qt::CTRL | Qt::Key_Up,
                             [this] { list_->moveCurrent(list_->current()->index() - 1); });
    QAction* down = addCommand("ruleDown", tr("Move Down"), Qt::CTRL | Qt::Key_Down,
                               [this] { list_->moveCurrent(list_->current()->index() + 1); });
    QAction* remove = addCommand("removeRule", tr("Remove"), QKeySequence::Delete, [this] {
        editor_.edit(tr("Remove %1").arg(list_->currentItem()->text()),
                     [&](Draft& draft) { draft.remove(list_->current()->address); });
    });
    up->setIcon(icon("form-up"));
    down->setIcon(icon("form-down"));
    remove->setIcon(icon("close"));

    QToolButton* add =
        captionedButton("addRule", "form-add", list_->holdsOrders() ? tr("Add an order") : tr("Add a rule"),
                        tr("Add one below the selected one."));
    giveMenu(add, [this](QMenu& menu) { offerRules(menu); });
    auto* commands = new QHBoxLayout;
    commands->setSpacing(0);
    commands->addWidget(add);
    commands->addStretch();
    for (QAction* action : {edit, up, down, remove}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        commands->addWidget(button);
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(2);
    layout->addLayout(commands);
    layout->addWidget(list_);
    return page;
}

QWidget* RulePanel::makeFormPage()
{
    QToolButton* back =
        captionedButton("backToRules", "form-back", list_->holdsOrders() ? tr("All orders") : tr("All rules"),
                        tr("Back to the list (Esc)."));
    connect(back, &QToolButton::clicked, this, &RulePanel::closeForm);
    firings_ = new QLabel;
    firings_->setToolTip(list_->holdsOrders() ? tr("The turns that farmhands have spent on it.")
                                              : tr("How often it has fired since the design last changed."));
    auto* head = new QHBoxLayout;
    head->setContentsMargins(0, 0, 6, 0);
    head->addWidget(back);
    head->addStretch();
    head->addWidget(firings_);

    sentence_ = plainLabel();
    sentence_->setMargin(6);
    QFont italic;
    italic.setItalic(true);
    sentence_->setFont(italic);
    shared_ = plainLabel();
    shared_->setFrameShape(QFrame::StyledPanel);
    shared_->setMargin(4);
    ruleForm_ =
        new FormView(editor_, ruleForm(),
                     FormOptions{.keys = {"name", "pattern", "legend", "chance", "if", "target", "where",
                                          "do", "takes", "continue", "activity"},
                                 .rare = {"pattern", "legend", "where", "takes", "continue", "activity"}});
    useForm_ = new FormView(editor_, useForm(), FormOptions{.keys = {"use", "if"}});
    QToolButton* more = captionedButton("moreSettings", "form-more", tr("More settings"),
                                        tr("Its pattern, legend, duration and activity."));
    connect(more, &QToolButton::clicked, this, [this] {
        ruleForm_->unfold();
        more_->hide();
    });
    more_ = more;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    for (QWidget* part : QWidgetList{shared_, ruleForm_, useForm_, more_})
        column->addWidget(part);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(head);
    layout->addWidget(scrolled({content}), 1);
    layout->addWidget(sentence_);
    return page;
}

void RulePanel::refresh()
{
    if (std::exchange(species_, editor_.speciesId()) != species_) {
        const QSignalBlocker quiet(list_);
        list_->clear();
        setCurrentIndex(0);
    }
    list_->refresh();
    const Selection selection = editor_.document().selection();
    if (selection.species == species_)
        list_->selectRule(selection.rule);
    // A click on the map takes the open rule's highlight away only for as long as a stranger is inspected.
    if (isEditing() && selection.cell && (selection.creature == 0 || selection.species == species_))
        selectCurrent();
    showCurrent();
    refresher_->request();
}

void RulePanel::showRule(int rule)
{
    if (rule < 0)
        return setCurrentIndex(0);
    list_->selectRule(rule);
    openForm();
}

void RulePanel::showObstacles(const std::map<int, QString>& obstacles)
{
    list_->showObstacles(obstacles);
}

bool RulePanel::isEditing() const
{
    return currentIndex() == 1 && !visibleRegion().isEmpty();
}

void RulePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && isEditing())
        closeForm();
    else
        QStackedWidget::keyPressEvent(event);
}

void RulePanel::selectCurrent()
{
    Selection selection = editor_.document().selection();
    selection.creature = selection.species == species_ ? selection.creature : 0;
    selection.species = species_;
    selection.rule = list_->current() ? list_->current()->rule : -1;
    editor_.document().select(selection);
}

void RulePanel::showCurrent()
{
    const RuleRow* row = list_->current();
    for (QAction* action : list_->actions())
        action->setEnabled(row != nullptr);
    if (!row)
        setCurrentIndex(0);
    if (!row || currentIndex() == 0)
        return;
    FormView* form = row->rule < 0 ? useForm_ : ruleForm_;
    useForm_->setVisible(form == useForm_);
    ruleForm_->setVisible(form == ruleForm_);
    form->showAt(row->address);
    more_->setVisible(form->hidesKeys());
    firings_->setText(firingsIn(list_->currentIndex()));
    sentence_->setText(list_->currentItem()->data(RuleList::Sentence).toString());
    shared_->setText(tr("This rule is in the group “%1”. A change affects every species that uses the group.")
                         .arg(row->group));
    shared_->setVisible(row->depth > 0);
}

void RulePanel::openForm()
{
    const RuleRow* row = list_->current();
    if (!row)
        return;
    // A rule that does nothing yet is as likely to be painted as to be filled in.
    const Node& rule = editor_.written()[row->address];
    const bool isBlank =
        rule.items.size() <= 2 && rule["do"].each().size() == 1 && rule["do"].each().front().text == "wait";
    setCurrentIndex(1);
    if (isBlank && editor_.species()->kind == Kind::Creature) {
        ruleForm_->showAt(row->address);
        ruleForm_->unfold("pattern");
    }
    showCurrent();
    refresher_->request();
}

void RulePanel::closeForm()
{
    setCurrentIndex(0);
    list_->setFocus();
}

void RulePanel::offerRules(QMenu& menu)
{
    for (const Node& rule : templates ? templates() : ruleTemplatesFor(*editor_.species())) {
        const QString name = captionOf((rule.find("use") ? rule["use"] : rule["name"]).text);
        menu.addAction(name, this, [this, rule] { addRule(rule); })
            ->setToolTip(plainTip(textOf(sentenceOf(rule, formOfRule(rule), editor_.scope()))));
    }
    if (list_->holdsOrders())
        return;
    menu.addSeparator();
    QMenu* groups = menu.addMenu(tr("Use a Shared Group"));
    groups->setToolTipsVisible(true);
    for (const Source& group : shippedSources(Source::Kind::Group)) {
        const Node use = Node::map({Node::scalar(group.name).keyed("use")});
        groups->addAction(textOf(group.name), this, [this, use] { addRule(use); })
            ->setToolTip(plainTip(textOf(aboutOf(group))));
    }
}

void RulePanel::addRule(const Node& rule)
{
    insertRule(
        tr("Add a rule"),
        [&](Draft& draft, const Address& list, int index) { draft.insert(list, index, rule); },
        !rule.find("use"));
}

void RulePanel::insertRule(const QString& label,
                           const std::function<void(Draft&, const Address&, int)>& insert, bool opens)
{
    const std::span<const Node> items = editor_.written()[list_->ownList()].each();
    int index = static_cast<int>(items.size());
    if (const RuleRow* row = list_->current(); row && row->depth == 0)
        index = row->index() + 1;
    // The groups at the end of a list mostly wander, and leave no turn for a rule below them.
    if (opens && index == std::ssize(items))
        while (index > 0 && items[index - 1].find("use"))
            --index;
    if (!editor_.edit(label, [&](Draft& draft) { insert(draft, list_->ownList(), index); }))
        return;
    list_->selectAddress(list_->ownList() / index);
    if (opens)
        openForm();
}

} // namespace warren
