#include "core/design/references.h"

#include "core/language/expression.h"

#include <fmt/format.h>

#include <set>

namespace warren {
namespace {

using Rewrite = std::function<std::string(const std::string&)>;

bool takesExpression(const Key& key)
{
    return key.type == Type::Number || key.type == Type::Range || key.type == Type::Bounds ||
           key.type == Type::Offset || key.type == Type::Memory;
}

Node rewritten(Node value, const Rewrite& rewrite)
{
    if (value.isScalar())
        value.text = rewrite(value.text);
    for (Node& item : value.items)
        item = rewritten(item, rewrite);
    return value;
}

void rewriteEach(Draft& draft, const std::vector<Address>& values, const Rewrite& rewrite)
{
    std::vector<std::pair<Address, Node>> changed;
    for (const Address& address : values)
        if (Node value = rewritten(draft[address], rewrite); value != draft[address])
            changed.emplace_back(address, std::move(value));
    draft.setEach(changed);
}

/// Rewrites the thing of each `count()` in a text, or else the whole text as one.
Rewrite ofThings(const Rewrite& rewrite)
{
    return [rewrite](std::string text) {
        constexpr std::string_view kCount = "count(";
        if (text.find(kCount) == std::string::npos)
            return rewrite(text);
        for (std::size_t at = text.find(kCount); at != std::string::npos; at = text.find(kCount, at)) {
            at = text.find_first_not_of(' ', at + kCount.size());
            const std::size_t end =
                text.find_last_not_of(' ', std::min(text.find(" within ", at), text.find(')', at)) - 1) + 1;
            if (at < end)
                text.replace(at, end - at, rewrite(text.substr(at, end - at)));
        }
        return text;
    };
}

/// Replaces the name wherever it stands after `prefix` in an expression.
Rewrite ofNames(const std::string& prefix, const std::string& from, const std::string& to)
{
    return [=](std::string text) {
        for (std::size_t at = text.find(prefix); at != std::string::npos; at = text.find(prefix, at)) {
            at += prefix.size();
            if (const std::string_view rest = std::string_view(text).substr(at);
                rest.substr(0, lengthOfName(rest)) == from && !rest.starts_with("target."))
                text.replace(at, from.size(), to);
        }
        return text;
    };
}

bool isWithin(const Address& address, const Address& holder)
{
    return address.file == holder.file &&
           std::ranges::mismatch(holder.path, address.path).in1 == holder.path.end();
}

std::vector<Address> declarersOf(const Draft& draft, const std::string& name,
                                 std::initializer_list<const char*> keys)
{
    std::vector<Address> found;
    for (const Source::Kind kind : kYamlKinds)
        for (const Address& holder : draft.all(kind))
            if (std::ranges::any_of(keys, [&](const char* key) { return draft[holder / key].find(name); }))
                found.push_back(holder);
    return found;
}

/// One renaming. A name of a species' own means something else outside that species.
class Renaming {
public:
    Renaming(Draft& draft, const Address& entry, const std::string& to)
        : draft_(draft), holder_(entry.parent().parent()),
          key_(std::get<std::string>(entry.parent().path.back())),
          from_(std::get<std::string>(entry.path.back())), to_(to),
          species_(std::ranges::count(draft.all(Source::Kind::Species), holder_) > 0 && key_ != "fields"
                       ? draft[holder_ / "name"].text
                       : "")
    {
    }

    void run()
    {
        if (from_ == to_)
            return;
        if (draft_[holder_ / key_].find(to_) ||
            (key_ == "fields" && !declarersOf(draft_, to_, {"fields"}).empty()))
            throw InputError(fmt::format("the name '{}' is in use", to_));
        others_ = key_ == "states" ? declarersOf(draft_, from_, {"states"})
                                   : declarersOf(draft_, from_, {"traits", "memory"});
        std::erase(others_, holder_);
        key_ == "states" ? followState() : followNumber();
        for (const Address& holder :
             key_ == "fields" ? declarersOf(draft_, from_, {"fields"}) : std::vector{holder_})
            draft_.renameKey(holder / key_ / from_, to_);
    }

private:
    /// The values in which the name means this entry.
    std::vector<Address> inScope(const std::function<bool(const Key&)>& wanted) const
    {
        std::vector<Address> values = draft_.values(wanted);
        std::erase_if(values, [&](const Address& value) {
            const auto holds = [&](const Address& holder) { return isWithin(value, holder); };
            return species_.empty() ? std::ranges::any_of(others_, holds) : !holds(holder_);
        });
        return values;
    }

