// Why a chore or a keeper's move cannot be done.
#pragma once

#include <cstdint>

namespace warren {

enum class Refusal : std::uint8_t {
    None,
    // Of the worker or the farm.
    NoKeeper,
    KeeperIsHere,
    NotOffered,
    NotYet,
    NoStock,
    HandsFull,
    HandsEmpty,
    TooManyZones,
    GoalZone,
    ZoneElsewhere,
    // Of a cell.
    OutOfReach,
    Blocked,
    Barred,
    NothingThere,
    Unripe,
    Occupied,
    Tough,
    Unsuited,
    // Of an order.
    NotLearnt,
    NoZone,
    TooFew,
    Enough,
    Staffed,
    Arrived,
    Surveying,
    NoWay,
};

} // namespace warren
