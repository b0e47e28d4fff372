// Reads a table as spreadsheets save it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warren {

using CsvCellVisit = std::function<void(std::string_view cell)>;

/// Visits each cell of one line, empty ones too, without its quotes and the spaces around it.
void forEachCsvCell(std::string_view line, char separator, const CsvCellVisit& visit);

using CsvRowVisit = std::function<void(int line, std::vector<std::string> cells)>;

/// Visits each row from the heading, which begins with the cell `first`. What follows that cell parts all the
/// others: a comma, a semicolon or a tab. Cells lose their quotes and the spaces around them, and a row its
/// empty cells at either end; a row with no others is passed over. No cell holds a line break.
void forEachCsvRow(std::string_view bytes, std::string_view first, const CsvRowVisit& visit);

} // namespace warren
