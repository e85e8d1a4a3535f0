#include "tools/compare/csv_reader.h"

#include <algorithm>
#include <boost/token_functions.hpp>
#include <charconv>
#include <cmath>
#include <utility>

#include "tools/errors.h"

namespace hli {
namespace {

constexpr std::string_view kSeparators = ",;\t|";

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

// False if the text ends inside a quoted cell.
bool Split(const std::string& text, std::string_view separators, Words& cells) {
    using Separator = boost::escaped_list_separator<char>;
    cells.clear();
    for (auto next = text.begin(); next != text.end();) {
        const auto start = std::find_if(next, text.end(), [](char c) { return c != ' '; });
        // A quote further on, as in 5" stick, is a letter like any other.
        const bool isQuoted = start != text.end() && *start == '"';
        std::string cell;
        Separator("", std::string(separators), isQuoted ? "\"" : "")(next, text.end(), cell);
        if (isQuoted && std::count(start, next, '"') % 2 != 0)
            return false;
        cells.emplace_back(Trimmed(cell));
    }
    if (!text.empty() && separators.find(text.back()) != separators.npos)
        cells.emplace_back();
    return true;
}

bool LooksLikeNumber(const std::string& cell) {
    return !cell.empty() && cell.find_first_not_of("0123456789+-.,eE") == cell.npos &&
           cell.find_first_of("0123456789") != cell.npos;
}

// As in 1,234.
bool CouldGroupThousands(std::string_view number, std::size_t mark) {
    const std::size_t firstDigit = number.find_first_not_of("+-");
    return number[firstDigit] != '0' && mark - firstDigit <= 3 && number.size() - mark == 4;
}

}  // namespace

CsvReader::CsvReader(std::istream& input, std::string name, const Words& needed) : lines_(input, std::move(name)) {
    const auto isMissing = [&](const std::string& column) {
        return std::find(header_.begin(), header_.end(), column) == header_.end();
    };
    std::string problem = ": has no header line with a \"" + needed.front() +
                          "\" column, and commas, semicolons or tabs between the names. It should be what hlinput "
                          "replay prints.";
    auto fewestMissing = static_cast<std::ptrdiff_t>(needed.size()) + 1;
    while (ReadRecord(kSeparators)) {
        for (const char& separator : kSeparators) {
            separator_ = {&separator, 1};
            Split(LowerCase(record_), separator_, header_);
            const auto missing = std::count_if(needed.begin(), needed.end(), isMissing);
            if (missing == 0)
                return;
            if (missing >= fewestMissing || header_.size() < 2 || isMissing(needed.front()))
                continue;
            fewestMissing = missing;
            problem = ':' + std::to_string(lines_.LineNumber()) + ": the header has no \"" +
                      *std::find_if(needed.begin(), needed.end(), isMissing) + "\" column";
        }
    }
    throw Failure(Name() + problem);
}

bool CsvReader::ReadRecord(std::string_view separators) {
    if (!lines_.Next(record_))
        return false;
    MakePlain(record_);
    const std::uint64_t firstLine = lines_.LineNumber();
    while (!Split(record_, separators, cells_)) {
        for (std::string line; line.find('"') == line.npos; (record_ += '\n') += line) {
            if (record_.size() > TextLines::kMaxLineBytes || !lines_.Next(line))
                throw Failure(Name() + ':' + std::to_string(firstLine) + ": a quote is opened and not closed");
            MakePlain(line);
        }
    }
    return true;
}

std::optional<std::size_t> CsvReader::FindColumn(std::string_view name) const {
    const auto found = std::find(header_.begin(), header_.end(), name);
    if (found == header_.end())
        return std::nullopt;
    if (std::find(found + 1, header_.end(), name) != header_.end())
        Fail("there are two columns named \"" + std::string(name) + "\"");
    return static_cast<std::size_t>(found - header_.begin());
}

// A row of numbers can start with # too: with a note, or with a spreadsheet's error such as #REF!.
bool CsvReader::RowIsComment() const {
    return StartsWith(cells_.front(), "#") && cells_.size() < header_.size() &&
           std::count_if(cells_.begin(), cells_.end(), LooksLikeNumber) < 2;
}

bool CsvReader::RowRepeatsHeader() const {
    return std::equal(header_.begin(), header_.end(), cells_.begin(), SameIgnoringCase);
}

bool CsvReader::NextRow() {
    while (ReadRecord(separator_)) {
        while (!cells_.empty() && cells_.back().empty())
            cells_.pop_back();
        if (cells_.empty() || RowIsComment())
            continue;
        // Words past the header's end are a note. A number there may have been pushed out by a decimal comma.
        if (cells_.size() > header_.size() && LooksLikeNumber(cells_[header_.size()]))
            Fail("the row has " + std::to_string(cells_.size()) + " cells, and the header " +
                 std::to_string(header_.size()) +
                 ". A number with a comma in it needs quotes, or semicolons around it");
        cells_.resize(header_.size());
        if (!RowRepeatsHeader())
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
    if (decimalMark_ == 0 && cell[mark] == ',' && separator_ != ";" && CouldGroupThousands(cell, mark))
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
