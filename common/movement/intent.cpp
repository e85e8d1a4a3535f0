#include "common/movement/intent.h"

#include <algorithm>

// A direction is a point on an unfolded octahedron: two signed 12-bit coordinates, both 0 for +z.
//
//   impact_position[i] * 8   bits 0-11 coordinate i, bits 12-14 a quarter of the last coordinate
//   impact_index             bits 0-1 mode, bit 2 the view stays upright, bits 3-5 the last quarter
//
// There is no bit to spare, so mode 3 stands for other forms. With bit 2 set it is wall mode that keeps its heading.
// With bit 2 clear, the surface's first coordinate numbers a form, and the second is that form's to use.
//
//   form 1   flight; bit 0 boost
//   form 2   wall mode that does not cling; bit 0 the view stays upright
//
// The engines truncate value * 8 and differ in how they write a sign, so only whole non-negative eighths are used.

namespace hli {
namespace {

constexpr unsigned kCoordinateBits = 12;
constexpr unsigned kCoordinateMask = (1U << kCoordinateBits) - 1;
constexpr int kCoordinateScale = 2047;
constexpr unsigned kQuarterBits = 3;
constexpr unsigned kQuarterMask = (1U << kQuarterBits) - 1;
constexpr unsigned kModeMask = 3;
constexpr unsigned kUprightBit = 4;
constexpr unsigned kIndexQuarterShift = 3;
constexpr unsigned kLaterForm = 3;
constexpr unsigned kFlightForm = 1;
constexpr unsigned kBoostBit = 1;
constexpr unsigned kLettingGoForm = 2;
constexpr unsigned kStaysUprightBit = 1;
constexpr float kWireScale = 8;
constexpr float kLargestWord = 32767;

// Swaps the octahedron's lower half with the corners of the square. It is its own inverse.
glm::dvec2 Folded(const glm::dvec2& p) {
    return {std::copysign(1 - std::abs(p.y), p.x), std::copysign(1 - std::abs(p.x), p.y)};
}

unsigned ToCoordinate(double value) {
    return static_cast<unsigned>(static_cast<int>(value * kCoordinateScale + std::copysign(0.5, value))) &
           kCoordinateMask;
}

double FromCoordinate(unsigned bits) {
    const int value = static_cast<int>(bits) - (bits > kCoordinateScale ? 1 << kCoordinateBits : 0);
    return std::max(value, -kCoordinateScale) / double{kCoordinateScale};
}

std::array<unsigned, 2> Encode(const Vec3& direction) {
    const double size = std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z);
    if (!std::isnormal(size))
        return {0, 0};
    const glm::dvec2 upper = glm::dvec2{direction.x, direction.y} * (1 / size);
    const glm::dvec2 point = direction.z < 0 ? Folded(upper) : upper;
    return {ToCoordinate(point.x), ToCoordinate(point.y)};
}

Vec3 Decode(unsigned x, unsigned y) {
    if (x == 0 && y == 0)
        return kUp;
    const glm::dvec2 point{FromCoordinate(x), FromCoordinate(y)};
    const double z = 1 - std::abs(point.x) - std::abs(point.y);
    return glm::normalize(Vec3{z < 0 ? Folded(point) : point, z});
}

unsigned ToWord(float value) {
    const float scaled = value * kWireScale;
    return scaled >= 0 && scaled <= kLargestWord ? static_cast<unsigned>(scaled) : 0;
}

std::optional<unsigned> ParseDigits(const char* text) {
    if (text == nullptr || *text == '\0')
        return std::nullopt;
    unsigned number = 0;
    for (; *text != '\0'; ++text) {
        if (*text < '0' || *text > '9')
            return std::nullopt;
        number = number * 10 + static_cast<unsigned>(*text - '0');
    }
    return number;
}

}  // namespace

