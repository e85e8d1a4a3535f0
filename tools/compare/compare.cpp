#include "tools/compare/compare.h"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <vector>

#include "common/math/rotation.h"
#include "tools/compare/run_reader.h"
#include "tools/decimal.h"
#include "tools/errors.h"
#include "tools/files.h"

namespace hli {
namespace {

constexpr int kPlaces = 6;

// In doubles 1.01 - 1 is just over 0.01, and equal orientations are a rounding error apart.
constexpr double kRoundingSlack = 1e-9;

struct Difference {
    double size = 0;
    Row a, b;
};

// A column, or the orientation that starts with it.
struct Quantity {
    std::size_t column = 0;
    bool isOrientation = false;
    double tolerance = 0;
    Difference worst;

    bool Exceeds(double size) const { return size > tolerance + kRoundingSlack; }
};

Angles AnglesAt(const Row& row, std::size_t column) { return {row[column], row[column + 1], row[column + 2]}; }

Quat Orientation(const Angles& angles) {
    return FromAngles({WrapSigned(angles.pitch), WrapSigned(angles.yaw), WrapSigned(angles.roll)});
}

double Distance(const Quantity& quantity, const Row& a, const Row& b) {
    const std::size_t column = quantity.column;
    if (quantity.isOrientation)
        return DegreesBetween(Orientation(AnglesAt(a, column)), Orientation(AnglesAt(b, column)));
    return std::abs(kColumns[column].IsAngle() ? WrapSigned(WrapSigned(a[column]) - WrapSigned(b[column]))
                                               : a[column] - b[column]);
}

std::string Text(const Angles& angles) {
    return Decimal(angles.pitch, kPlaces) + " " + Decimal(angles.yaw, kPlaces) + " " + Decimal(angles.roll, kPlaces);
}

std::string Describe(const Quantity& quantity, const Difference& difference) {
    const std::string frame = "frame " + Decimal(difference.a.front(), 0) + ": ";
    const std::string size = Decimal(difference.size, kPlaces);
    const std::string tolerance = " (tolerance " + Decimal(quantity.tolerance, kPlaces) + ")";
    const std::size_t column = quantity.column;
    if (quantity.isOrientation)
        return frame + (column < kCommandColumns ? "" : "the camera's ") + "orientation (pitch yaw roll) is " +
               Text(AnglesAt(difference.a, column)) + " against " + Text(AnglesAt(difference.b, column)) + ", " + size +
               " degrees apart" + tolerance;
    const std::string values = frame + kColumns[column].name + " is " + Decimal(difference.a[column], kPlaces) +
                               " against " + Decimal(difference.b[column], kPlaces);
    return kColumns[column].kind == ColumnKind::Whole ? values : values + ", " + size + " apart" + tolerance;
}

double ToleranceFor(const Column& column, const Tolerances& tolerances) {
    if (column.kind == ColumnKind::Whole)
        return 0;
    return column.IsAngle()                  ? tolerances.angle
           : column.kind == ColumnKind::Move ? tolerances.move
                                             : tolerances.position;
}

void AddToList(std::string& list, const std::string& name) { list += (list.empty() ? "" : ",") + name; }

Words ChosenColumns(const Words& lists) {
    std::string all;
    for (std::size_t column = 1; column < kMapColumns; ++column)
        AddToList(all, kColumns[column].name);
    Words chosen;
    for (std::string list : lists) {
        std::replace(list.begin(), list.end(), ',', ' ');
        for (const std::string& name : SplitWords(LowerCase(list))) {
            const std::optional<std::size_t> column = FindColumn(name);
            if (!column)
                throw Failure(("--columns cannot name \"" + name + "\". The columns are ").append(all));
            if (*column != 0)
                chosen.push_back(name);
        }
    }
    if (chosen.empty() && !lists.empty())
        throw Failure("--columns names nothing to compare. The columns are " + all);
    return chosen;
}

class Comparison {
public:
    Comparison(const NamedInput& a, const NamedInput& b, const Tolerances& tolerances, const Words& chosen)
        : nameA_(a.name), nameB_(b.name), a_(a.stream, a.name, chosen), b_(b.stream, b.name, chosen) {
        RequireSameColumns();
        for (std::size_t column = 1; column < kMapColumns; ++column) {
            if (!a_.Has(column))
                continue;
            // One or two angles are no orientation, so each is compared by itself.
            const bool isOrientation =
                kColumns[column].kind == ColumnKind::Pitch && a_.Has(column + 1) && a_.Has(column + 2);
            quantities_.push_back({column, isOrientation, ToleranceFor(kColumns[column], tolerances), {}});
            column += isOrientation ? 2 : 0;
        }
        for (const std::string& name : chosen)
            AddToList(chosen_, name);
    }

