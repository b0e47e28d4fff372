// At most one value of each type, which code in a later folder keeps on an object of an earlier one.
#pragma once

#include <any>
#include <vector>

namespace warren {

class Extras {
public:
    /// Null if there is none.
    template <class T>
    const T* find() const
    {
        for (const std::any& value : values_)
            if (const T* found = std::any_cast<T>(&value))
                return found;
        return nullptr;
    }

    /// Made if there is none.
    template <class T>
    T& make()
    {
        if (const T* found = find<T>())
            return const_cast<T&>(*found);
        return values_.emplace_back().emplace<T>();
    }

private:
    std::vector<std::any> values_;
};

} // namespace warren
