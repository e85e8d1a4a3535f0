// Going between the pages, and the rows that several share.
#include "common/menu/pages.h"

#include "common/sticks/edits.h"

namespace hli {

void Pages::Open() {
    news = {};
    if (!IsOpen())
        Go(&Pages::Main);
}

std::string Pages::Go(Page page) {
    places_.at(depth_++) = {page};
    return {};
}

std::string Pages::Back() {
    const Page page = places_[--depth_].page;
    if (page == &Pages::Axis && axis_.Line() != savedAxis_.Line())
        return game_.Edit([&](Bindings& bindings) { return PutAxis(bindings, axis_, &savedAxis_, TheSticks()); });
    press_.command = command_;
    if (page == &Pages::Press && press_.Line() != savedPress_.Line())
        return game_.Edit([&](Bindings& bindings) { return PutPress(bindings, press_, &savedPress_, TheSticks()); });
    return {};
}

std::string Pages::Close() {
    keyQuestion.reset();
    textQuestion.reset();
    std::string problem;
    while (IsOpen())
        problem += Back();
    return problem;
}

std::string Pages::EditAndLeave(const std::function<std::string(Bindings&)>& change) {
    std::string problem = game_.Edit(change);
    if (problem.empty())
        --depth_;
    return problem;
}

void Pages::Link(MenuRows& rows, const MenuRow& row, Page page) {
    rows.Action(row, [this, page] { return Go(page); });
}

void Pages::BackRow(MenuRows& rows) {
    rows.Action({"Back"}, [this] { return Back(); });
}

void Pages::ConditionRows(MenuRows& rows, Condition& condition) {
    rows.Choice({"It applies", {}, "On foot is the standard and wall modes."}, "in every mode|in flight|on foot",
                static_cast<int>(condition.when), [&condition](int when) {
                    condition.when = static_cast<When>(when);
                    return std::string();
                });
    rows.Choice({"Only with shift", {}, "While the button with the job Shift is held, this replaces the plain job."},
                "no|yes", condition.shift, [&condition](int shift) {
                    condition.shift = shift != 0;
                    return std::string();
                });
}

}  // namespace hli
