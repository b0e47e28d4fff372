// What an expression works with: billionths, which stop at their limits rather than overflow.
#pragma once

#include "core/world/units.h"

#include <algorithm>
#include <cmath>

namespace warren {

using Number = std::int64_t;
constexpr Number kOne = kCertain;
constexpr Number kMaxNumber = 9'000'000'000 * kOne;

__extension__ using WideNumber = __int128;

constexpr Number saturated(WideNumber wide)
{
    return static_cast<Number>(std::clamp<WideNumber>(wide, -kMaxNumber, kMaxNumber));
}

/// To the nearest, and halves away from 0.
template <class Whole>
constexpr Whole roundedQuotient(Whole dividend, Whole divisor)
{
    return (dividend + ((dividend < 0) == (divisor < 0) ? divisor : -divisor) / 2) / divisor;
}

constexpr Number sumOf(Number one, Number other)
{
    return saturated(WideNumber{one} + other);
}

constexpr Number productOf(Number one, Number other)
{
    // Dividing by a constant is quick only in 64 bits, so the whole part goes first.
    const Number part = one % kOne;
    return saturated(WideNumber{one / kOne} * other + WideNumber{part} * (other / kOne) +
                     roundedQuotient(part * (other % kOne), kOne));
}

/// A division by 0 gives 0.
constexpr Number quotientOf(Number dividend, Number divisor)
{
    return divisor == 0 ? 0 : saturated(roundedQuotient<WideNumber>(WideNumber{dividend} * kOne, divisor));
}

inline Number numberFrom(double real)
{
    const double bounded = std::clamp(real, -9e9, 9e9);
    const double whole = std::trunc(bounded);
    return static_cast<Number>(whole) * kOne + std::llround((bounded - whole) * kOne);
}

constexpr double realFrom(Number number)
{
    return static_cast<double>(number) / kOne;
}

} // namespace warren
