#include "widgets/editors/forms/files_editor.h"

#include "core/design/library.h"
#include "core/design/species_set.h"
#include "core/language/reading/cast.h"
#include "widgets/panels/plain_text.h"

#include <QListWidget>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int kMostFileRows = 10;

Source::Kind kindListedUnder(const Key& key)
{
    return &key.form() == &speciesForm() ? Source::Kind::Species
           : &key.form() == &partForm()  ? Source::Kind::Part
                                         : Source::Kind::Group;
}

} // namespace

FilesEditor::FilesEditor(DesignEditor& editor, const Key& key)
    : editor_(editor), kind_(kindListedUnder(key)), names_(new QListWidget),
      up_(smallButton("up", "form-up", tr("Move Up"))),
      down_(smallButton("down", "form-down", tr("Move Down"))),
      remove_(smallButton("remove", "close", tr("Remove")))
{
    QToolButton* add = captionedButton("add", "form-add", tr("Add from the library"), tipOf(key));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addStretch();
    for (QToolButton* button : {up_, down_, remove_})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(names_);
    layout->addLayout(buttons);
    names_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(names_);

    giveMenu(add, [this](QMenu& menu) { offerShipped(menu); });
    connect(up_, &QToolButton::clicked, this, [this] { moveCurrent(-1); });
    connect(down_, &QToolButton::clicked, this, [this] { moveCurrent(1); });
    connect(remove_, &QToolButton::clicked, this, &FilesEditor::removeCurrent);
    connect(names_, &QListWidget::currentRowChanged, this, &FilesEditor::enableButtons);
}

void FilesEditor::display(const Node& value, const Address& address)
{
    address_ = address;
    const int current = names_->currentRow();
    names_->clear();
    for (const Node& item : value.each())
        names_->addItem(textOf((item.isMap() ? item[formOfFile(kind_).name()] : item).text));
    names_->setCurrentRow(std::min(current, names_->count() - 1));
    names_->setVisible(names_->count() > 0);
    names_->setFixedHeight(std::min(names_->count(), kMostFileRows) * names_->sizeHintForRow(0) +
                           2 * names_->frameWidth());
    enableButtons();
}

void FilesEditor::enableButtons()
{
    const int row = names_->currentRow();
    up_->setEnabled(row > 0);
    down_->setEnabled(row >= 0 && row + 1 < names_->count());
    remove_->setEnabled(row >= 0);
}

void FilesEditor::offerShipped(QMenu& menu)
{
    for (const Source& source : shippedSources(kind_)) {
        if (editor_.written().find(kind_, source.name))
            continue;
        const auto add = [this, &source] {
            editor_.edit(tr("Add %1").arg(textOf(source.name)),
                         [&](Draft& draft) { draft.append(address_, Node::scalar(source.name)); });
        };
        menu.addAction(textOf(source.name), this, add)->setToolTip(plainTip(textOf(aboutOf(source))));
    }
}

void FilesEditor::moveCurrent(int by)
{
    const int row = names_->currentRow();
    if (editor_.edit(tr("Move %1").arg(names_->currentItem()->text()),
                     [&](Draft& draft) { draft.move(address_, row, row + by); }))
        names_->setCurrentRow(row + by);
}

void FilesEditor::removeCurrent()
{
    const Address item = address_ / names_->currentRow();
    editor_.edit(tr("Remove %1").arg(names_->currentItem()->text()), [&](Draft& draft) {
        if (kind_ != Source::Kind::Species)
            return draft.remove(item);
        // A species that is only struck off the list would be brought in again by its releases.
        Address written = item;
        for (std::size_t file = 0; file < draft.sources.files.size(); ++file)
            if (draft.sources.files[file].kind == kind_ && draft.sources.files[file].name == draft[item].text)
                written = {file};
        removeSpecies(draft,
                      std::string((draft[written].isMap() ? draft[written]["name"] : draft[item]).text));
    });
}

} // namespace warren
