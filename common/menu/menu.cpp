#include "common/menu/menu.h"

#include "common/abi/keys.h"
#include "common/menu/menu_layout.h"

namespace hli {
namespace {

MenuInput::Kind MeaningOf(int key) {
    constexpr std::array kArrows{MenuInput::Up, MenuInput::Down, MenuInput::Less, MenuInput::More};
    if (key >= kKeyUp && key < kKeyUp + static_cast<int>(kArrows.size()))
        return kArrows[static_cast<std::size_t>(key - kKeyUp)];
    if (key == kKeyWheelUp || key == kKeyWheelDown)
        return key == kKeyWheelUp ? MenuInput::Up : MenuInput::Down;
    if (key == kKeyEnter || key == kKeyPadEnter)
        return MenuInput::Choose;
    return key == kKeyEscape || key == kKeyBackspace || key == kKeyMouse1 + 1 ? MenuInput::Back : MenuInput::None;
}

// An engine gives keys and not letters. These are the shifted ones that a command or a name may need.
char LetterOf(int key, bool isShifted) {
    const std::size_t place = std::string_view("=-").find(static_cast<char>(key));
    return isShifted && place != std::string_view::npos ? "+_"[place] : static_cast<char>(key);
}

}  // namespace

void Menu::Toggle() {
    showsPointer_ = false;
    if (IsOpen())
        Report(pages_.Close());
    else
        pages_.Open();
}

// The list may have become shorter since the last pass.
MenuRows Menu::List(MenuInput input) {
    Pages::Place& place = pages_.Here();
    MenuRows counted(0, -1, {});
    (pages_.*place.page)(counted);
    place.chosen = std::clamp(place.chosen, 0, counted.Count() - 1);
    place.first = std::clamp(std::min(place.first, counted.Count() - MenuRows::kInView),
                             std::max(place.chosen - MenuRows::kInView + 1, 0), place.chosen);
    MenuRows rows(place.first, place.chosen, input);
    (pages_.*place.page)(rows);
    return rows;
}

void Menu::Report(const std::string& problem) {
    newsIsProblem_ = !problem.empty();
    if (newsIsProblem_)
        Tell(problem);
}

void Menu::Take(MenuInput input) {
    pages_.news = {};
    newsIsProblem_ = false;
    if (pages_.keyQuestion || pages_.textQuestion) {
        if (input.kind == MenuInput::Choose && pages_.keyQuestion)
            return Report(pages_.AnswerKey(std::nullopt));
        if (input.kind == MenuInput::Choose && !pages_.textQuestion->typed.empty())
            return pages_.AnswerText();
        if (input.kind == MenuInput::Choose || input.kind == MenuInput::Back) {
            pages_.keyQuestion.reset();
            pages_.textQuestion.reset();
        }
    } else if (input.kind == MenuInput::Back) {
        Report(pages_.Back());
    } else if (input.kind == MenuInput::Up || input.kind == MenuInput::Down) {
        const int count = List().Count();
        int& chosen = pages_.Here().chosen;
        chosen = (chosen + (input.kind == MenuInput::Up ? count - 1 : 1)) % count;
    } else if (const MenuRows rows = List(input); rows.deed) {
        Report(rows.deed());
    }
}

bool Menu::TakesKey(int key, bool isShifted) {
    // The devices are read directly, and the console stays within reach.
    if (IsJoyOrAuxKey(key) || key == '`' || key == '~')
        return IsJoyOrAuxKey(key);
    const MenuInput::Kind meaning = MeaningOf(key);
    const bool isInSetUp = pages_.keyQuestion && pages_.keyQuestion->stepOfSetUp >= 0;
    const bool leavesQuestion =
        key == kKeyEscape || key == kKeyMouse1 || (isInSetUp && (key == kKeyEnter || key == kKeyMouse1 + 1));
    if (pages_.keyQuestion && !leavesQuestion)
        Report(pages_.AnswerKey(key));
    else if (pages_.textQuestion && ((meaning == MenuInput::None && key != kKeyMouse1) || key == kKeyBackspace))
        Type(key, isShifted);
    else if (key == kKeyMouse1)
        Click();
    else if (meaning != MenuInput::None)
        Take({meaning});
    else
        return false;
    return true;
}

void Menu::Type(int key, bool isShifted) {
    std::string& typed = pages_.textQuestion->typed;
    if (key == kKeyBackspace && !typed.empty())
        typed.pop_back();
    else if (key >= ' ' && key < kKeyBackspace && typed.size() < kMaxCommandLength)
        typed += LetterOf(key, isShifted);
}

int Menu::PointedRow(const MenuRows& rows) const {
    const int row = rows.First() + static_cast<int>(std::floor((pointer_.y - menu::kRowsTop) / menu::kRowHeight));
    return showsPointer_ && rows.At(row) ? row : -1;
}

void Menu::MovePointer(const glm::dvec2& motion) {
    if (!std::isfinite(motion.x + motion.y) || motion == glm::dvec2{0} || pages_.keyQuestion || pages_.textQuestion)
        return;
    pointer_ = glm::clamp(pointer_ + motion, glm::dvec2{0}, glm::dvec2{menu::kWidth - 1, menu::kHeight - 1});
    showsPointer_ = true;
    if (const int row = PointedRow(List()); row >= 0)
        pages_.Here().chosen = row;
}

// A click is for the chosen row, so the wheel and a click are enough where a mod leaves the pointer still.
void Menu::Click() {
    if (pages_.keyQuestion || pages_.textQuestion)
        return Take({MenuInput::Choose});
    const MenuRows rows = List();
    const MenuRow::Kind kind = rows.At(rows.Chosen())->kind;
    const bool isOnValue = PointedRow(rows) == rows.Chosen() && pointer_.x >= menu::kValueLeft - menu::kArrowWidth;
    const double share = (pointer_.x - menu::kValueLeft) / (menu::kValueRight - menu::kValueLeft);
    if (kind == MenuRow::Kind::Action)
        Take({MenuInput::Choose});
    else if (isOnValue && share < 0)
        Take({MenuInput::Less});
    else if (isOnValue && share <= 1 && kind == MenuRow::Kind::Slider)
        Take({MenuInput::Point, share});
    else
        Take({isOnValue || PointedRow(rows) != rows.Chosen() ? MenuInput::More : MenuInput::Choose});
}

void Menu::Follow(const DeviceSet& devices, double seconds, bool listens) {
    const MenuPad::News news = pad_.Follow(devices, seconds, listens && IsOpen());
    hasGamepad_ = news.hasGamepad;
    if (listens && news.toggles)
        Toggle();
    else if (news.input != MenuInput::None)
        Take({news.input});
}

}  // namespace hli