void PackIntent(const MoveIntent& intent, int& impactIndex, float impactPosition[3]) {
    const bool boosts = intent.boosts && intent.mode == Mode::Flight;
    const bool letsGo = intent.letsGo && intent.mode == Mode::Wall;
    const auto surface = boosts   ? std::array{kFlightForm, kBoostBit}
                         : letsGo ? std::array{kLettingGoForm, intent.viewFollows ? 0 : kStaysUprightBit}
                                  : Encode(intent.surface);
    const auto viewUp = Encode(intent.viewUp);
    const unsigned whole[3] = {surface[0], surface[1], viewUp[0]};
    unsigned spread = viewUp[1];
    for (int i = 0; i < 3; ++i, spread >>= kQuarterBits) {
        const auto word = static_cast<int>(whole[i] | (spread & kQuarterMask) << kCoordinateBits);
        impactPosition[i] = static_cast<float>(word) / kWireScale;
    }
    const bool keepsHeading = intent.keepsHeading && intent.mode == Mode::Wall && intent.viewFollows;
    const unsigned mode = boosts || letsGo ? kLaterForm
                          : keepsHeading   ? kLaterForm | kUprightBit
                                         : static_cast<unsigned>(intent.mode) | (intent.viewFollows ? 0 : kUprightBit);
    impactIndex = static_cast<int>(mode | spread << kIndexQuarterShift);
}

MoveIntent UnpackIntent(int impactIndex, const float impactPosition[3]) {
    const auto index = static_cast<unsigned>(impactIndex);
    unsigned whole[3];
    unsigned spread = index >> kIndexQuarterShift & kQuarterMask;
    for (int i = 2; i >= 0; --i) {
        const unsigned word = ToWord(impactPosition[i]);
        whole[i] = word & kCoordinateMask;
        spread = spread << kQuarterBits | word >> kCoordinateBits;
    }

    const unsigned mode = index & kModeMask;
    const bool viewFollows = (index & kUprightBit) == 0;
    if (mode != kLaterForm)
        return {static_cast<Mode>(mode), viewFollows, Decode(whole[0], whole[1]), Decode(whole[2], spread)};
    if (!viewFollows)
        return {Mode::Wall, true, Decode(whole[0], whole[1]), Decode(whole[2], spread), false, true};
    if (whole[0] == kFlightForm)
        return {Mode::Flight, viewFollows, kUp, Decode(whole[2], spread), (whole[1] & kBoostBit) != 0};
    if (whole[0] == kLettingGoForm)
        return {Mode::Wall, (whole[1] & kStaysUprightBit) == 0, kUp, Decode(whole[2], spread), false, false, true};
    return {};
}

Vec3 AsSent(const Vec3& direction) {
    const auto [x, y] = Encode(direction);
    return Decode(x, y);
}

SurfaceText FormatSurface(const Vec3& normal, PlaneState plane) {
    const auto [x, y] = Encode(normal);
    unsigned number = (static_cast<unsigned>(plane) << kCoordinateBits | x) << kCoordinateBits | y;
    SurfaceText text{};
    for (auto digit = text.rbegin() + 1; digit != text.rend(); ++digit, number /= 10)
        *digit = static_cast<char>('0' + number % 10);
    return text;
}

std::optional<Vec3> ParseSurface(const char* value) {
    const auto number = ParseDigits(value);
    if (!number)
        return std::nullopt;
    return Decode(*number >> kCoordinateBits & kCoordinateMask, *number & kCoordinateMask);
}

PlaneState ParsePlaneState(const char* value) {
    constexpr unsigned kStateMask = 3;
    return static_cast<PlaneState>(ParseDigits(value).value_or(0) >> 2 * kCoordinateBits & kStateMask);
}

std::optional<Mode> ResumedMode(std::string_view teleports) {
    const bool hasMode = teleports.size() > 2 && teleports[teleports.size() - 2] == ':';
    const int mode = hasMode ? teleports.back() - '0' : -1;
    return mode >= HLI_MODE_STANDARD && mode <= HLI_MODE_WALL ? std::optional(static_cast<Mode>(mode)) : std::nullopt;
}

}  // namespace hli
