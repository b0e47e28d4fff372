// How the window opens and saves, whatever the type of file, without losing work.
#include "app/window/file_dialogs.h"
#include "app/window/main_window.h"
#include "core/files/disk.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>

namespace warren {
namespace {

/// A feature that is added later takes over from an earlier one.
template <class Function>
Function handlerFor(const std::vector<FileType>& types, const QString& extension,
                    Function FileType::* handler)
{
    Function found;
    for (const FileType& type : types)
        if (type.*handler && type.extensions.contains(extension))
            found = type.*handler;
    return found;
}

QString extensionIn(const QString& path)
{
    return QString::fromStdString(extensionOf(path.toStdString()));
}

QString baseNameOf(const Document& document)
{
    return document.path().isEmpty() ? document.title() : QFileInfo(document.path()).completeBaseName();
}

} // namespace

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
    const QString extension = extensionIn(source);
    if (const auto opener = handlerFor(fileTypes_, extension, &FileType::open)) {
        opener(source);
        return;
    }
    QStringList known;
    for (const FileType& type : fileTypes_)
        known << (type.open ? type.extensions : QStringList());
    known.removeAll(QString());
    known.removeDuplicates();
    showError(
        tr("%1: Warren cannot open this kind of file. It opens .%2 files.").arg(source, known.join(", .")));
}

void MainWindow::save(const std::function<void()>& then)
{
    if (handlerFor(fileTypes_, extensionIn(document_.path()), &FileType::save))
        saveTo(document_.path(), then);
    else
        saveAs(then);
}

void MainWindow::saveAs(const std::function<void()>& then)
{
    QStringList filters;
    for (const FileType& type : fileTypes_)
        if (type.save)
            filters << type.filter();
    chooseFileToSave(this, tr("Save As"), baseNameOf(document_), filters,
                     [this, then](const QString& path) { saveTo(path, then); });
}

void MainWindow::saveTo(const QString& path, const std::function<void()>& then)
{
    const auto saver = handlerFor(fileTypes_, extensionIn(path), &FileType::save);
    if (!saver) {
        showError(
            tr("%1: a run cannot be saved as this kind of file. File > Export has other formats.").arg(path));
        return;
    }
    takeTypedText();
    saver(path, [this, path, then, version = document_.version()] {
        document_.markSaved(path, version);
        showStatus(tr("Saved %1").arg(path));
        emit fileUsed(path);
        // An edit may have been made while the file was written.
        if (then)
            whenSafeToDiscard(then);
    });
}

QString MainWindow::exportName() const
{
    const Frame& frame = *document_.frame();
    return QString("%1-seed%2-tick%3")
        .arg(baseNameOf(document_), QString::number(frame.seed), QString::number(frame.tick));
}

void MainWindow::whenSafeToDiscard(const std::function<void()>& then)
{
    takeTypedText();
    if (!document_.isModified()) {
        then();
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Unsaved Changes"), {},
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setObjectName("unsaved");
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Save the changes to %1?").arg(document_.title()));
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box, &QDialog::finished, this, [this, then](int answer) {
        if (answer == QMessageBox::Save)
            save(then);
        else if (answer == QMessageBox::Discard)
            then();
    });
    box->open();
}

} // namespace warren
