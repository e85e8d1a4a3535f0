#include "tools/plot/plot.h"

#include <algorithm>
#include <cmath>

#include "tools/decimal.h"
#include "tools/plot/chart.h"

namespace hli {
namespace {

constexpr int kX = 0, kY = 1, kZ = 2;
constexpr int kTime = 0, kValue = 1;

constexpr Box kAnglesBox{90, 64, 880, 200};
constexpr Box kMovesBox{90, 336, 880, 170};
constexpr Box kAboveBox{90, 600, 390, 330};
constexpr Box kSideBox{580, 600, 390, 330};
constexpr const char* kOpening =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="980" viewBox="0 0 1000 980" )"
    R"(font-family="sans-serif" font-size="12" stroke-linecap="round" stroke-linejoin="round">)"
    "\n"
    R"(<rect width="1000" height="980" fill="white"/>)"
    "\n";

// These stay distinct with any common colour blindness.
constexpr std::array<const char*, 3> kColours{"#0072b2", "#d55e00", "#009e73"};

bool CanBeDrawn(const PlotSample& sample) {
    constexpr double kLargest = 1e12;
    const Vec3 position = sample.position.value_or(Vec3{0});
    const auto numbers = {sample.time,          sample.angles.pitch, sample.angles.yaw, sample.angles.roll,
                          sample.moves.forward, sample.moves.side,   sample.moves.up,   position.x,
                          position.y,           position.z};
    return std::all_of(numbers.begin(), numbers.end(), [](double number) { return std::abs(number) <= kLargest; });
}

// Centred on the extent, with a margin, and long enough for ticks to tell apart.
Range Padded(const Range& extent, double leastLength = 1) {
    const double middle = (extent.low + extent.high) / 2;
    const double half = std::max({extent.Length() * 1.1, leastLength, std::abs(middle) * 1e-6}) / 2;
    return {middle - half, middle + half};
}

// Each is thinner than the one under it, so that equal values all show.
std::vector<Series> ThreeSeries(const std::array<const char*, 3>& names, const std::array<Track, 3>& tracks) {
    constexpr std::array<double, 3> kWidths{3, 2, 1.2};
    std::vector<Series> series;
    series.reserve(tracks.size());
    for (std::size_t i = 0; i < tracks.size(); ++i)
        series.push_back({names[i], kColours[i], tracks[i].Strokes(), kWidths[i]});
    return series;
}

Axis TimeAxis(double end) { return {"time (seconds)", kTime, {0, end > 0 ? std::max(end, 0.001) : 1}}; }

Chart AnglesChart(const std::array<Track, 3>& angles, double end) {
    return {"Angles (positive: nose down, turning left, right side down)", kAnglesBox, TimeAxis(end),
            Axis{"degrees", kValue, {-190, 190}, 90}, ThreeSeries({"pitch", "yaw", "roll"}, angles)};
}

Chart MovesChart(const std::array<Track, 3>& moves, double end) {
    const std::vector<Series> series = ThreeSeries({"forward", "side", "up"}, moves);
    return {"Moves", kMovesBox, TimeAxis(end), Axis{"units a second", kValue, Padded(Extent(series, kValue))}, series};
}

std::vector<Series> PathSeries(const Track& path) {
    constexpr double kStartWidth = 11, kEndWidth = 7;
    std::vector<Series> series{{"path", kColours[0], path.Strokes()}};
    if (!path.Empty()) {
        series.push_back({"start", kColours[2], {{series.front().strokes.front().front()}}, kStartWidth});
        series.push_back({"end", kColours[1], {{path.Last()}}, kEndWidth});
    }
    return series;
}

// Both axes have one scale, so that a loop is round.
Chart PathChart(const std::string& title, const Box& box, const std::vector<Series>& series, int across, int up) {
    const Range horizontal = Extent(series, across), vertical = Extent(series, up);
    const double unitsAPixel =
        std::max(Padded(horizontal).Length() / box.width, Padded(vertical).Length() / box.height);
    const auto label = [](int coordinate) { return std::string(1, "xyz"[coordinate]) + " (units)"; };
    return {title, box, Axis{label(across), across, Padded(horizontal, unitsAPixel * box.width)},
            Axis{label(up), up, Padded(vertical, unitsAPixel * box.height)}, series};
}

std::string PathCharts(const Track& path) {
    const std::vector<Series> series = PathSeries(path);
    const int longerSide = Extent(series, kY).Length() > Extent(series, kX).Length() ? kY : kX;
    return ChartSvg(PathChart("From above", kAboveBox, series, kX, kY)) +
           ChartSvg(PathChart("From the side", kSideBox, series, longerSide, kZ));
}

std::string Heading(double y, const std::string& text) {
    return R"(<text x="90" y=")" + Decimal(y, 0) + R"(" font-size="14">)" + text + "</text>\n";
}

}  // namespace

