#include "widgets/editors/patterns/pattern_editor.h"

#include "core/design/scenery.h"
#include "core/yaml/writing.h"
#include "widgets/editors/patterns/drawing.h"
#include "widgets/editors/patterns/sketch_picture.h"
#include "widgets/map/swatches.h"
#include "widgets/panels/plain_text.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace warren {
namespace {

QIcon iconOfPen(PatternGrid::Pen pen, std::uint32_t color)
{
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    if (const char* sign = std::get_if<char>(&pen))
        paintSign(painter, picture.rect(), *sign, color);
    else
        paintAct(painter, picture.rect().translated(0, isMove(std::get<const Word*>(pen)) ? -10 : 0),
                 std::get<const Word*>(pen));
    painter.end();
    return picture;
}

/// Digging floor is no failure, so a rule that did not ask for rock where it digs would apply for ever.
Node withRockAskedFor(Node rule, Offset cell, const Scope& scope)
{
    Sketch sketch = sketchOf(rule, scope);
    const bool digs = std::ranges::any_of(sketch.acts, [cell](const Sketch::Act& act) {
        return act.cell == cell && act.word->lays == Terrain::Floor;
    });
    if (!digs || (sketch.signAt(cell) != kAnySign && sketch.signAt(cell) != '#'))
        return rule;
    sketch.paint(cell, '%');
    return withPattern(std::move(rule), sketch);
}

} // namespace

PatternEditor::PatternEditor(DesignEditor& editor)
    : editor_(editor), grid_(new PatternGrid(this)), variants_(new VariantRow(this)),
      pens_(new QButtonGroup(this)), legendPens_(new QVBoxLayout),
      kinds_(captionedButton("addKind", "form-add", tr("Kind"), tr("Paint with a kind of terrain."))),
      actPens_(makeActPens()), zoom_(new QCheckBox(tr("Zoom out"), this))
{
    const std::map<char, std::pair<QString, QString>> names{
        {'?', {"any", tr("Anything")}},  {'#', {"wall", tr("Wall")}}, {'%', {"diggable", tr("Diggable")}},
        {'.', {"floor", tr("Floor")}},   {'+', {"door", tr("Door")}}, {'o', {"open", tr("Open")}},
        {'n', {"noDoor", tr("No door")}}};
    auto* signs = new QVBoxLayout;
    signs->setSpacing(0);
    for (const PatternSign& sign : patternSigns())
        if (const auto named = names.find(sign.sign); named != names.end())
            signPens_[sign.sign] = addPen(signs, sign.sign, named->second.first + "Sign",
                                          named->second.second, QString::fromUtf8(sign.help));
    signs->addLayout(legendPens_);
    signs->addWidget(kinds_);
    giveMenu(kinds_, [this](QMenu& menu) { offerKinds(menu); });
    signs->addStretch();
    signPens_.at('#')->setChecked(true);

    auto* top = new QHBoxLayout;
    top->addWidget(grid_, 0, Qt::AlignTop);
    top->addLayout(signs, 1);

    auto* flags = new QHBoxLayout;
    rotate_ = addFlag(flags, "rotate", tr("Rotate"));
    mirror_ = addFlag(flags, "mirror", tr("Mirror"));
    zoom_->setToolTip(
        tr("Shows more cells to paint, and the whole of each area that the rule counts or draws."));
    flags->addWidget(zoom_);
    flags->addStretch();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addWidget(actPens_);
    layout->addLayout(flags);
    layout->addWidget(variants_);

    connect(zoom_, &QCheckBox::toggled, grid_, &PatternGrid::setZoomedOut);
    connect(grid_, &PatternGrid::painted, this,
            [this] { write(withPattern(holder_, grid_->sketch()), tr("Paint a pattern")); });
    connect(grid_, &PatternGrid::actsToggled, this, &PatternEditor::toggleActs);
    setFocusProxy(grid_);
}

QToolButton* PatternEditor::addPen(QBoxLayout* layout, PatternGrid::Pen pen, const QString& name,
                                   const QString& text, const QString& tip, std::uint32_t color)
{
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setText(plainEntry(text));
    button->setToolTip(plainTip(tip));
    button->setIcon(iconOfPen(pen, color));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    button->setIconSize({14, 14});
    button->setAutoRaise(true);
    button->setCheckable(true);
    pens_->addButton(button);
    layout->addWidget(button);
    connect(button, &QToolButton::toggled, this, [this, pen](bool on) {
        if (on)
            grid_->setPen(pen);
    });
    return button;
}

