#include "core/language/visit.h"

#include "core/language/reading/cast.h"
#include "core/language/word.h"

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
        for (const Node& item : key->type == Type::Entries ? std::span(value.items) : value.each())
            if (const Form* inner = key->type == Type::Files ? nullptr : formOfItem(*key, item))
                forEachValue(item, *inner, visit);
    }
}

const Form* formAt(const Node& root, const Path& path)
{
    const Source::Kind kind = kindOf(root).value_or(Source::Kind::Species);
    const Form* form = &formOfFile(kind);
    const Key* key = nullptr;
    Path walked;
    for (const PathStep& step : path) {
        walked.push_back(step);
        const Node* node = findAt(root, walked);
        const std::string* name = std::get_if<std::string>(&step);
        const bool isTrait = name && key && key->type == Type::Traits;
        const Form* entry = isTrait                                     ? &traitForm()
                            : name && key && key->type == Type::Entries ? &key->form()
                                                                        : nullptr;
        if (name)
            key = form && !entry ? form->find(*name) : nullptr;
        form = entry                               ? entry
               : key && key->type == Type::Entries ? nullptr
               : key && node                       ? formOfItem(*key, *node)
                                                   : nullptr;
    }
    return form;
}

const Form* formOfItem(const Key& key, const Node& item)
{
    if (key.type == Type::Rules)
        return &formOfRule(item);
    return key.form ? &key.form() : wordOf(item, key.type);
}

const Form& formOfRule(const Node& item)
{
    return item.find("use") ? useForm() : ruleForm();
}

} // namespace warren
