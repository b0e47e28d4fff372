#include "widgets/editors/level/scenario_keys.h"

#include "core/design/floor_order.h"
#include "widgets/document/floor_names.h"
#include "widgets/editors/forms/form_view.h"
#include "widgets/panels/plain_text.h"

#include <QGroupBox>
#include <QVBoxLayout>

namespace warren {

ScenarioKeys::ScenarioKeys(DesignEditor& editor, std::vector<std::string_view> keys, Where where)
    : editor_(editor), keys_(std::move(keys)), where_(where), ofFloor_{new QVBoxLayout},
      heading_(new QLabel(tr("The whole dungeon"), this)), ofParts_{new QVBoxLayout}
{
    heading_->setContentsMargins(0, 8, 0, 0);
    heading_->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(ofFloor_.layout);
    layout->addWidget(heading_);
    if (where.scenario)
        layout->addWidget(new FormView(editor, scenarioForm(), Address{}, {.keys = keys_}));
    layout->addLayout(ofParts_.layout);
    connect(&editor, &DesignEditor::changed, this, &ScenarioKeys::refresh);
    connect(&editor.document(), &Document::floorChanged, this, &ScenarioKeys::refresh);
}

void ScenarioKeys::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ScenarioKeys::refresh()
{
    if (!isVisible())
        return;
    std::vector<Section> ofFloor;
    if (!editor_.design().scenario.floors.empty()) {
        const Address floor = floorAddress(editor_.written(), editor_.document().floor());
        ofFloor = partsOf(floor);
        ofFloor.insert(ofFloor.begin(), {floor, titleOfFloor()});
    }
    fill(ofFloor_, ofFloor);
    heading_->setVisible(where_.scenario && !ofFloor.empty());
    fill(ofParts_, partsOf({}));
}

QString ScenarioKeys::titleOfFloor() const
{
    const int floor = editor_.document().floor();
    const Draft& written = editor_.written();
    QStringList twins;
    for (int other = 0; other < editor_.document().floorCount(); ++other)
        if (other != floor && floorAddress(written, other) == floorAddress(written, floor))
            twins << QString::number(other + 1);
    const QString title = floorTitle(editor_.design(), floor);
    return twins.isEmpty() ? title : tr("%1 (the same file as floor %2)").arg(title, twins.join(", "));
}

std::vector<ScenarioKeys::Section> ScenarioKeys::partsOf(const Address& owner) const
{
    const Draft& written = editor_.written();
    const QString title =
        owner == Address{} ? tr("From the part %1") : tr("From the part %1, on each floor that has it");
    std::vector<Section> parts;
    for (const Address& part : withParts(written, owner))
        if (where_.parts && part != owner && !written[part / std::string(keys_.front())].isEmpty())
            parts.push_back({part, title.arg(textOf(written[part / "part"].text))});
    return parts;
}

void ScenarioKeys::fill(Boxes& boxes, const std::vector<Section>& sections)
{
    for (; boxes.shown.size() > sections.size(); boxes.shown.pop_back())
        retire(*boxes.shown.back().first);
    while (boxes.shown.size() < sections.size()) {
        const bool isFloor = &boxes == &ofFloor_ && boxes.shown.empty();
        auto* box = new QGroupBox;
        auto* form = new FormView(editor_, isFloor ? scenarioForm() : partForm(), FormOptions{.keys = keys_});
        box->setObjectName(isFloor ? "ofFloor" : "ofPart");
        (new QVBoxLayout(box))->addWidget(form);
        box->layout()->setContentsMargins(2, 4, 2, 2);
        boxes.layout->addWidget(box);
        boxes.shown.emplace_back(box, form);
    }
    for (std::size_t index = 0; index < sections.size(); ++index) {
        boxes.shown[index].first->setTitle(plainEntry(sections[index].title));
        boxes.shown[index].second->showAt(sections[index].address);
    }
}

} // namespace warren
