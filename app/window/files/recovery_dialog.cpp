#include "app/window/files/recovery_dialog.h"

#include "app/window/features.h"
#include "app/window/files/saver.h"
#include "core/saving/snapshot.h"
#include "widgets/document/autosave.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace warren {
namespace {

void recoverFrom(MainWindow& window, const std::shared_ptr<RecoveryFile>& file)
{
    window.newJob(MainWindow::tr("Recovering"))
        .start(
            [file, options = window.document().historyOptions()](JobLink&) {
                return std::make_shared<History>(openSnapshot(file->snapshotPath().toStdString(), options));
            },
            [&window, file](const std::shared_ptr<History>& history) {
                window.saver().whenSafeToDiscard([&window, file, history] {
                    window.saver().autosave().recover(std::move(*history), file);
                    window.showStatus(MainWindow::tr("Recovered. Save it to keep it."));
                });
            });
}

class RecoveryDialog : public QDialog {
public:
    RecoveryDialog(MainWindow& window, const std::vector<LostWork>& found)
        : QDialog(&window), window_(window), list_(new QListWidget)
    {
        setObjectName("recovery");
        setWindowTitle(tr("Recover Unsaved Work"));
        setAttribute(Qt::WA_DeleteOnClose);
        for (const LostWork& work : found) {
            const QString when = locale().toString(work.keptAt, QLocale::ShortFormat);
            auto* item =
                new QListWidgetItem(tr("%1, as it was on %2").arg(work.title.simplified(), when), list_);
            item->setData(Qt::UserRole, work.id);
        }
        list_->setCurrentRow(0);

        auto* buttons = new QDialogButtonBox;
        buttons->addButton(tr("&Recover"), QDialogButtonBox::AcceptRole)->setDefault(true);
        buttons->addButton(tr("&Later"), QDialogButtonBox::RejectRole);
        connect(buttons->addButton(tr("&Discard"), QDialogButtonBox::DestructiveRole), &QPushButton::clicked,
                this, &RecoveryDialog::discard);
        connect(buttons, &QDialogButtonBox::accepted, this, &RecoveryDialog::recover);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(list_, &QListWidget::itemDoubleClicked, this, &RecoveryDialog::recover);

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(
            new QLabel(tr("Warren ended before this work was saved. It is kept until you discard it.")));
        layout->addWidget(list_);
        layout->addWidget(buttons);
        resize(sizeHint().width(), 12 * fontMetrics().height());
    }

private:
    std::shared_ptr<RecoveryFile> claimChosen()
    {
        auto file = RecoveryFile::claim(list_->currentItem()->data(Qt::UserRole).toString());
        if (!file)
            window_.showNotice(tr("Another window has recovered that work."));
        return file;
    }

    void recover()
    {
        accept();
        if (const auto file = claimChosen())
            recoverFrom(window_, file);
    }

    void discard()
    {
        if (const auto file = claimChosen())
            file->discard();
        delete list_->currentItem();
        if (list_->count() == 0)
            reject();
    }

    MainWindow& window_;
    QListWidget* list_;
};

} // namespace

bool offerRecovery(MainWindow& window)
{
    const std::vector<LostWork> found = lostWork();
    if (!found.empty())
        (new RecoveryDialog(window, found))->open();
    return !found.empty();
}

void addAutosave(MainWindow& window)
{
    auto* autosave = &window.saver().autosave();
    QObject::connect(&window, &MainWindow::closing, autosave, [autosave] {
        autosave->discard();
        autosave->deleteLater();
    });
    QObject::connect(autosave, &Autosave::failed, &window, [&window](const QString& message) {
        window.showNotice(MainWindow::tr("Autosave has failed, so save your work yourself. %1").arg(message));
    });
    window.addCommand(Menu::FileOpen, "recover", MainWindow::tr("Reco&ver Unsaved Work…"),
                      MainWindow::tr("Open what Warren kept before it crashed or was killed."), {},
                      [&window] {
                          if (!offerRecovery(window))
                              window.showNotice(MainWindow::tr("There is no unsaved work to recover."));
                      });
}

} // namespace warren
