#include "widgets/panels/file_dialogs.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace warren {
namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QStringList& filters,
                        const PathChosen& then)
{
    auto* dialog = new QFileDialog(parent, title, QSettings().value("files/folder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, then] {
        const QString path = dialog->selectedFiles().value(0);
        QSettings().setValue("files/folder", QFileInfo(path).absolutePath());
        then(path);
    });
    return dialog;
}

QString firstExtensionOf(const QString& filter)
{
    static const QRegularExpression extension(R"(\*\.(\w+))");
    return extension.match(filter).captured(1);
}

} // namespace

void chooseFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                      const PathChosen& then)
{
    QFileDialog* dialog = fileDialog(parent, title, filters, then);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                      const PathChosen& then)
{
    QFileDialog* dialog = fileDialog(parent, title, filters, then);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(firstExtensionOf(filters.value(0)));
    // The name may come from a stranger's scenario, and must not choose the folder.
    dialog->selectFile(QString(name).replace('/', '-') + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(firstExtensionOf(filter)); });
    dialog->open();
}

} // namespace warren
