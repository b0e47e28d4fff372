// Adds to a farm's stock and takes from it, and enters both in the ledger. Any floor's engine will do.
#pragma once

#include "core/farm/work.h"

namespace warren {

void addToStock(Engine& engine, SpeciesId crop, std::int64_t amount);
void spend(Engine& engine, Account account, SpeciesId crop, std::int64_t amount);

std::int64_t foodInStock(const Engine& engine);
/// From the largest piles of food, and from any of those that are as large.
void pay(Engine& engine, Account account, std::int64_t price);

} // namespace warren
