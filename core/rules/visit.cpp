#include "core/rules/visit.h"

namespace warren {

void forEachValue(const Node& node, const Form& form, const ValueVisitor& visit)
{
    if (!node.isMap())
        return;
    for (const Node& value : node.items) {
        const Key* key = form.find(value.key);
        if (!key)
            continue;
        visit(*key, value);
        for (const Node& item : value.each()) {
            if (const Form* word = wordOf(item, key->type))
                forEachValue(item, *word, visit);
            else if (key->type == Type::Rules)
                forEachValue(item, formOfRule(item), visit);
            else if (key->type == Type::Section || key->type == Type::Sections)
                forEachValue(item, key->form(), visit);
        }
    }
}

const Form& formOfRule(const Node& item)
{
    return item.find("use") ? useForm() : ruleForm();
}

} // namespace warren
