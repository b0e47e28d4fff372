#include "widgets/editors/yaml/yaml_view.h"

#include "core/yaml/reading.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace warren {
namespace {

constexpr QRgb kErrorWash = 0x46e64632;

int indentationOf(const QString& line)
{
    return static_cast<int>(line.indexOf(line.trimmed()));
}

/// A block's state is the column of the key whose rows it is among, or -1.
class YamlColors : public QSyntaxHighlighter {
public:
    explicit YamlColors(QPlainTextEdit* view) : QSyntaxHighlighter(view->document()), view_(view) {}

protected:
    void highlightBlock(const QString& line) override
    {
        static const QRegularExpression tokens(
            R"re(((?<!\S)#.*)|("(?:[^"\\]|\\.)*"|(?<!\w)'[^']*')|([\w.]+(?=:(?:\s|$)))|(\$\w+)|((?<![\w.])-?\d[\d.x]*\b|\b(?:true|false)\b))re");
        static const QRegularExpression rowsFollow(R"(^([\s-]*).*:\s+[|>][+-]?\s*(#.*)?$)");
        constexpr std::array<QRgb, 5> kOnLight{0x6e7781, 0x0a6b4f, 0x0b57b0, 0x8a3fc7, 0xa84b00};
        constexpr std::array<QRgb, 5> kOnDark{0x8b949e, 0x7fd6b0, 0x79b8ff, 0xd2a8ff, 0xffb454};
        const auto& colors = view_->palette().base().color().lightness() < 128 ? kOnDark : kOnLight;

        const int owner = previousBlockState();
        if (owner >= 0 && (line.trimmed().isEmpty() || indentationOf(line) > owner)) {
            setFormat(0, static_cast<int>(line.size()), QColor(colors[1]));
            setCurrentBlockState(owner);
            return;
        }
        for (const QRegularExpressionMatch& match : tokens.globalMatch(line))
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      QColor(colors[match.lastCapturedIndex() - 1]));
        const QRegularExpressionMatch rows = rowsFollow.match(line);
        setCurrentBlockState(rows.hasMatch() ? static_cast<int>(rows.capturedLength(1)) : -1);
    }

private:
    QPlainTextEdit* view_;
};

} // namespace

YamlView::YamlView() : gutter_(new QWidget(this))
{
    setObjectName("yaml");
    setAccessibleName(tr("YAML"));
    colors_ = new YamlColors(this);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(this->font().pointSizeF() * 0.95);
    setFont(font);
    setLineWrapMode(NoWrap);
    gutter_->installEventFilter(this);
    gutter_->setFixedWidth(fontMetrics().horizontalAdvance("0000"));
    setViewportMargins(gutter_->width(), 0, 0, 0);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
}

void YamlView::showText(const std::string& text)
{
    if (text == this->text())
        return;
    byteOrderMark_ = text.starts_with(kByteOrderMark) ? kByteOrderMark : "";
    ending_ = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    const QTextCursor cursor = textCursor();
    const std::pair place{cursor.blockNumber() + 1, cursor.positionInBlock() + 1};
    const int scroll = verticalScrollBar()->value();
    setPlainText(QString::fromStdString(text.substr(byteOrderMark_.size())));
    goToLine(place.first, place.second);
    verticalScrollBar()->setValue(scroll);
}

std::string YamlView::text() const
{
    return byteOrderMark_ + document()->toRawText().replace(QChar::ParagraphSeparator, ending_).toStdString();
}

void YamlView::goToLine(int line, int column)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    setTextCursor(cursor);
}

void YamlView::markLine(int line)
{
    marked_ = std::min(line, blockCount());
    QList<QTextEdit::ExtraSelection> marks;
    if (marked_ > 0) {
        marks.append({QTextCursor(document()->findBlockByNumber(marked_ - 1)), {}});
        marks.back().format.setBackground(QColor::fromRgba(kErrorWash));
        marks.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
    gutter_->update();
}

void YamlView::keyPressEvent(QKeyEvent* event)
{
    static const QRegularExpression lead("^ *(- +)?");
    if (event->key() == Qt::Key_Tab && event->modifiers() == Qt::NoModifier) {
        insertPlainText("  ");
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const QString before = textCursor().block().text().left(textCursor().positionInBlock());
        insertPlainText("\n" + QString(lead.match(before).capturedLength(), ' '));
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

/// Tab indents, so Shift+Tab is the way out.
bool YamlView::focusNextPrevChild(bool next)
{
    return !next && QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call)
}

void YamlView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        colors_->rehighlight();
}

void YamlView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    // A message that appears below must not push out the line that is being typed.
    if (hasFocus())
        ensureCursorVisible();
    gutter_->setGeometry(contentsRect().left(), viewport()->y(), gutter_->width(), viewport()->height());
}

bool YamlView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == gutter_ && event->type() == QEvent::Paint)
        paintNumbers();
    return QPlainTextEdit::eventFilter(watched, event);
}

void YamlView::paintNumbers()
{
    QPainter painter(gutter_);
    painter.setPen(palette().placeholderText().color());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > gutter_->height())
            break;
        const QRectF cell(0, line.top(), gutter_->width(), fontMetrics().height());
        if (block.blockNumber() + 1 == marked_)
            painter.fillRect(cell, QColor::fromRgba(kErrorWash));
        painter.drawText(cell.adjusted(0, 0, -3, 0), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace warren
