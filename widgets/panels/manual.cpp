#include "widgets/panels/manual.h"

#include <QDesktopServices>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace warren {
namespace {

constexpr int kWidestPicture = 680;

QString pageText(const QString& name)
{
    QFile file(":/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The guides in the order in which a newcomer needs them, and then the pages for looking things up.
QStringList pageNames()
{
    const QStringList all = QDir(":/docs").entryList({"*.md"});
    QStringList names{"window.md",     "first-digger.md", "species-editor.md", "editing.md",
                      "ecosystems.md", "experiments.md",  "levels.md",         "farming.md",
                      "rules.md",      "library.md",      "command-line.md"};
    names << all;
    names.removeDuplicates();
    names.removeIf([&](const QString& name) { return !all.contains(name); });
    return names;
}

/// As a link to a heading spells it.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class PageBrowser : public QTextBrowser {
public:
    QVariant loadResource(int /*type*/, const QUrl& name) override
    {
        QImage picture(":/docs/" + name.path());
        picture.setDevicePixelRatio(std::max(1., static_cast<double>(picture.width()) / kWidestPicture));
        return picture;
    }
};

/// Qt sets Markdown tight, with headings against the text above them.
void loosen(QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(format.headingLevel() > 1 ? 20 : 0);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setLeftMargin(16);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(QColor(128, 128, 128, 110));
            format.setCellPadding(4);
            table->setFormat(format);
        }
    }
}

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), pages_(new QListWidget), browser_(new PageBrowser)
{
    setObjectName("manual");
    setWindowTitle(tr("Warren Manual"));
    pages_->setAccessibleName(tr("Pages"));
    pages_->setFixedWidth(210);
    pages_->setWordWrap(true);
    pages_->setSpacing(2);
    for (const QString& name : pageNames()) {
        auto* item =
            new QListWidgetItem(pageText(name).section('\n', 0, 0).remove('#').remove('`').trimmed());
        item->setData(Qt::UserRole, name);
        pages_->addItem(item);
    }
    browser_->setOpenLinks(false);
    browser_->document()->setDocumentMargin(18);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find in this page"));
    search->setClearButtonEnabled(true);

    auto* grid = new QGridLayout(this);
    grid->addWidget(pages_, 0, 0, 2, 1);
    grid->addWidget(search, 0, 1);
    grid->addWidget(browser_, 1, 1);
    resize(1000, 640);

    connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        browser_->setMarkdown(item ? pageText(item->data(Qt::UserRole).toString()) : QString());
        loosen(*browser_->document());
    });
    connect(browser_, &QTextBrowser::anchorClicked, this, &Manual::follow);
    connect(search, &QLineEdit::textEdited, this, [this](const QString& text) { find(text, true); });
    connect(search, &QLineEdit::returnPressed, this, [this, search] { find(search->text(), false); });
    new QShortcut(QKeySequence::Find, this, [search] { search->setFocus(); });
    pages_->setCurrentRow(0);
}

void Manual::showPage(const QString& link)
{
    for (int row = 0; row < pages_->count(); ++row)
        if (pages_->item(row)->data(Qt::UserRole) == link.section('#', 0, 0))
            pages_->setCurrentRow(row);
    for (QTextBlock block = browser_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == link.section('#', 1)) {
            // Coming from below leaves the heading at the top.
            browser_->moveCursor(QTextCursor::End);
            browser_->setTextCursor(QTextCursor(block));
        }
    }
}

void Manual::follow(const QUrl& link)
{
    if (link.isRelative())
        showPage(link.toString());
    else
        QDesktopServices::openUrl(link);
}

void Manual::find(const QString& text, bool fromTop)
{
    if (!fromTop && browser_->find(text))
        return;
    browser_->moveCursor(QTextCursor::Start);
    browser_->find(text);
}

} // namespace warren
