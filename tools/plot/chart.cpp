#include "tools/plot/chart.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "tools/decimal.h"

namespace hli {
namespace {

std::string Pixels(double value) { return Decimal(value, 1); }

std::string Attribute(const std::string& name, const std::string& value) { return " " + name + "=\"" + value + "\""; }

std::string Text(double x, double y, const std::string& anchor, const std::string& text, const std::string& more = "") {
    return "<text" + Attribute("x", Pixels(x)) + Attribute("y", Pixels(y)) + Attribute("text-anchor", anchor) + more +
           ">" + text + "</text>\n";
}

std::string Path(const std::string& data, const std::string& colour, double width, const std::string& more = "") {
    return "<path" + more + Attribute("d", data) + Attribute("fill", "none") + Attribute("stroke", colour) +
           Attribute("stroke-width", Pixels(width)) + "/>\n";
}

std::string Pair(double x, double y) { return Pixels(x) + "," + Pixels(y); }

double X(const Chart& chart, double value) {
    const Range& range = chart.horizontal.range;
    return chart.box.left + chart.box.width * (value - range.low) / range.Length();
}

double Y(const Chart& chart, double value) {
    const Range& range = chart.vertical.range;
    return chart.box.top + chart.box.height * (range.high - value) / range.Length();
}

// 1, 2 or 5 times a power of ten.
double RoundStepAtLeast(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least)
            return factor * power;
    }
    return 10 * power;
}

std::vector<double> Ticks(const Axis& axis, double mostTicks) {
    const double step = axis.tickStep > 0 ? axis.tickStep : RoundStepAtLeast(axis.range.Length() / mostTicks);
    const double first = std::ceil(axis.range.low / step);
    std::vector<double> ticks;
    for (int i = 0; (first + i) * step <= axis.range.high; ++i)
        ticks.push_back((first + i) * step);
    return ticks;
}

std::string Axes(const Chart& chart) {
    constexpr double kLeastColumnWidth = 55, kLeastRowHeight = 28;
    constexpr int kTickPlaces = 6;
    const Box& box = chart.box;
    const double bottom = box.top + box.height;

    std::string grid, labels;
    for (const double tick : Ticks(chart.horizontal, box.width / kLeastColumnWidth)) {
        grid += "M" + Pair(X(chart, tick), box.top) + "v" + Pixels(box.height);
        labels += Text(X(chart, tick), bottom + 16, "middle", Decimal(tick, kTickPlaces));
    }
    for (const double tick : Ticks(chart.vertical, box.height / kLeastRowHeight)) {
        grid += "M" + Pair(box.left, Y(chart, tick)) + "h" + Pixels(box.width);
        labels += Text(box.left - 6, Y(chart, tick) + 4, "end", Decimal(tick, kTickPlaces));
    }
    const std::string border = "M" + Pair(box.left, box.top) + "h" + Pixels(box.width) + "v" + Pixels(box.height) +
                               "h" + Pixels(-box.width) + "z";
    const std::string upright = "translate(" + Pair(box.left - 60, box.top + box.height / 2) + ") rotate(-90)";
    return Path(grid, "#e2e2e2", 1) + Path(border, "#777777", 1) + labels +
           Text(box.left + box.width / 2, bottom + 33, "middle", chart.horizontal.label) +
           Text(0, 0, "middle", chart.vertical.label, Attribute("transform", upright));
}

// Points that round to the same place are written once.
std::string StrokeData(const Chart& chart, const Track::Stroke& stroke) {
    std::string data, previous;
    for (const Vec3& point : stroke) {
        const std::string place =
            Pair(X(chart, point[chart.horizontal.coordinate]), Y(chart, point[chart.vertical.coordinate]));
        if (place != previous)
            data += (data.empty() ? "M" : "L") + place;
        previous = place;
    }
    // Not every viewer draws the round caps of a line of no length.
    return data.find('L') == data.npos ? data + "h0.1" : data;
}

std::string Lines(const Chart& chart) {
    std::string svg;
    for (const Series& series : chart.series) {
        std::string data;
        for (const Track::Stroke& stroke : series.strokes)
            data += StrokeData(chart, stroke);
        if (!data.empty())
            svg += Path(data, series.colour, series.width, Attribute("class", series.name));
    }
    return svg;
}

std::string Legend(const Chart& chart) {
    constexpr double kEntryWidth = 76;
    const double y = chart.box.top - 12;
    double x = chart.box.left + chart.box.width - kEntryWidth * static_cast<double>(chart.series.size());
    std::string svg;
    for (const Series& series : chart.series) {
        svg += Path("M" + Pair(x + 12, y) + "h10", series.colour, 4) + Text(x + 28, y + 4, "start", series.name);
        x += kEntryWidth;
    }
    return svg;
}

}  // namespace

Range Extent(const std::vector<Series>& series, int coordinate) {
    std::optional<Range> extent;
    for (const Series& one : series) {
        for (const Track::Stroke& stroke : one.strokes) {
            for (const Vec3& point : stroke) {
                const double value = point[coordinate];
                const Range sofar = extent.value_or(Range{value, value});
                extent = {std::min(sofar.low, value), std::max(sofar.high, value)};
            }
        }
    }
    return extent.value_or(Range{});
}

std::string ChartSvg(const Chart& chart) {
    const std::string title =
        Text(chart.box.left, chart.box.top - 8, "start", chart.title, Attribute("font-weight", "bold"));
    return "<g>\n" + title + Legend(chart) + Axes(chart) + Lines(chart) + "</g>\n";
}

}  // namespace hli
