// The client's table of controls, with its lists as vectors.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/controls.h"
#include "client/system/shared_library.h"

namespace hli::play {

// A struct of the table's, ready to be handed over.
template <typename Struct>
Struct Sized() {
    Struct sized{};
    sized.size = sizeof sized;
    return sized;
}

// As much as fits.
template <std::size_t kSize>
void SetText(char (&field)[kSize], std::string_view text) {
    field[text.copy(field, kSize - 1)] = 0;
}

inline bool AppliesIn(const hli_binding& binding, bool isFlight) {
    return binding.when != (isFlight ? HLI_WHEN_FOOT : HLI_WHEN_FLIGHT);
}

inline bool IsAxisInUse(const hli_binding& binding, bool isFlight) {
    return binding.control == HLI_CONTROL_AXIS && binding.device_index >= 0 && AppliesIn(binding, isFlight);
}

class ClientControls {
public:
    using Listener = std::function<void(const hli_event&)>;

    // Of hlinput's own client, which need not have started yet.
    explicit ClientControls(Listener listener = {});
    ClientControls(const ClientControls&) = delete;
    ClientControls& operator=(const ClientControls&) = delete;
    ~ClientControls();

    const hli_controls* operator->() const { return table_; }

    hli_status Status() const;
    std::vector<hli_device> Devices() const;
    std::vector<hli_binding> Bindings() const;
    const char* LabelOf(int action) const;

private:
    static int Hear(void* self, const hli_event* event) noexcept;

    SharedLibrary library_;
    const hli_controls* table_ = nullptr;
    Listener listener_;
};

}  // namespace hli::play
