#include "client/core/listeners.h"

#include <algorithm>
#include <array>
#include <utility>

namespace hli {
namespace {

using Listener = std::pair<hli_listener, void*>;
std::array<Listener, 8> listeners{};

}  // namespace

bool AddListener(hli_listener listener, void* context) {
    RemoveListener(listener, context);
    const auto place = std::find(listeners.begin(), listeners.end(), Listener{});
    if (!listener || place == listeners.end())
        return false;
    *place = {listener, context};
    return true;
}

void RemoveListener(hli_listener listener, void* context) {
    std::replace(listeners.begin(), listeners.end(), Listener{listener, context}, Listener{});
}

bool TellListeners(int type, std::string_view text, const hli_binding* binding) {
    std::array<char, 4096> terminated{};
    text.copy(terminated.data(), terminated.size() - 1);
    const hli_event event{sizeof(hli_event), type, terminated.data(), binding};
    bool isTaken = false;
    for (const auto& [listener, context] : listeners)
        isTaken |= listener && listener(context, &event) != 0;
    return isTaken;
}

}  // namespace hli
