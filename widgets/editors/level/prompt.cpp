#include "widgets/editors/level/prompt.h"

#include "core/language/mapping.h"
#include "core/language/reading/terrain_reading.h"
#include "widgets/editors/forms/design_editor.h"
#include "widgets/panels/icons.h"
#include "widgets/panels/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>
#include <QToolButton>

#include <fmt/format.h>

namespace warren {
namespace {

constexpr std::size_t kMostPropertyRows = 100;

Property typedProperty(const std::string& name, const QString& value)
{
    return propertyOf(Node::scalar(value.trimmed().toStdString()).keyed(name));
}

} // namespace

Prompt::Prompt(QWidget* parent, const QString& title, const QString& about)
    : QDialog(parent), form_(new QFormLayout), complaint_(new Complaint),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(28 * fontMetrics().height());
    auto* column = new QVBoxLayout(this);
    if (!about.isEmpty())
        column->addWidget(plainLabel(about));
    column->addLayout(form_, 1);
    column->addWidget(complaint_);
    column->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Prompt::addRow(const QString& label, const QString& name, QWidget* field)
{
    field->setObjectName(name);
    form_->addRow(label, field);
    if (form_->rowCount() == 1)
        field->setFocus();
}

QSpinBox* Prompt::addNumber(const QString& label, const QString& name, int least, int most, int value)
{
    QSpinBox* box = add(label, name, new QSpinBox);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QComboBox* Prompt::addChoice(const QString& label, const QString& name, const QStringList& choices)
{
    QComboBox* box = add(label, name, new QComboBox);
    box->addItems(choices);
    return box;
}

QPushButton* Prompt::addButton(const QString& text, const std::function<void()>& run)
{
    QPushButton* button = buttons_->addButton(text, QDialogButtonBox::AcceptRole);
    button->setDefault(buttons_->buttons().size() == 2);
    connect(button, &QPushButton::clicked, this, [this, run] {
        try {
            run();
            accept();
        } catch (const InputError& error) {
            const QString cause = textOf(error.cause());
            complaint_->complain(cause.left(1).toUpper() + cause.mid(1) + '.');
        }
    });
    return button;
}

class PropertyRows::Row : public QWidget {
public:
    QLineEdit* name = new QLineEdit;
    QToolButton* remove = new QToolButton;

    explicit Row(const Property& property) : guesses_(property.name.empty())
    {
        name->setText(textOf(property.name));
        name->setPlaceholderText(PropertyRows::tr("name"));
        text_->setText(textOf(property.value));
        text_->setPlaceholderText(PropertyRows::tr("value"));
        flag_->setChecked(property.value == "true");
        kind_->addItems({PropertyRows::tr("text"), PropertyRows::tr("number"), PropertyRows::tr("flag")});
        remove->setIcon(icon("close"));
        remove->setAutoRaise(true);
        remove->setToolTip(PropertyRows::tr("Remove this property"));

        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        const auto add = [row](QWidget* part, const char* key, const QString& spoken, int stretch) {
            part->setObjectName(key);
            part->setAccessibleName(spoken);
            row->addWidget(part, stretch);
        };
        add(name, "propertyName", PropertyRows::tr("Name"), 1);
        add(text_, "propertyValue", PropertyRows::tr("Value"), 1);
        add(flag_, "propertyFlag", PropertyRows::tr("Value"), 1);
        add(kind_, "propertyKind", PropertyRows::tr("Kind"), 0);
        add(remove, "removeProperty", remove->toolTip(), 0);

        kind_->setCurrentIndex(static_cast<int>(property.is));
        showValue();
        connect(kind_, &QComboBox::activated, this, [this] {
            guesses_ = false;
            showValue();
        });
        connect(text_, &QLineEdit::textEdited, this, [this](const QString& text) {
            const Property typed = typedProperty("value", text);
            flag_->setChecked(typed.value == "true");
            if (guesses_)
                kind_->setCurrentIndex(static_cast<int>(typed.is));
        });
    }

    bool isBlank() const { return name->text().trimmed().isEmpty() && text_->text().isEmpty(); }

    Property value() const
    {
        const std::string key = nameFrom(name->text(), "property");
        if (is() == Property::Is::Text)
            return {key, text_->text().toStdString()};
        if (is() == Property::Is::Flag)
            return {key, flag_->isChecked() ? "true" : "false", is()};
        Property number = typedProperty(key, text_->text());
        if (number.is != is())
            throw InputError(
                fmt::format("the property '{}' is a number, and '{}' is none", key, number.value));
        return number;
    }

private:
    Property::Is is() const { return static_cast<Property::Is>(kind_->currentIndex()); }

    void showValue()
    {
        text_->setVisible(is() != Property::Is::Flag);
        flag_->setVisible(is() == Property::Is::Flag);
    }

    QLineEdit* text_ = new QLineEdit;
    QCheckBox* flag_ = new QCheckBox;
    QComboBox* kind_ = new QComboBox;
    bool guesses_; // A new property's kind follows what is typed, until one is chosen.
};

PropertyRows::PropertyRows(const std::vector<Property>& properties)
    : column_(new QVBoxLayout), add_(new QPushButton(icon("form-add"), tr("Add &Property")))
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumSize(24 * fontMetrics().height(), 9 * fontMetrics().height());
    auto* inside = new QWidget;
    inside->setLayout(column_);
    setWidget(inside);
    setFocusProxy(add_);
    add_->setObjectName("addProperty");
    add_->setAutoDefault(false);
    column_->setContentsMargins({});
    column_->addWidget(add_, 0, Qt::AlignLeft);
    column_->addStretch();
    for (const Property& property : properties)
        addRow(property);
    connect(add_, &QPushButton::clicked, this, [this] {
        addRow({});
        rows_.back()->show();
        rows_.back()->name->setFocus();
        QTimer::singleShot(0, this, [this] { ensureWidgetVisible(add_); });
    });
}

void PropertyRows::addRow(const Property& property)
{
    auto* row = new Row(property);
    column_->insertWidget(static_cast<int>(rows_.size()), row);
    rows_.push_back(row);
    QWidget* last = add_->previousInFocusChain();
    for (int index = 0; index < row->layout()->count(); ++index) {
        QWidget* part = row->layout()->itemAt(index)->widget();
        setTabOrder(index == 0 ? add_ : last, part);
        last = part;
    }
    setTabOrder(last, add_);
    add_->setEnabled(rows_.size() < kMostPropertyRows);
    connect(row->remove, &QToolButton::clicked, this, [this, row] {
        std::erase(rows_, row);
        add_->setEnabled(true);
        add_->setFocus();
        row->hide();
        row->deleteLater();
    });
}

std::vector<Property> PropertyRows::properties() const
{
    std::vector<Property> all;
    for (const Row* row : rows_) {
        if (row->isBlank())
            continue;
        Property property = row->value();
        if (std::ranges::count(all, property.name, &Property::name) > 0)
            throw InputError(fmt::format("there are two properties named '{}'", property.name));
        all.push_back(std::move(property));
    }
    return all;
}

QComboBox* typeBox(const QStringList& types)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->setCompleter(nullptr);
    box->addItems(types);
    return box;
}

std::string nameFrom(const QString& typed, std::string_view key)
{
    const Node name = Node::scalar(typed.simplified().toStdString());
    if (name.text.empty())
        throw InputError(fmt::format("the {} needs a name", key));
    return nameOf(name, key);
}

std::string objectTypeFrom(const QString& typed)
{
    if (typed.simplified().toStdString() == kVaultType)
        throw InputError("the type 'vault' is kept for vaults, which the Level menu puts in");
    return nameFrom(typed, "type");
}

} // namespace warren
