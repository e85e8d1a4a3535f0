#include "tools/compare/csv_reader.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "common/text/words.h"
#include "tools/errors.h"

namespace hli {
namespace {

void ReplaceAll(std::string& text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

// Undoes what word processors, and joining files, put into text.
void MakePlain(std::string& line) {
    ReplaceAll(line, "\xef\xbb\xbf", "");   // byte-order mark
    ReplaceAll(line, "\xc2\xa0", " ");      // no-break space
    ReplaceAll(line, "\xe2\x88\x92", "-");  // minus sign
}

// Quotes only hide separators: no cell that is read holds a quote. Empty cells at the end are dropped.
void Split(const std::string& line, char separator, std::vector<std::string>& cells) {
    cells.assign(1, "");
    bool quoted = false;
    for (const char c : line) {
        if (c == '"')
            quoted = !quoted;
        else if (c == separator && !quoted)
            cells.emplace_back();
        else
            cells.back() += c;
    }
    for (std::string& cell : cells) {
        cell.erase(cell.find_last_not_of(" \t") + 1);
        cell.erase(0, cell.find_first_not_of(" \t"));
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
}

// As in 1,234.
bool CouldGroupThousands(std::string_view number, std::size_t mark) {
    const std::size_t firstDigit = number.find_first_not_of("+-");
    return number[firstDigit] != '0' && mark - firstDigit <= 3 && number.size() - mark == 4;
}

}  // namespace

CsvReader::CsvReader(std::istream& input, std::string name, std::string_view keyColumn)
    : lines_(input, std::move(name)) {
    while (lines_.Next(line_)) {
        MakePlain(line_);
        if (TakeAsHeader(keyColumn))
            return;
    }
    throw Failure(
        Name() + ": has no header line with a \"" + std::string(keyColumn) +
        "\" column, and commas, semicolons or tabs between the names. It should be what hlinput replay prints.");
}

bool CsvReader::TakeAsHeader(std::string_view keyColumn) {
    for (const char separator : {',', ';', '\t', '|'}) {
        separator_ = separator;
        Split(LowerCase(line_), separator, header_);
        if (header_.size() > 1 && FindColumn(keyColumn))
            return true;
    }
    return false;
}

std::optional<std::size_t> CsvReader::FindColumn(std::string_view name) const {
    const auto found = std::find(header_.begin(), header_.end(), name);
    if (found == header_.end())
        return std::nullopt;
    if (std::find(found + 1, header_.end(), name) != header_.end())
        Fail("there are two columns named \"" + std::string(name) + "\"");
    return static_cast<std::size_t>(found - header_.begin());
}

// A whole row that starts with # holds a spreadsheet's error, such as #REF!.
bool CsvReader::RowIsComment() const { return StartsWith(cells_.front(), "#") && cells_.size() < header_.size(); }

bool CsvReader::RowRepeatsHeader() const {
    return std::equal(cells_.begin(), cells_.end(), header_.begin(), header_.end(),
                      [](const std::string& cell, const std::string& name) { return LowerCase(cell) == name; });
}

bool CsvReader::NextRow() {
    while (lines_.Next(line_)) {
        MakePlain(line_);
        Split(line_, separator_, cells_);
        if (cells_.empty() || RowIsComment() || RowRepeatsHeader())
            continue;
        if (cells_.size() > header_.size())
            Fail("the row has " + std::to_string(cells_.size()) + " cells, and the header " +
                 std::to_string(header_.size()) +
                 ". A number with a comma in it needs quotes, or semicolons around it");
        cells_.resize(header_.size());
        return true;
    }
    return false;
}

// A file has one decimal mark and no thousands separators, or 1,234 and 1.234 could each be either number.
void CsvReader::CheckDecimalMark(std::size_t column) {
    const std::string& cell = cells_[column];
    const std::size_t mark = cell.find_first_of(".,");
    if (mark == cell.npos)
        return;
    if (mark != cell.find_last_of(".,") || (decimalMark_ != 0 && cell[mark] != decimalMark_))
        FailInCell(column, "has a thousands separator or a second kind of decimal mark. Save it as plain numbers");
    if (decimalMark_ == 0 && cell[mark] == ',' && separator_ != ';' && CouldGroupThousands(cell, mark))
        FailInCell(column, "has a comma that could mark decimals or thousands. Save it with decimal points");
    decimalMark_ = cell[mark];
}

double CsvReader::Number(std::size_t column) {
    if (cells_[column].empty())
        Fail("the row has no value for " + header_[column]);
    std::string text = cells_[column].substr(StartsWith(cells_[column], "+") ? 1 : 0);
    std::replace(text.begin(), text.end(), ',', '.');
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc{})
        CheckDecimalMark(column);
    if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number))
        FailInCell(column, "is not a plain, finite number");
    return number;
}

void CsvReader::FailInCell(std::size_t column, const std::string& cause) const {
    constexpr std::size_t kLongestQuote = 40;
    Fail(header_[column] + " is \"" + cells_[column].substr(0, kLongestQuote) + "\", which " + cause);
}

}  // namespace hli
