#include "common/hud/instruments.h"
#include "common/menu/menu.h"
#include "common/menu/menu_layout.h"

namespace hli {
namespace {

using namespace menu;

constexpr Colour kFaintInk{160, 172, 186, 255};
constexpr Colour kTrack{255, 255, 255, 40};

// The canvas, from the panel's corner.
struct Panel {
    const Canvas& canvas;
    int left = (canvas.Width() - kWidth) / 2;
    int top = (canvas.Height() - kHeight) / 2;

    void Fill(int x, int y, int width, int height, const Colour& colour) const {
        canvas.Fill(left + x, top + y, width, height, colour);
    }
    // As much as fits before `right`.
    void Text(int x, int right, int y, std::string_view text, const Colour& colour) const {
        canvas.TextFrom(left + x, top + y, text.substr(0, LettersIn(right - x)), colour);
    }
};

void DrawRow(const Panel& panel, const MenuRow& row, int y, bool isChosen) {
    if (isChosen)
        panel.Fill(2, y, kWidth - 4, kRowHeight, {255, 200, 80, 60});
    const Colour& ink = row.isLit || isChosen ? kInk : row.kind == MenuRow::Kind::Note ? kFaintInk : kPaleInk;
    panel.Text(kMargin, kValueLeft - kArrowWidth, y + 2, row.label.View(), ink);
    if (row.bar) {
        const auto at = [](double share) {
            return kValueLeft + static_cast<int>(share * (kValueRight - kValueLeft - 1));
        };
        const auto [from, to] = std::minmax({at(row.bar->first), at(row.bar->second)});
        panel.Fill(kValueLeft, y + 1, kValueRight - kValueLeft, kRowHeight - 2, kTrack);
        panel.Fill(from, y + 1, to - from + 1, kRowHeight - 2, {70, 140, 220, 200});
    }
    const bool hasArrows = row.kind == MenuRow::Kind::Choice || row.kind == MenuRow::Kind::Slider;
    panel.Text(kValueLeft, hasArrows ? kValueRight + 1 : kWidth - 2, y + 2, row.value.View(), ink);
    if (hasArrows && isChosen) {
        panel.Text(kValueLeft - kArrowWidth, kWidth, y + 2, "<", kInk);
        panel.Text(kValueRight + 2, kWidth, y + 2, ">", kInk);
    }
}

// The output at each position, with a mark where the axis is now.
void DrawCurve(const Panel& panel, const AxisBinding& axis, const DeviceSet& devices, int top) {
    constexpr int kHalfWidth = 50;
    const int middleX = kWidth / 2;
    const int halfHeight = (kRowsBottom - top) / 2 - 2;
    const int middleY = top + halfHeight + 2;
    const double range = std::max(std::abs(double{axis.use.shape.scale}), 1.0);
    const auto mark = [&](double position, int size, const Colour& colour) {
        const double turned = axis.use.invert ? -position : position;
        const double output = axis.use.shape.Apply(axis.use.action == Action::Throttle ? (1 - turned) / 2 : turned);
        panel.Fill(middleX + static_cast<int>(std::lround(position * kHalfWidth)) - size / 2,
                   middleY - static_cast<int>(std::lround(output / range * halfHeight)) - size / 2, size, size, colour);
    };
    panel.Fill(middleX - kHalfWidth, middleY, 2 * kHalfWidth + 1, 1, kTrack);
    panel.Fill(middleX, middleY - halfHeight, 1, 2 * halfHeight + 1, kTrack);
    for (int step = -kHalfWidth; step <= kHalfWidth; ++step)
        mark(static_cast<double>(step) / kHalfWidth, 1, kInk);
    if (const int slot = devices.Find(axis.device); slot != DeviceSet::kNone)
        mark(devices[slot].Position(axis.use.axis), 5, kPaleInk);
}

void DrawPointer(const Panel& panel, int x, int y) {
    constexpr int kSize = 7;
    for (int row = 0; row < kSize; ++row) {
        panel.Fill(x - 1, y + row, kSize - row + 2, 1, {0, 0, 0, 255});
        panel.Fill(x, y + row, kSize - row, 1, kPaleInk);
    }
}

void DrawQuestion(const Canvas& canvas, const Pages& pages, const MenuGame& game) {
    ShortText prompt;
    if (pages.textQuestion) {
        prompt << pages.textQuestion->prompt << ": " << pages.textQuestion->typed << '_';
        return DrawPrompt(canvas, prompt.View(), "Enter: done. Esc: cancel.");
    }
    const Pages::KeyQuestion& question = *pages.keyQuestion;
    prompt << "Press the key for: " << NameOfCommand(question.command) << '.';
    if (const ShortText now = game.KeyFor(question.command.c_str(), question.when != When::Foot); !now.View().empty())
        prompt << " It is " << now.View() << " now.";
    DrawPrompt(canvas, prompt.View(),
               question.stepOfSetUp >= 0 ? "Enter or click: keep it as it is. Esc or right click: stop."
                                         : "Esc or click: cancel.");
}

}  // namespace

void Menu::Draw(const Canvas& canvas) {
    if (pages_.keyQuestion || pages_.textQuestion)
        return DrawQuestion(canvas, pages_, game_);
    const Panel panel{canvas};
    const MenuRows rows = List();
    panel.Fill(0, 0, kWidth, kHeight, {8, 10, 14, 215});
    panel.Text(kMargin, kWidth - kMargin, 5, rows.title.View(), kInk);
    panel.Fill(kMargin, kRowsTop - 3, kWidth - 2 * kMargin, 1, kTrack);
    for (int index = rows.First(); rows.At(index); ++index)
        DrawRow(panel, *rows.At(index), kRowsTop + (index - rows.First()) * kRowHeight, index == rows.Chosen());
    if (rows.Count() > MenuRows::kInView) {
        constexpr int kLength = kRowsBottom - kRowsTop;
        panel.Fill(kWidth - 2, kRowsTop + kLength * rows.First() / rows.Count(), 2,
                   std::max(kLength * MenuRows::kInView / rows.Count(), 2), kFaintInk);
    }
    if (const AxisBinding* axis = pages_.Curve())
        DrawCurve(panel, *axis, game_.Path().sticks.Devices(), kRowsTop + rows.Count() * kRowHeight);

    panel.Fill(kMargin, kRowsBottom + 2, kWidth - 2 * kMargin, 1, kTrack);
    const bool hasNews = !pages_.news.View().empty();
    const auto* chosen = rows.At(rows.Chosen());
    std::string_view hint = (hasNews || !chosen ? pages_.news : chosen->hint).View();
    constexpr int kKeysTop = kHeight - Canvas::kLineHeight;
    for (int y = kRowsBottom + 6; y + Canvas::kLineHeight <= kKeysTop; y += Canvas::kLineHeight)
        panel.Text(kMargin, kWidth, y, TakeLine(hint, LettersIn(kWidth - 2 * kMargin)),
                   !hasNews         ? kPaleInk
                   : newsIsProblem_ ? kWarningInk
                                    : kInk);
    panel.Text(
        kMargin, kWidth, kKeysTop,
        hasGamepad_ ? "Arrows or d-pad. Enter or A: pick. Esc or B: back" : "Arrows or mouse. Enter: pick. Esc: back",
        kFaintInk);
    if (showsPointer_)
        DrawPointer(panel, static_cast<int>(pointer_.x), static_cast<int>(pointer_.y));
}

}  // namespace hli