QWidget* PatternEditor::makeActPens()
{
    auto* row = new QWidget(this);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    addPen(layout, wordNamed("dig", Type::Actions), "digAct", tr("Dig"),
           tr("Click or drag over the cells that it digs when the pattern fits."));
    addPen(layout, wordNamed("fill", Type::Actions), "fillAct", tr("Fill"),
           tr("Click or drag over the cells that it fills with rock."));
    addPen(layout, wordNamed("door", Type::Actions), "doorAct", tr("Add door"),
           tr("Click a cell that it gives a door."));
    addPen(layout, wordNamed("move", Type::Actions), "stepAct", tr("Step"),
           tr("Click the cell that it then moves to."));
    return row;
}

QCheckBox* PatternEditor::addFlag(QBoxLayout* layout, const std::string& key, const QString& text)
{
    auto* box = new QCheckBox(text, this);
    box->setObjectName(QString::fromStdString(key));
    box->setToolTip(QString::fromUtf8(ruleForm()[key].help));
    layout->addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this, key, text](bool on) {
        write(withFlag(holder_, key, on), (on ? tr("Turn on %1") : tr("Turn off %1")).arg(text));
    });
    return box;
}

void PatternEditor::display(const Node& /*value*/, const Address& address)
{
    const bool isAnother = std::exchange(address_, address.parent()) != address_ || !isVisible();
    refresh(isAnother);
}

void PatternEditor::refresh(bool refits)
{
    holder_ = editor_.written()[address_];
    Sketch sketch = sketchOf(holder_, editor_.scope());
    actPens_->setVisible(holder_.find("do") != nullptr);
    rotate_->setChecked(sketch.rotate);
    mirror_->setChecked(sketch.mirror);
    kinds_->setVisible(editor_.design().surfaces().size() > kTerrainNames.size());
    listLegend(sketch);
    variants_->setSketch(sketch);
    grid_->setSketch(std::move(sketch));
    if (refits)
        grid_->fitToSketch();
    zoom_->setVisible(zoom_->isChecked() || grid_->isCramped());
}

void PatternEditor::offerKinds(QMenu& menu)
{
    const Design& design = editor_.design();
    for (const Surface surface : design.surfaces())
        if (surface.kind != kPlain || surface.terrain == Terrain::Gap)
            menu.addAction(surfaceIcon(design, surface),
                           plainEntry(QString::fromUtf8(design.nameOf(surface))), this,
                           [this, surface] { addKind(surface); });
}

/// Gives it a sign in the legend, and takes that pen.
void PatternEditor::addKind(Surface surface)
{
    const std::string name(editor_.design().nameOf(surface));
    const auto indexInLegend = [&] {
        return static_cast<int>(std::ranges::find(legend_.items, name, &Node::text) - legend_.items.begin());
    };
    if (indexInLegend() == std::ssize(legend_.items))
        editor_.edit(tr("Add %1 to a legend").arg(textOf(name)), [&](Draft& draft) {
            std::string taken = signsIn(legend_);
            std::ranges::transform(patternSigns(), std::back_inserter(taken), &PatternSign::sign);
            const char own = editor_.design().signOf(surface);
            const char sign =
                taken.find(own) == std::string::npos ? own : freeSign(editor_.design(), name, taken);
            draft.set(address_ / "legend" / std::string(1, sign), Node::scalar(name));
        });
    if (QLayoutItem* pen = legendPens_->itemAt(indexInLegend()))
        static_cast<QToolButton*>(pen->widget())->setChecked(true);
}

void PatternEditor::listLegend(const Sketch& sketch)
{
    if (holder_["legend"] == legend_ && sketch.colors == colors_)
        return;
    colors_ = sketch.colors;
    legend_ = holder_["legend"];
    while (!legendPens_->isEmpty()) {
        auto* button = static_cast<QToolButton*>(legendPens_->itemAt(0)->widget());
        if (button->isChecked())
            signPens_.at('#')->setChecked(true);
        delete button;
    }
    for (const Node& entry : legend_.items) {
        const QString meaning = QString::fromStdString(flowYaml(entry));
        addPen(legendPens_, entry.key.front(), "legendSign",
               fontMetrics().elidedText(meaning, Qt::ElideRight, 60), meaning, colors_[entry.key.front()])
            ->show();
    }
}

void PatternEditor::toggleActs(const std::vector<PatternGrid::Toggle>& toggles)
{
    Node rule = holder_;
    for (const auto& [word, cell] : toggles) {
        rule = withActToggled(std::move(rule), word, cell, editor_.scope());
        if (word->lays == Terrain::Floor)
            rule = withRockAskedFor(std::move(rule), cell, editor_.scope());
    }
    write(rule, tr("Mark cells of a rule"));
}

void PatternEditor::write(const Node& holder, const QString& label)
{
    if (!editor_.edit(label, [&](Draft& draft) { draft.set(address_, holder); }))
        refresh();
}

} // namespace warren
