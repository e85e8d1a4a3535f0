// Changes what a loaded library gives to whoever imports or looks up one of its functions from now on.
#pragma once

#include <cstdint>
#include <cstring>
#include <string>

#include "tools/errors.h"

#ifdef _WIN32
#include <windows.h>
#elif defined(__GLIBC__)
#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace hli {

#ifdef _WIN32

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

#elif defined(__GLIBC__)

// The library is the first one after the program that has the function.
inline void RedirectExport(const char* name, const void* replacement) {
    void* const present = dlsym(RTLD_NEXT, name);
    Dl_info library{};
    void* entry = nullptr;
    if (present == replacement || dladdr1(present, &library, &entry, RTLD_DL_SYMENT) == 0 || !entry)
        return;
    auto& distance = static_cast<ElfW(Sym)*>(entry)->st_value;
    const auto pageSize = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
    char* const page = reinterpret_cast<char*>(&distance) - reinterpret_cast<std::uintptr_t>(&distance) % pageSize;
    // Some linkers put code in the same page.
    if (mprotect(page, pageSize, PROT_READ | PROT_WRITE | PROT_EXEC) == 0)
        distance += reinterpret_cast<std::uintptr_t>(replacement) - reinterpret_cast<std::uintptr_t>(present);
}

#endif

}  // namespace hli