    std::string plainly(const std::string& text) const { return text == from_ ? to_ : text; }

    void followNumber()
    {
        rewriteEach(draft_, inScope(takesExpression), ofNames("$", from_, to_));
        if (others_.empty())
            rewriteEach(draft_, draft_.values(takesExpression), ofNames("$target.", from_, to_));
        rewriteEach(draft_, inScope([](const Key& key) {
                        return key.type == Type::Variable || key.type == Type::Field;
                    }),
                    [this](const std::string& text) { return plainly(text); });
        const std::string key = traitKey(species_, from_);
        if (draft_[Address{} / "set"].find(key))
            draft_.renameKey(Address{} / "set" / key, traitKey(species_, to_));
        if (draft_[Address{} / "overlay"].text == key)
            draft_.set(Address{} / "overlay", Node::scalar(traitKey(species_, to_)));
        for (TraitValue& setting : draft_.settings.traits)
            if (setting.key() == key)
                setting.trait = to_;
    }

    void followState()
    {
        const auto isState = [](const Key& key) { return key.type == Type::State; };
        rewriteEach(draft_, others_.empty() ? draft_.values(isState) : inScope(isState),
                    [this](const std::string& text) { return plainly(text); });
        rewriteEach(draft_, draft_.values(mayNameSpecies), ofThings([this](std::string thing) {
                        const std::size_t at = thing.starts_with("ripe ") ? thing.find(' ') + 1 : 0;
                        const bool isIt = others_.empty()
                                              ? thing.substr(at).starts_with(from_ + ' ') &&
                                                    !draft_.find(Source::Kind::Species, thing.substr(at))
                                              : thing.substr(at) == from_ + ' ' + species_;
                        return isIt ? thing.replace(at, from_.size(), to_) : thing;
                    }));
        if (others_.empty() && std::ranges::count(draft_.roster.states, to_) == 0)
            std::ranges::replace(draft_.roster.states, from_, to_);
    }

    Draft& draft_;
    Address holder_;
    std::string key_;
    std::string from_;
    std::string to_;
    std::string species_;         // Empty for a name that all share.
    std::vector<Address> others_; // The files that declare one of this name for themselves.
};

} // namespace

bool mayNameSpecies(const Key& key)
{
    return key.type == Type::Species || key.type == Type::Things || key.type == Type::Terrain ||
           key.type == Type::Life || key.type == Type::Legend || key.type == Type::Signs ||
           key.name == "without" || takesExpression(key);
}

void replaceWord(Draft& draft, const std::vector<Address>& values, const std::string& from,
                 const std::string& to)
{
    std::set<std::string> prefixes{"", "ripe "};
    for (const std::string& state : std::span(draft.roster.states).subspan(1))
        prefixes.insert({state + ' ', "ripe " + state + ' '});
    rewriteEach(draft, values, ofThings([&](const std::string& thing) {
                    const std::string prefix = thing.substr(0, thing.size() - from.size());
                    return thing.ends_with(from) && prefixes.contains(prefix) ? prefix + to : thing;
                }));
}

void removeEntry(Draft& draft, const Address& entry)
{
    draft.remove(draft[entry.parent()].items.size() == 1 ? entry.parent() : entry);
    try {
        draft.design();
    } catch (const InputError& error) {
        throw InputError(fmt::format("'{}' is still used, near line {} of {}",
                                     std::get<std::string>(entry.path.back()), error.place().line,
                                     error.place().file));
    }
}

void renameEntry(Draft& draft, const Address& entry, const std::string& to)
{
    Renaming(draft, entry, to).run();
}

} // namespace warren
