#include "widgets/panels/notice.h"

#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace warren {

Notice::Notice(QWidget* over) : QFrame(over), label_(plainLabel()), button_(new QPushButton)
{
    setObjectName("notice");
    // A frame in the accent colour, or in the dark it would pass for part of the level.
    setFrameShape(QFrame::Box);
    setForegroundRole(QPalette::Highlight);
    label_->setForegroundRole(QPalette::WindowText);
    setAutoFillBackground(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(icon("close"));
    dismiss->setAutoRaise(true);
    dismiss->setToolTip(tr("Dismiss"));
    dismiss->setAccessibleName(dismiss->toolTip());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(label_, 1);
    row->addWidget(button_);
    row->addWidget(dismiss);

    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(button_, &QPushButton::clicked, this, [this] {
        hide();
        if (const auto pressed = std::exchange(pressed_, {}))
            pressed();
    });
    over->installEventFilter(this);
    hide();
}

void Notice::tell(const QString& text, const QString& button, std::function<void()> pressed)
{
    isWarning_ = false;
    if (QLabel* guest = std::exchange(guest_, nullptr))
        guest->hide();
    label_->show();
    label_->setText(text);
    button_->setText(button);
    button_->setVisible(!button.isEmpty());
    pressed_ = std::move(pressed);
    show();
    raise();
    place();
}

void Notice::tell(QLabel* label)
{
    tell(QTextDocumentFragment::fromHtml(label->text()).toPlainText());
    label_->hide();
    guest_ = label;
    guest_->setForegroundRole(QPalette::WindowText);
    if (layout()->indexOf(guest_) < 0)
        static_cast<QHBoxLayout*>(layout())->insertWidget(0, guest_, 1);
    guest_->show();
    place();
}

void Notice::warn(const QString& text)
{
    constexpr int kMostLines = 6;
    QStringList lines = isWarning_ && !isHidden() ? label_->text().split('\n') : QStringList();
    lines << text.split('\n');
    lines.removeDuplicates();
    tell(lines.mid(std::max<qsizetype>(lines.size() - kMostLines, 0)).join('\n'));
    isWarning_ = true;
}

QString Notice::text() const
{
    return label_->text();
}

bool Notice::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Notice::place()
{
    const int unwrapped = label_->fontMetrics().size(0, label_->text()).width() +
                          (button_->isHidden() ? 0 : button_->sizeHint().width()) + 72;
    const int width = std::min({unwrapped, 720, parentWidget()->width() - 20});
    setGeometry((parentWidget()->width() - width) / 2, 10, width,
                std::max(heightForWidth(width), minimumSizeHint().height()));
}

} // namespace warren
