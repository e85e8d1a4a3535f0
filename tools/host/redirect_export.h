// Changes what a loaded DLL gives to whoever imports or looks up one of its functions from now on.
#pragma once

#ifdef _WIN32

#include <windows.h>

#include <cstdint>
#include <cstring>
#include <string>

#include "tools/errors.h"

namespace hli {

inline void RedirectExport(const char* library, const char* name, const void* replacement) {
    auto* base = reinterpret_cast<char*>(GetModuleHandleA(library));
    if (!base)
        throw Failure(std::string("hlinput must be linked to ") + library + ", which clients use too");
    // The table holds 32-bit distances from the DLL's start. In a 32-bit program they reach everywhere.
    const std::uintptr_t distance =
        reinterpret_cast<std::uintptr_t>(replacement) - reinterpret_cast<std::uintptr_t>(base);
    if (distance != static_cast<DWORD>(distance))
        throw Failure("On Windows, hlinput runs a client only when it is built as a 32-bit program, as GoldSrc is.");

    const auto* headers =
        reinterpret_cast<IMAGE_NT_HEADERS*>(base + reinterpret_cast<IMAGE_DOS_HEADER*>(base)->e_lfanew);
    const auto* exports = reinterpret_cast<IMAGE_EXPORT_DIRECTORY*>(
        base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress);
    const auto* names = reinterpret_cast<DWORD*>(base + exports->AddressOfNames);
    const auto* ordinals = reinterpret_cast<WORD*>(base + exports->AddressOfNameOrdinals);
    for (DWORD index = 0; index < exports->NumberOfNames; ++index) {
        if (std::strcmp(base + names[index], name) != 0)
            continue;
        DWORD* entry = reinterpret_cast<DWORD*>(base + exports->AddressOfFunctions) + ordinals[index];
        DWORD protection = 0;
        if (!VirtualProtect(entry, sizeof *entry, PAGE_READWRITE, &protection))
            break;
        *entry = static_cast<DWORD>(distance);
        VirtualProtect(entry, sizeof *entry, protection, &protection);
        return;
    }
    throw Failure(std::string("hlinput cannot stand in for ") + name + " of " + library);
}

}  // namespace hli

#endif
