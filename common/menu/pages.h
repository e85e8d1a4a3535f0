// The menu's pages: which rows each has, and what they do.
#pragma once

#include <utility>

#include "common/menu/menu_game.h"
#include "common/menu/names.h"
#include "common/menu/rows.h"

namespace hli {

class Pages {
public:
    using Page = void (Pages::*)(MenuRows& rows);

    struct Place {
        Page page = nullptr;
        int chosen = 0;
        int first = 0;
    };

    // The menu waits for a key to give a job to, or for text.
    struct KeyQuestion {
        std::string command;
        When when = When::Always;
        bool replaces = false;  // any other key of ours that has the job
        int stepOfSetUp = -1;
    };
    struct TextQuestion {
        const char* prompt;
        std::string Pages::*answer;
        std::string typed;
    };

    explicit Pages(MenuGame& game) : game_(game) {}

    bool IsOpen() const { return depth_ > 0; }
    Place& Here() { return places_[depth_ - 1]; }
    void Open();
    // Asks for the main keys in turn.
    void SetUpKeys();
    // Leaves the page, and saves what was changed on it. The first page closes the menu.
    std::string Back();
    std::string Close();

    // Nothing skips the question.
    std::string AnswerKey(std::optional<int> key);
    void AnswerText() { this->*textQuestion->answer = std::exchange(textQuestion, std::nullopt)->typed; }

    // The axis whose curve the page shows, or null.
    const AxisBinding* Curve() const { return places_[depth_ - 1].page == &Pages::Axis ? &axis_ : nullptr; }

    std::optional<KeyQuestion> keyQuestion;
    std::optional<TextQuestion> textQuestion;
    ShortText news;  // what has just happened

private:
    const Sticks& TheSticks() const { return game_.Path().sticks; }
    const DeviceSet& Devices() const { return TheSticks().Devices(); }
    std::string Go(Page page);
    void Link(MenuRows& rows, const MenuRow& row, Page page);
    void BackRow(MenuRows& rows);
    std::string EditAndLeave(const std::function<std::string(Bindings&)>& change);
    void ConditionRows(MenuRows& rows, Condition& condition);

    // main_pages.cpp
    void Main(MenuRows& rows);
    void SettingRow(MenuRows& rows, Setting setting, const char* label);
    void Feel(MenuRows& rows);
    void GamepadAndHead(MenuRows& rows);
    void FeelRows(MenuRows& rows, bool areForDevices);
    void TrimRows(MenuRows& rows);
    void Profiles(MenuRows& rows);
    std::string ListProfiles();

    // job_pages.cpp
    void Keys(MenuRows& rows);
    void AskForKey(std::size_t job, int stepOfSetUp);
    void Buttons(MenuRows& rows);
    void NewJob(MenuRows& rows);
    void JobRows(MenuRows& rows);
    void NewZone(MenuRows& rows);
    void Press(MenuRows& rows);

    // stick_pages.cpp
    void Axes(MenuRows& rows);
    void AxisRow(MenuRows& rows, int slot, const AxisUse& use, const Condition& condition,
                 const DevicePattern* pattern);
    void Axis(MenuRows& rows);
    void DeviceList(MenuRows& rows);
    void OneDevice(MenuRows& rows);
    void Ends(MenuRows& rows);
    MenuRow PressedRow() const;

    MenuGame& game_;
    std::array<Place, 6> places_{};
    std::size_t depth_ = 0;

    // What the pages are working on. An axis or a button is saved once, when its page is left.
    AxisBinding axis_;
    AxisBinding savedAxis_;
    PressBinding press_;
    PressBinding savedPress_;
    std::string command_ = kJobs[0].command;
    Condition condition_;
    int learnsWhen_ = 3;
    bool learnsShift_ = false;
    bool learnsOtherWay_ = false;
    AxisCalibration ends_;  // also names the device of its page
    Words profiles_;
    std::string profileName_;
};

}  // namespace hli
