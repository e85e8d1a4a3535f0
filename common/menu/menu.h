// The menu, in a game and in the sandbox. Only keys, the pointer and devices work it, so a server cannot.
#pragma once

#include <glm/ext/vector_double2.hpp>

#include "common/hud/canvas.h"
#include "common/menu/menu_pad.h"
#include "common/menu/pages.h"

namespace hli {

// Following and drawing do not allocate. A change of the controls does.
class Menu {
public:
    explicit Menu(MenuGame& game) : game_(game), pages_(game) {}

    bool IsOpen() const { return pages_.IsOpen(); }
    void Toggle();
    void SetUpKeys() { pages_.SetUpKeys(); }
    void Tell(std::string_view news) { pages_.news = ShortText() << news; }

    // For a key that goes down while the menu is open. It leaves the others, so that a change can be tried at once.
    bool TakesKey(int key, bool isShifted);
    // In dots, to the right and down.
    void MovePointer(const glm::dvec2& motion);
    // While a prompt has the devices, their presses are only noted.
    void Follow(const DeviceSet& devices, double seconds, bool listens);

    void Draw(const Canvas& canvas);

private:
    MenuRows List(MenuInput input = {});
    void Take(MenuInput input);
    void Click();
    void Type(int key, bool isShifted);
    void Report(const std::string& problem);
    // The row under the pointer, or -1.
    int PointedRow(const MenuRows& rows) const;

    MenuGame& game_;
    Pages pages_;
    MenuPad pad_;
    glm::dvec2 pointer_{100, 22};
    bool showsPointer_ = false;
    bool hasGamepad_ = false;
    bool newsIsProblem_ = false;
};

}  // namespace hli
