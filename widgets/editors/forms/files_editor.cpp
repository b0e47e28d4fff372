#include "widgets/editors/forms/files_editor.h"

#include "core/design/library.h"
#include "core/design/scenery.h"
#include "core/design/species_set.h"
#include "core/language/reading/cast.h"
#include "widgets/editors/forms/scenery_dialog.h"
#include "widgets/map/swatches.h"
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
    return *std::ranges::find(kYamlKinds, key.name, listKeyOf);
}

/// Whether one is made and edited from its list.
bool isScenery(Source::Kind kind)
{
    return kind == Source::Kind::Terrain || kind == Source::Kind::Vault || kind == Source::Kind::Floor;
}

} // namespace

FilesEditor::FilesEditor(DesignEditor& editor, const Key& key)
    : editor_(editor), kind_(kindListedUnder(key)), names_(new QListWidget), edit_(new QToolButton(this)),
      up_(smallButton("up", "form-up", tr("Move Up"))),
      down_(smallButton("down", "form-down", tr("Move Down"))),
      remove_(smallButton("remove", "close", tr("Remove")))
{
    QToolButton* adding = captionedButton(
        "add", "form-add", isScenery(kind_) ? tr("Add") : tr("Add from the library"), tipOf(key));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(adding);
    buttons->addStretch();
    for (QToolButton* button : {edit_, up_, down_, remove_})
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(names_);
    layout->addLayout(buttons);
    names_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(names_);

    edit_->setObjectName("edit");
    edit_->setText(tr("Edit…"));
    edit_->setAutoRaise(true);
    edit_->setVisible(isScenery(kind_));

    connect(edit_, &QToolButton::clicked, this, &FilesEditor::editCurrent);
    connect(names_, &QListWidget::activated, edit_, &QToolButton::click);
    giveMenu(adding, [this](QMenu& menu) { offerShipped(menu); });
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
    for (const Node& item : value.each()) {
        const std::string& name = (item.isMap() ? item[formOfFile(kind_).name()] : item).text;
        auto* row =
            new QListWidgetItem(name.empty() ? tr("floor %1").arg(names_->count() + 1) : textOf(name));
        if (const std::optional<Surface> surface = editor_.design().surfaceNamed(name);
            surface && kind_ == Source::Kind::Terrain)
            row->setIcon(surfaceIcon(editor_.design(), *surface));
        names_->addItem(row);
    }
    names_->setCurrentRow(std::min(current, names_->count() - 1));
    names_->setVisible(names_->count() > 0);
    names_->setFixedHeight(std::min(names_->count(), kMostFileRows) * names_->sizeHintForRow(0) +
                           2 * names_->frameWidth());
    enableButtons();
}

void FilesEditor::enableButtons()
{
    const int row = names_->currentRow();
    edit_->setEnabled(row >= 0 && isScenery(kind_));
    up_->setEnabled(row > 0);
    down_->setEnabled(row >= 0 && row + 1 < names_->count());
    remove_->setEnabled(row >= 0);
}

void FilesEditor::offerShipped(QMenu& menu)
{
    if (isScenery(kind_)) {
        menu.addAction(tr("New…"), this, &FilesEditor::addNew);
        menu.addSeparator();
    }
    // Those that only a rule or a change brings in can be listed, and then edited.
    const Draft& written = editor_.written();
    for (const Address& file :
         isScenery(kind_) && kind_ != Source::Kind::Floor ? written.all(kind_) : std::vector<Address>()) {
        const std::string name = written[file][formOfFile(kind_).name()].text;
        if (!shippedSource(kind_, name) && !isListed(name))
            menu.addAction(plainEntry(textOf(name)), this, [this, name] { add(name); });
    }
    for (const Source& source : shippedSources(kind_)) {
        if (kind_ == Source::Kind::Floor ? ("\n" + source.text).find("\nfloors:") != std::string::npos
            : isScenery(kind_)           ? isListed(source.name)
                                         : written.find(kind_, source.name).has_value())
            continue;
        menu.addAction(textOf(source.name), this, [this, &source] { add(source.name); })
            ->setToolTip(plainTip(textOf(aboutOf(source))));
    }
}

bool FilesEditor::isListed(const std::string& name) const
{
    return !names_->findItems(textOf(name), Qt::MatchExactly).empty();
}

void FilesEditor::add(const std::string& name)
{
    editor_.edit(tr("Add %1").arg(textOf(name)),
                 [&](Draft& draft) { draft.append(address_, Node::scalar(name)); });
}

void FilesEditor::addNew()
{
    const int row = names_->count();
    editor_.edit(tr("Add to %1").arg(listKeyOf(kind_)),
                 [&](Draft& draft) { addBlank(draft, editor_.design(), kind_, address_); });
    if (names_->count() == row) // It was refused, or waits for a restart.
        return;
    names_->setCurrentRow(row);
    editCurrent();
}

void FilesEditor::editCurrent()
{
    if (names_->currentRow() < 0)
        return;
    if (const std::optional<Address> file =
            listedFile(editor_.written(), kind_, address_ / names_->currentRow()))
        editScenery(editor_.document(), kind_, *file, this);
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
        const Address written = listedFile(draft, kind_, item).value_or(item);
        removeSpecies(draft,
                      std::string((draft[written].isMap() ? draft[written]["name"] : draft[item]).text));
    });
}

} // namespace warren
