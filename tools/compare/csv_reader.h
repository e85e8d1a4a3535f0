#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

#include "common/text/words.h"
#include "tools/text_lines.h"

namespace hli {

// Streams a table of numbers as a program or a spreadsheet saves it. What it cannot read for certain is a Failure that
// names the file, the line and the cause.
class CsvReader {
public:
    // Reads as far as the header: the first row that names all of these columns, which are given in lower case.
    CsvReader(std::istream& input, std::string name, const Words& needed);

    std::optional<std::size_t> FindColumn(std::string_view name) const;

    // Skips empty rows, comments and repeats of the header. False at the end.
    bool NextRow();

    double Number(std::size_t column);

    const std::string& Name() const { return lines_.Name(); }
    [[noreturn]] void Fail(const std::string& cause) const { lines_.Fail(cause); }
    [[noreturn]] void FailInCell(std::size_t column, const std::string& cause) const;

private:
    // A record is a line, or several if a quoted cell has line breaks.
    bool ReadRecord(std::string_view separators);
    bool RowIsComment() const;
    bool RowRepeatsHeader() const;
    void CheckDecimalMark(std::size_t column);

    TextLines lines_;
    std::string record_;
    Words header_, cells_;
    std::string_view separator_;
    char decimalMark_ = 0;  // none seen yet
};

}  // namespace hli
