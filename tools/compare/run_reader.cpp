#include "tools/compare/run_reader.h"

#include <algorithm>
#include <cmath>

#include "tools/decimal.h"

namespace hli {

namespace {

Words NeededColumns(const Words& chosen) {
    Words needed{kColumns[0].name};
    needed.insert(needed.end(), chosen.begin(), chosen.end());
    for (std::size_t column = 1; chosen.empty() && column < kCommandColumns; ++column)
        needed.emplace_back(kColumns[column].name);
    return needed;
}

}  // namespace

RunReader::RunReader(std::istream& input, const std::string& name, const Words& chosen)
    : csv_(input, name, NeededColumns(chosen)) {
    for (std::size_t column = 0; column < kMapColumns; ++column) {
        if (column == 0 || chosen.empty() || std::count(chosen.begin(), chosen.end(), kColumns[column].name) != 0)
            places_[column] = csv_.FindColumn(kColumns[column].name);
    }
}

double RunReader::WholeNumber(std::size_t column) {
    const double number = csv_.Number(column);
    if (number != std::floor(number))
        csv_.FailInCell(column, "is not a whole number");
    return number;
}

std::optional<Row> RunReader::Next() {
    if (!csv_.NextRow())
        return std::nullopt;

    Row row{};
    for (std::size_t column = 0; column < kMapColumns; ++column) {
        if (const std::optional<std::size_t> place = places_[column])
            row[column] = kColumns[column].decimals == 0 ? WholeNumber(*place) : csv_.Number(*place);
    }
    if (rowsRead_ > 0 && row[0] <= lastFrame_)
        csv_.Fail("frame " + Decimal(row[0], 0) + " comes after frame " + Decimal(lastFrame_, 0) +
                  ". The rows must be sorted by frame, with none twice");
    lastFrame_ = row[0];
    ++rowsRead_;
    return row;
}

}  // namespace hli
