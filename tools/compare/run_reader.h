#pragma once

#include <array>
#include <cstddef>
#include <istream>
#include <optional>
#include <string>

#include "tools/columns.h"
#include "tools/compare/csv_reader.h"

namespace hli {

// Streams the rows of a replay's CSV. Bad input is a Failure.
class RunReader {
public:
    // It reads the frame and the chosen columns. With none chosen, it reads all, and needs those of the command.
    RunReader(std::istream& input, const std::string& name, const Words& chosen);

    bool Has(std::size_t column) const { return places_[column].has_value(); }
    unsigned long long RowsRead() const { return rowsRead_; }

    // A column that the file lacks is 0.
    std::optional<Row> Next();

private:
    double WholeNumber(std::size_t column);

    CsvReader csv_;
    std::array<std::optional<std::size_t>, kMapColumns> places_;
    unsigned long long rowsRead_ = 0;
    double lastFrame_ = 0;
};

}  // namespace hli
