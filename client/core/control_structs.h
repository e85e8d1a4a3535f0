// Between the structs of client/controls.h and our own types.
#pragma once

#include <algorithm>
#include <cstring>
#include <optional>

#include "client/controls.h"
#include "common/sticks/sticks.h"

namespace hli {

// A caller's struct may be an earlier release's, and shorter. It keeps its own size.
template <typename Struct>
int Deliver(Struct made, Struct* out) {
    if (!out || out->size < sizeof out->size)
        return 0;
    made.size = out->size;
    std::memcpy(out, &made, std::min<std::size_t>(out->size, sizeof made));
    return 1;
}

template <typename Struct>
Struct Received(const Struct& given) {
    Struct whole{};
    std::memcpy(&whole, &given, std::min<std::size_t>(given.size, sizeof whole));
    return whole;
}

template <std::size_t Size>
void SetField(char (&field)[Size], std::string_view text) {
    field[text.copy(field, Size - 1)] = '\0';
}

// A device's index counts those that are plugged in. Each gives -1 if there is none.
int SlotOfDevice(int index, const DeviceSet& devices);
int IndexOfSlot(int slot, const DeviceSet& devices);

hli_device StructOf(int slot, const Sticks& sticks);
hli_binding StructOf(const AxisBinding& binding, const DeviceSet& devices);
hli_binding StructOf(const PressBinding& binding, const DeviceSet& devices);
// The player's bindings, and then the parts of the layouts that are in force.
std::optional<hli_binding> BindingAt(int index, const Sticks& sticks);

// Nothing if a field that chooses among several things is none of them. The rest is checked when it is bound.
std::optional<AxisBinding> AxisFrom(const hli_binding& binding);
std::optional<PressBinding> PressFrom(const hli_binding& binding);

}  // namespace hli
