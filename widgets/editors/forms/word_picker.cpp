#include "widgets/editors/forms/word_picker.h"

#include "core/language/word.h"
#include "widgets/editors/forms/value_editor.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int kMostRowsInView = 18;

/// How well what was typed finds an offer, from 0 for its very name. Each typed word has to begin a word.
std::optional<int> rankOfOffer(const WordOffer& offer, const QString& typed)
{
    const QString name = captionOf(offer.word->name());
    if (name.compare(typed, Qt::CaseInsensitive) == 0)
        return 0;
    const QStringList texts{name, offer.help, offer.group, QString::fromUtf8(offer.word->keys.front().help)};
    QString searched;
    for (int rank = 1; const QString& text : texts) {
        searched += ' ' + text;
        if (std::ranges::all_of(typed.split(' '), [&](const QString& word) {
                return searched.contains(' ' + word, Qt::CaseInsensitive);
            }))
            return rank;
        ++rank;
    }
    return std::nullopt;
}

} // namespace

WordPicker::WordPicker(std::vector<WordOffer> offers, QWidget& button)
    : QFrame(&button, Qt::Popup), offers_(std::move(offers)), search_(new QLineEdit), list_(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay); // Or a click on its button would open it again.
    setFrameShape(StyledPanel);
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search"));
    search_->installEventFilter(this);
    list_->setAccessibleName(button.accessibleName());
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setFocusProxy(search_);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(list_);
    connect(search_, &QLineEdit::textChanged, this, &WordPicker::listMatches);
    connect(list_, &QTreeWidget::itemClicked, this, &WordPicker::choose);

    listMatches();
    placeAt(button);
    show();
    search_->setFocus();
}

/// Its size suits the whole list, and stays while that is searched.
void WordPicker::placeAt(const QWidget& button)
{
    int names = 0;
    int helps = 0;
    for (const WordOffer& offer : offers_) {
        names = std::max(names, fontMetrics().horizontalAdvance(captionOf(offer.word->name())));
        helps = std::max(helps, fontMetrics().horizontalAdvance(offer.help));
    }
    const int gap = fontMetrics().height();
    list_->setColumnWidth(0, names + gap);
    const int rows = std::clamp(list_->topLevelItemCount(), 3, kMostRowsInView);
    const QRect room = button.screen()->availableGeometry();
    QRect box(button.mapToGlobal(QPoint(0, button.height())),
              QSize(names + helps + 3 * gap + list_->verticalScrollBar()->sizeHint().width(),
                    search_->sizeHint().height() + rows * list_->sizeHintForRow(0) + gap)
                  .boundedTo(room.size()));
    const QWidget& window = *button.window();
    box.moveRight(std::min({box.right(), room.right(), window.mapToGlobal(window.rect().topRight()).x()}));
    box.moveLeft(std::max(box.left(), room.left()));
    box.moveBottom(std::min(box.bottom(), room.bottom()));
    setGeometry(box);
}

void WordPicker::addRow(const WordOffer& offer)
{
    auto* row = new QTreeWidgetItem(
        list_, {captionOf(offer.word->name()), offer.lack.isEmpty() ? offer.help : offer.lack});
    row->setData(0, Qt::UserRole, static_cast<int>(&offer - offers_.data()));
    row->setSizeHint(0, {0, fontMetrics().height() + 5});
    row->setDisabled(!offer.lack.isEmpty());
    for (const int column : {0, 1})
        row->setToolTip(column, tipOf(offer.word->keys.front()));
    QColor quiet = palette().text().color();
    quiet.setAlpha(165);
    row->setForeground(1, quiet);
    if (!list_->currentItem() && offer.lack.isEmpty())
        list_->setCurrentItem(row);
}

/// A search lists the best match first, and also finds the words that need something else first.
void WordPicker::listMatches()
{
    const QString typed = search_->text().replace('_', ' ').simplified();
    const auto addHeading = [this](const QString& text) {
        auto* heading = new QTreeWidgetItem(list_, {text});
        QFont bold;
        bold.setBold(true);
        heading->setFont(0, bold);
        heading->setForeground(0, palette().text().color());
        heading->setSizeHint(0, {0, fontMetrics().height() + 5});
        heading->setFlags({});
        heading->setFirstColumnSpanned(true);
    };
    list_->clear();
    std::multimap<int, const WordOffer*> matches;
    for (const WordOffer& offer : offers_)
        if (const std::optional<int> rank = rankOfOffer(offer, typed);
            rank && (!typed.isEmpty() || offer.lack.isEmpty()))
            matches.emplace(*rank, &offer);
    QString group;
    for (const auto& [rank, offer] : matches) {
        if (typed.isEmpty() && std::exchange(group, offer->group) != group)
            addHeading(group);
        addRow(*offer);
    }
    // Enter must not add another word than the one that was named.
    if (!matches.empty() && matches.begin()->first == 0 && !matches.begin()->second->lack.isEmpty())
        list_->setCurrentItem(nullptr);
    if (matches.empty())
        addHeading(tr("Nothing like that can be used here."));
}

void WordPicker::choose(const QTreeWidgetItem* row)
{
    if (!row || row->isDisabled())
        return;
    close();
    emit chosen(*offers_.at(row->data(0, Qt::UserRole).toInt()).word);
}

bool WordPicker::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        QCoreApplication::sendEvent(list_, event);
        if (list_->currentIndex().row() == 1)
            list_->scrollToTop(); // For the first heading.
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(list_->currentItem()); return true;
    default: return false;
    }
}

} // namespace warren