void Plot::Add(const PlotSample& sample) {
    ++frames_;
    if (!CanBeDrawn(sample)) {
        ++framesLeftOut_;
        return;
    }
    const double seconds = std::max(sample.time - time_, 0.0);
    time_ = std::max(sample.time, time_);
    AddAngles(sample.angles);
    AddMoves(sample.moves);
    if (sample.position)
        AddPosition(*sample.position, seconds);
    else if (measuredPath_.Empty())
        Reckon(sample, seconds);
}

void Plot::AddAngles(const Angles& angles) {
    // A wrap jumps by 360 degrees, and passing a pole by 180, though the view turns no such way.
    constexpr double kLargestTurn = 90;
    const std::array<double, 3> values{WrapSigned(angles.pitch), WrapSigned(angles.yaw), WrapSigned(angles.roll)};
    for (std::size_t i = 0; i < values.size(); ++i) {
        const bool joined = !angles_[i].Empty() && std::abs(values[i] - angles_[i].Last()[kValue]) <= kLargestTurn;
        angles_[i].Add(time_, {time_, values[i], 0}, joined);
    }
}

void Plot::AddMoves(const Moves& moves) {
    const std::array<double, 3> values{moves.forward, moves.side, moves.up};
    for (std::size_t i = 0; i < values.size(); ++i)
        moves_[i].Add(time_, {time_, values[i], 0}, true);
}

void Plot::AddPosition(const Vec3& position, double seconds) {
    // Further than the engine's top speed and a stair or a change of hull can carry a player is a teleport.
    constexpr double kTopSpeed = 3500, kLargestStep = 64;
    const bool joined =
        !measuredPath_.Empty() && glm::distance(position, measuredPath_.Last()) <= kTopSpeed * seconds + kLargestStep;
    measuredPath_.Add(time_, position, joined);
}

// Stock noclip moves along the view's forward and right without its roll, and along world z.
void Plot::Reckon(const PlotSample& sample, double seconds) {
    if (reckonedPath_.Empty())
        reckonedPath_.Add(0, Vec3{0}, false);
    const Quat view = FromAngles({sample.angles.pitch, sample.angles.yaw, 0});
    const Vec3 velocity = view * (kForward * sample.moves.forward - kLeft * sample.moves.side) + kUp * sample.moves.up;
    reckonedPath_.Add(time_, reckonedPath_.Last() + velocity * seconds, true);
}

std::string Plot::Caption() const {
    std::string caption = "hlinput replay: " + std::to_string(frames_) + (frames_ == 1 ? " frame" : " frames") +
                          " in " + Decimal(time_, 3) + " s";
    if (framesLeftOut_ == 0)
        return caption;
    return caption + "; " + std::to_string(framesLeftOut_) + " left out for numbers that cannot be drawn";
}

std::string Plot::Svg() const {
    const bool measured = !measuredPath_.Empty();
    return kOpening + Heading(28, Caption()) + ChartSvg(AnglesChart(angles_, time_)) +
           ChartSvg(MovesChart(moves_, time_)) +
           Heading(kAboveBox.top - 32,
                   measured ? "The player's path through the map"
                            : "The path that stock noclip movement would fly, dead-reckoned from the commands") +
           PathCharts(measured ? measuredPath_ : reckonedPath_) + "</svg>\n";
}

}  // namespace hli
