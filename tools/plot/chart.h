// Draws one panel of a plot as SVG. Text is taken as it is, so it must hold no markup.
#pragma once

#include <string>
#include <vector>

#include "tools/plot/track.h"

namespace hli {

struct Range {
    double low = 0;
    double high = 0;

    double Length() const { return high - low; }
};

struct Axis {
    std::string label;
    int coordinate = 0;   // of the strokes' points
    Range range;          // of some length
    double tickStep = 0;  // 0 chooses a round one
};

struct Series {
    std::string name;
    std::string colour;
    std::vector<Track::Stroke> strokes;
    double width = 1.5;  // a stroke of one point is a dot this wide
};

// In pixels. The title, the legend and the axes' labels go around it.
struct Box {
    double left, top, width, height;
};

struct Chart {
    std::string title;
    Box box;
    Axis horizontal, vertical;
    std::vector<Series> series;
};

// The least range that holds this coordinate of every point; 0 to 0 if there is none.
Range Extent(const std::vector<Series>& series, int coordinate);

std::string ChartSvg(const Chart& chart);

}  // namespace hli
