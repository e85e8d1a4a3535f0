#include "tests/support/x_window.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#include <memory>
#include <stdexcept>

namespace hli::test {
namespace {

auto Connect(const std::string& name) {
    std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(name.c_str()), XCloseDisplay);
    if (!display)
        throw std::runtime_error("the display " + name + " cannot be opened");
    return display;
}

}  // namespace

std::vector<std::uint32_t> ScreenPixels(const std::string& display) {
    const auto connection = Connect(display);
    XWindowAttributes screen{};
    XGetWindowAttributes(connection.get(), XDefaultRootWindow(connection.get()), &screen);
    XImage* image = XGetImage(connection.get(), screen.root, 0, 0, static_cast<unsigned>(screen.width),
                              static_cast<unsigned>(screen.height), AllPlanes, ZPixmap);
    std::vector<std::uint32_t> pixels;
    for (int y = 0; y < screen.height; ++y) {
        for (int x = 0; x < screen.width; ++x)
            pixels.push_back(static_cast<std::uint32_t>(XGetPixel(image, x, y)));
    }
    XDestroyImage(image);
    return pixels;
}

void AskWindowsToClose(const std::string& display) {
    const auto connection = Connect(display);
    Window ignored = 0;
    Window* windows = nullptr;
    unsigned count = 0;
    XQueryTree(connection.get(), XDefaultRootWindow(connection.get()), &ignored, &ignored, &windows, &count);

    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.message_type = XInternAtom(connection.get(), "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(connection.get(), "WM_DELETE_WINDOW", False));
    // A window can be gone by the time that its turn comes.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    for (unsigned i = 0; i < count; ++i) {
        event.xclient.window = windows[i];
        XSendEvent(connection.get(), windows[i], False, NoEventMask, &event);
    }
    XFree(windows);
}

}  // namespace hli::test
