#include "common/menu/hints.h"

#include "common/menu/names.h"

namespace hli {
namespace {

constexpr double kSecondsShown = 10;
constexpr double kSecondsFading = 2;

std::string_view NameOfMode(Mode mode) { return ChoiceName(HLI_MODE_NAMES, static_cast<int>(mode)); }

ShortText Heading(const Hints::Situation& now) {
    ShortText text;
    if (now.given != now.chosen && now.isForced)
        return text << "This server keeps you in " << NameOfMode(now.given) << " mode";
    if (now.given != now.chosen)
        return text << "This server does not allow " << NameOfMode(now.chosen) << " mode";
    if (!now.bodyFollows)
        return text << "This server has no hlinput: only the view turns";
    return text << ChoiceName(
               "hlinput is here: fly, or walk on walls|Flight: loop and roll as you like|"
               "Wall mode: walk at a wall to go up it",
               static_cast<int>(now.given));
}

class HintLines {
public:
    HintLines(const MenuGame& game, bool flight) : game_(game), flight_(flight) {}

    void Add(const ShortText& line) { lines_.at(count_++) = line; }

    // Such as "z x, or left stick x: roll". A job that has no control gets no line.
    void AddJob(const char* name, std::initializer_list<const char*> commands, std::optional<Action> action = {}) {
        ShortText keys;
        ShortText controls;
        const Sticks& sticks = game_.Path().sticks;
        const Wiring& wiring = sticks.Wired(flight_, false);
        const auto isGamepad = [&](int slot) { return sticks.Devices()[slot].info.IsGamepad(); };
        for (const char* command : commands) {
            Append(keys, " ", game_.KeyFor(command, flight_));
            const auto press = std::find_if(wiring.presses.begin(), wiring.presses.end(), [&](const PressRoute& route) {
                return SameIgnoringCase(route.command, command);
            });
            if (press != wiring.presses.end())
                Append(controls, ", ", NameOfControl(press->control, isGamepad(press->slot)));
        }
        for (const Route& route : wiring.axes) {
            if (route.use.action == action && controls.View().empty())
                controls = NameOfAxis(route.use.axis, isGamepad(route.slot));
        }
        const DeviceSet& devices = sticks.Devices();
        if (*commands.begin() == std::string_view(kMenuCommand) && controls.View().empty() &&
            std::any_of(devices.begin(), devices.end(),
                        [&](int slot) { return devices[slot].IsPresent() && isGamepad(slot); }))
            controls << "click both sticks";
        Append(keys, ", or ", controls);
        if (!keys.View().empty())
            Add(keys << ": " << name);
    }

    void Draw(const Canvas& canvas, double strength) const {
        constexpr int kLeft = 8;
        constexpr int kTop = 34;
        const auto faded = [&](Colour colour) {
            colour.alpha = static_cast<int>(colour.alpha * strength);
            return colour;
        };
        std::size_t longest = 0;
        for (const ShortText& line : lines_)
            longest = std::max(longest, line.View().size());
        canvas.Fill(kLeft - 4, kTop - 4, static_cast<int>(longest) * Canvas::kLetterWidth + 9,
                    static_cast<int>(count_) * Canvas::kLineHeight + 5, faded({0, 0, 0, 170}));
        for (std::size_t line = 0; line < count_; ++line)
            canvas.TextFrom(kLeft, kTop + static_cast<int>(line) * Canvas::kLineHeight, lines_[line].View(),
                            faded(line == 0 ? kInk : kPaleInk));
    }

private:
    static void Append(ShortText& text, const char* between, const ShortText& more) {
        if (!more.View().empty())
            text << (text.View().empty() ? "" : between) << more.View();
    }

    const MenuGame& game_;
    bool flight_;
    std::array<ShortText, 8> lines_;
    std::size_t count_ = 0;
};

}  // namespace

bool Hints::Follow(const Situation& now, bool wereSeen, double seconds) {
    // A new server's rules take a moment to arrive, and until then it seems to have none.
    constexpr double kPatience = 1;
    secondsChanged_ = shown_ == now ? 0 : secondsChanged_ + seconds;
    if (!(shown_ == now) &&
        (secondsChanged_ >= kPatience || (shown_ && now.bodyFollows && shown_->chosen != now.chosen))) {
        shown_ = now;
        secondsLeft_ = now.IsStock() && wereSeen ? 0 : kSecondsShown;
    }
    const bool wereUp = secondsLeft_ > kSecondsFading;
    secondsLeft_ = std::max(secondsLeft_ - seconds, 0.0);
    return wereUp && secondsLeft_ <= kSecondsFading;
}

void Hints::Draw(const Canvas& canvas, const MenuGame& game) const {
    if (!AreShown() || !shown_)
        return;
    const bool flight = shown_->given == Mode::Flight;
    HintLines lines(game, flight);
    lines.Add(Heading(*shown_));
    if (flight)
        lines.AddJob("roll", {"+rollleft", "+rollright"}, Action::Roll);
    if (flight && shown_->bodyFollows) {
        lines.AddJob("rise", {"+moveup"}, Action::Up);
        lines.AddJob("sink", {"+movedown"}, Action::Up);
        lines.AddJob("boost", {"+hli_boost"});
    }
    if (flight)
        lines.AddJob("look behind", {"+hli_rearview"});
    if (shown_->given == Mode::Wall && shown_->bodyFollows && shown_->cling != Cling::Always)
        lines.AddJob(shown_->cling == Cling::Hold ? "hold to cling" : "cling, or stop clinging", {"+hli_cling"});
    if (shown_->given == Mode::Wall && shown_->bodyFollows)
        lines.AddJob("let go", {"+jump"});
    if (!shown_->isForced)
        lines.AddJob(flight ? "walk" : "fly", {flight ? "hli_mode standard" : "hli_mode flight"});
    lines.AddJob("menu", {kMenuCommand});
    lines.Draw(canvas, std::min(secondsLeft_ / kSecondsFading, 1.0));
}

}  // namespace hli
