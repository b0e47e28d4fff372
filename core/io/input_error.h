// The error for anything wrong with what a user wrote or asked for. Commands exit 2 on it.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

/// Lines and columns count from 1; 0 means that there is none to give.
struct Place {
    std::string file;
    int line = 0;
    int column = 0;

    auto operator<=>(const Place&) const = default;
};

/// `what()` reads `FILE:LINE:COLUMN: cause`, less whatever the place lacks.
class InputError : public std::runtime_error {
public:
    InputError(Place place, std::string cause);
    explicit InputError(std::string cause) : InputError({}, std::move(cause)) {}

    const Place& place() const { return place_; }
    const std::string& cause() const { return cause_; }

private:
    Place place_;
    std::string cause_;
};

/// What Warren has passed over, could not place or could not reach. The work goes on, and the user is told.
struct Warning {
    Place place;
    std::string cause;

    /// As an error's `what()` reads.
    std::string text() const;
    auto operator<=>(const Warning&) const = default;
};

using Warnings = std::vector<Warning>;

/// "unknown KIND 'NAME'", with the nearest of the valid names.
std::string unknownName(std::string_view kind, std::string_view name, std::span<const std::string> valid);

} // namespace warren
