#include "client/frame/added_buttons.h"

#include "common/text/words.h"

namespace hli {

AddedButtons addedButtons;

AddedButton* AddedButtons::Add(std::string_view name, int bits) {
    name = WithoutSign(name);
    if (name.empty() || name.size() > AddedButton::kLongestName || FindButtonCommand(name) || Find(name) ||
        count_ == buttons_.size())
        return nullptr;
    AddedButton& button = buttons_[count_++] = {{'+'}, {'-'}, bits, {}};
    name.copy(&button.pressName[1], name.size());
    name.copy(&button.releaseName[1], name.size());
    return &button;
}

AddedButton* AddedButtons::Find(std::string_view name) {
    for (AddedButton& button : *this) {
        if (SameIgnoringCase(button.Name(), WithoutSign(name)))
            return &button;
    }
    return nullptr;
}

}  // namespace hli
