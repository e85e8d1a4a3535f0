#include "tools/compare/run_reader.h"

#include <cmath>

#include "tools/decimal.h"

namespace hli {

RunReader::RunReader(std::istream& input, const std::string& name) : csv_(input, name, kColumns[0].name) {
    for (std::size_t column = 0; column < kMapColumns; ++column) {
        places_[column] = csv_.FindColumn(kColumns[column].name);
        if (!places_[column] && column < kCommandColumns)
            csv_.Fail(std::string("the header has no \"") + kColumns[column].name + "\" column");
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
