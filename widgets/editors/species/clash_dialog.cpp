#include "widgets/editors/species/clash_dialog.h"

#include "core/design/file_shelf.h"
#include "widgets/editors/forms/controls.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace warren {

ClashDialog::ClashDialog(const std::vector<Clash>& clashes, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Import Species"));
    auto* rows = new QWidget;
    auto* form = new QFormLayout(rows);
    for (const Clash& clash : clashes) {
        auto* choice = new QComboBox;
        choice->addItems(
            {tr("Keep both, and rename theirs"), tr("Keep mine"), tr("Take theirs")}); // As in Resolution.
        form->addRow(
            plainLabel(QString("%1 (%2)").arg(textOf(clash.name), QString::fromUtf8(kindName(clash.kind)))),
            choice);
        choices_[clash] = choice;
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(tr("Your design has these names too, and means something else by them.")));
    layout->addWidget(scrolled({rows}));
    layout->addWidget(buttons);
}

std::map<Clash, Resolution> ClashDialog::resolutions() const
{
    std::map<Clash, Resolution> chosen;
    for (const auto& [clash, choice] : choices_)
        chosen[clash] = static_cast<Resolution>(choice->currentIndex());
    return chosen;
}

} // namespace warren
