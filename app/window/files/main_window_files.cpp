// How the window opens a file, whatever its type, and what it calls the files that it writes.
#include "app/window/main_window.h"
#include "core/io/disk.h"

#include <QApplication>
#include <ranges>

namespace warren {

void takeTypedText()
{
    if (const QPointer<QWidget> field = QApplication::focusWidget()) {
        field->clearFocus();
        if (field)
            field->setFocus();
    }
}

QString FileType::filter() const
{
    return description + " (*." + extensions.join(" *.") + ")";
}

void MainWindow::open(const QString& source)
{
    // A feature that is added later takes over from an earlier one.
    const QString extension = QString::fromStdString(extensionOf(source.toStdString()));
    for (const FileType& type : std::views::reverse(fileTypes_))
        if (type.extensions.contains(extension))
            return type.open(source);
    QStringList known;
    for (const FileType& type : fileTypes_)
        known << type.extensions;
    known.removeAll(QString());
    known.removeDuplicates();
    showError(
        tr("%1: Warren cannot open this kind of file. It opens .%2 files.").arg(source, known.join(", .")));
}

QString MainWindow::baseName() const
{
    const std::string& path = document_.files().path();
    return path.empty() ? document_.title() : QString::fromStdString(stemOf(path));
}

QString MainWindow::exportName() const
{
    const Frame& frame = *document_.frame();
    return QString("%1-seed%2-tick%3")
        .arg(baseName(), QString::number(frame.seed), QString::number(frame.tick));
}

} // namespace warren
