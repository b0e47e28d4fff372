// An array for each cell of a level that takes memory only where it is used.
#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace warren {

/// calloc leaves the pages of empty regions untouched.
template <class T>
class ZeroedArray {
public:
    ZeroedArray() = default;

    explicit ZeroedArray(std::size_t size) : items_(static_cast<T*>(std::calloc(size, sizeof(T))))
    {
        if (!items_)
            throw std::bad_alloc();
    }

    bool empty() const { return items_ == nullptr; }
    T& operator[](std::ptrdiff_t index) const { return items_.get()[index]; }

private:
    struct Free {
        void operator()(T* items) const { std::free(items); }
    };

    std::unique_ptr<T, Free> items_;
};

} // namespace warren
