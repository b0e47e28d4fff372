#include "widgets/editors/forms/zone_field.h"

#include "core/farm/plan.h"
#include "core/farm/play/farm_report.h"
#include "widgets/document/refresher.h"
#include "widgets/panels/plain_text.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace warren {
namespace {

constexpr int kZoneListMilliseconds = 1000;

class ZoneField : public ValueEditor {
public:
    ZoneField(DesignEditor& editor, const Key& key, const WriteValue& write)
        : editor_(editor), isRequired_(key.required), box_(new QComboBox)
    {
        (new QHBoxLayout(this))->addWidget(box_);
        layout()->setContentsMargins({});
        setFocusProxy(box_);
        ignoreWheel(box_);
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box_, &QComboBox::activated, this, [this, write] {
            const QString zone = box_->currentData().toString();
            if (!write(zone.isEmpty() ? Node() : Node::scalar(zone.toStdString()), kNoGesture))
                fill();
        });
        new Refresher(editor.document(), this, kZoneListMilliseconds, [this] { fetchZones(); });
    }

    void display(const Node& value, const Address& /*address*/) override
    {
        chosen_ = textOf(value.text);
        fill();
    }

private:
    void fetchZones()
    {
        editor_.document().ask(
            this, [](History& history) { return zoneNamesOn(history.simulation()); },
            [this](const std::vector<Zone>& zones) {
                QStringList names;
                for (const Zone& zone : zones)
                    names << textOf(zone.name);
                if (const FarmPlan* plan = farmPlanOf(editor_.design()); plan && !editor_.species())
                    for (const Zone& zone : plan->zones)
                        names << textOf(zone.name);
                names.removeDuplicates();
                if (std::exchange(painted_, names) != names)
                    fill();
            });
    }

    void fill()
    {
        box_->clear();
        if (!isRequired_)
            box_->addItem(tr("no zone"), QString());
        for (const QString& name : painted_.value_or(QStringList()))
            box_->addItem(name, name);
        int index = box_->findData(chosen_);
        if (index < 0)
            index = box_->findData(chosen_, Qt::UserRole, Qt::MatchFixedString); // In any case, as orders do.
        if (index < 0)
            box_->addItem(painted_ ? tr("%1 (not painted)").arg(chosen_) : chosen_, chosen_);
        box_->setCurrentIndex(index < 0 ? box_->count() - 1 : index);
    }

    DesignEditor& editor_;
    bool isRequired_;
    QComboBox* box_;
    QString chosen_;
    std::optional<QStringList> painted_; // Once the run has been asked.
};

} // namespace

bool namesZone(const Key& key)
{
    const auto hasIt = [&](const Word& word) {
        return (word.reads & Access::Shared) != 0 && word.find(key.name) == &key;
    };
    return key.type == Type::Name && (std::ranges::any_of(wordsOf(Type::Actions), hasIt) ||
                                      std::ranges::any_of(wordsOf(Type::Tests), hasIt));
}

ValueEditor* makeZoneField(DesignEditor& editor, const Key& key, const WriteValue& write)
{
    return new ZoneField(editor, key, write);
}

} // namespace warren
