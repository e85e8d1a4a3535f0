#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/text_lines.h"

namespace hli {

// Streams a table of numbers as a program or a spreadsheet saves it. What it cannot read for certain is a Failure that
// names the file, the line and the cause.
class CsvReader {
public:
    // Reads as far as the header: the first line that names keyColumn among others. Column names are in lower case.
    CsvReader(std::istream& input, std::string name, std::string_view keyColumn);

    std::optional<std::size_t> FindColumn(std::string_view name) const;

    // Skips empty rows, comments and repeats of the header. False at the end.
    bool NextRow();

    double Number(std::size_t column);

    const std::string& Name() const { return lines_.Name(); }
    [[noreturn]] void Fail(const std::string& cause) const { lines_.Fail(cause); }
    [[noreturn]] void FailInCell(std::size_t column, const std::string& cause) const;

private:
    bool TakeAsHeader(std::string_view keyColumn);
    bool RowIsComment() const;
    bool RowRepeatsHeader() const;
    void CheckDecimalMark(std::size_t column);

    TextLines lines_;
    std::string line_;
    std::vector<std::string> header_, cells_;
    char separator_ = ',';
    char decimalMark_ = 0;  // none seen yet
};

}  // namespace hli