    // Pairs rows by their frame numbers, so that one missing row is one difference.
    void ReadAll() {
        std::optional<Row> a = a_.Next(), b = b_.Next();
        while (a || b) {
            if (a && b && a->front() == b->front()) {
                CompareFrame(*a, *b);
                a = a_.Next();
                b = b_.Next();
            } else if (a && (!b || a->front() < b->front())) {
                CountLoneFrame(*a, nameA_);
                a = a_.Next();
            } else if (b) {
                CountLoneFrame(*b, nameB_);
                b = b_.Next();
            }
        }
    }

    void Report(std::ostream& report) const {
        if (frames_ == 0)
            throw Failure(nameA_ + " and " + nameB_ + " have no frames, so there is nothing to compare");
        if (differing_ == 0) {
            report << "all " << std::to_string(frames_) << " frames match" << (chosen_.empty() ? "" : " in ")
                   << chosen_;
            if (const Quantity& first = quantities_.front(); first.isOrientation)
                report << "; the orientations are at most " << Decimal(first.worst.size, kPlaces) << " degrees apart";
            report << '\n';
            return;
        }
        report << "first difference: " << first_ << '\n';
        for (const Quantity& quantity : quantities_) {
            if (quantity.Exceeds(quantity.worst.size))
                report << "worst difference: " << Describe(quantity, quantity.worst) << '\n';
        }
        if (a_.RowsRead() != b_.RowsRead())
            report << "different lengths: " << std::to_string(a_.RowsRead()) << " frames against "
                   << std::to_string(b_.RowsRead()) << '\n';
        if (!report.flush())
            throw Failure("the report cannot be written");
        throw Mismatch(nameA_ + " and " + nameB_ + " differ in " + std::to_string(differing_) + " of " +
                       std::to_string(frames_) + " frames");
    }

private:
    void RequireSameColumns() const {
        std::string notInA, notInB, shared;
        for (std::size_t column = 1; column < kMapColumns; ++column) {
            if (a_.Has(column) || b_.Has(column))
                AddToList(!a_.Has(column) ? notInA : !b_.Has(column) ? notInB : shared, kColumns[column].name);
        }
        const auto lack = [](const std::string& name, const std::string& columns) {
            return columns.empty() ? "" : name + " lacks columns that the other run has: " + columns + '\n';
        };
        if (!notInA.empty() || !notInB.empty())
            throw Failure(lack(nameA_, notInA) + lack(nameB_, notInB) +
                          "To compare only what both have, add: --columns " + shared);
    }

    void CompareFrame(const Row& a, const Row& b) {
        bool differs = false;
        for (Quantity& quantity : quantities_) {
            const double size = Distance(quantity, a, b);
            if (size > quantity.worst.size)
                quantity.worst = {size, a, b};
            if (quantity.Exceeds(size) && first_.empty())
                first_ = Describe(quantity, {size, a, b});
            differs = differs || quantity.Exceeds(size);
        }
        ++frames_;
        differing_ += differs ? 1 : 0;
    }

    void CountLoneFrame(const Row& row, const std::string& name) {
        if (first_.empty())
            first_ = "frame " + Decimal(row.front(), 0) + ": only in " + name;
        ++frames_;
        ++differing_;
    }

    std::string nameA_, nameB_;
    RunReader a_, b_;
    std::vector<Quantity> quantities_;
    std::string chosen_, first_;
    unsigned long long frames_ = 0, differing_ = 0;
};

NamedInput Open(const std::string& name, std::ifstream& file) {
    if (name == "-")
        return {std::cin, "standard input"};
    if (std::error_code ignored; std::filesystem::is_directory(PathFromText(name), ignored))
        throw Failure(name + ": cannot be read: it is a folder");
    file.open(PathFromText(name), std::ios::binary);
    if (!file)
        throw Failure(name + ": cannot be read: " + std::strerror(errno));
    return {file, name};
}

}  // namespace

void CompareRuns(const NamedInput& a, const NamedInput& b, const Tolerances& tolerances, std::ostream& report,
                 const Words& columns) {
    for (const double tolerance : {tolerances.angle, tolerances.move, tolerances.position}) {
        if (!std::isfinite(tolerance) || tolerance < 0)
            throw Failure("a tolerance must be a finite number, 0 or more, and not " + Decimal(tolerance, kPlaces));
    }
    Comparison comparison(a, b, tolerances, ChosenColumns(columns));
    comparison.ReadAll();
    comparison.Report(report);
}

void CompareFiles(const std::string& a, const std::string& b, const Tolerances& tolerances, std::ostream& report,
                  const Words& columns) {
    if (a == "-" && b == "-")
        throw Failure("only one of the two runs can come from standard input");
    std::ifstream fileA, fileB;
    const NamedInput inputA = Open(a, fileA);
    CompareRuns(inputA, Open(b, fileB), tolerances, report, columns);
}

}  // namespace hli
