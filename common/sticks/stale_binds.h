// The keyboard-mouse.cfg of release 1.2 bound keys to aliases. An engine saves binds and not aliases, so those keys
// went dead.
#pragma once

#include <string>
#include <string_view>

namespace hli {

// The files in a mod's folder to which an engine saves its binds.
inline constexpr const char* kEngineConfigs[] = {"config.cfg", "keyboard.cfg"};

enum class BindRepair {
    KeepFlightKeys,    // only the binds that need an alias
    RestoreStockKeys,  // also those that need hlinput
};

// The text of an engine's config, with the binds that are still as that file left them mended. Every other byte stays,
// and so does a config that has only a few of the same binds by the player's own choice.
std::string WithBindsRepaired(std::string_view config, BindRepair how);

}  // namespace hli
