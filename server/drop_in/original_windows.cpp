// GetProcAddress reads a DLL's table of exports in memory, so the wrapper adds the original's names to its own there.
// For saved games the engines read the table from the file instead, so those questions are answered here.
#ifdef _WIN32

#include <windows.h>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/binary/drop_in.h"
#include "server/drop_in/original.h"
#include "system/windows_library.h"

static_assert(sizeof(void*) == sizeof(DWORD), "the table's 32-bit offsets must reach any address");

namespace hli::server {
namespace {

// In the order in which GetProcAddress searches them.
using Exports = std::map<std::string_view, void*>;

Exports originalsExports;
const abi::enginefuncs_t* realEngine = nullptr;

HMODULE Own() {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       reinterpret_cast<const wchar_t*>(&realEngine), &module);
    return module;
}

// GoldSrc frees the server and loads it again when it restarts, and the original must start afresh too. Freeing a DLL
// while another is being unloaded is the only way to do that, because the engine uses the original's cvars to the last.
struct LoadedOriginal {
    LoadedOriginal() = default;
    LoadedOriginal(const LoadedOriginal&) = delete;
    LoadedOriginal& operator=(const LoadedOriginal&) = delete;
    ~LoadedOriginal() {
        if (module)
            FreeLibrary(module);
    }

    const std::wstring path = OriginalPath(FileHolding(&realEngine));
    const HMODULE module = LoadLibraryW(path.c_str());
    const DWORD error = GetLastError();
};

const LoadedOriginal& Original() {
    static const LoadedOriginal original;
    return original;
}

template <typename Thing>
Thing* At(HMODULE module, DWORD offset) {
    return reinterpret_cast<Thing*>(reinterpret_cast<std::uintptr_t>(module) + offset);
}

DWORD OffsetOf(const void* address) {
    return reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(Own());
}

IMAGE_EXPORT_DIRECTORY& DirectoryOf(HMODULE module) {
    const auto* headers = At<IMAGE_NT_HEADERS>(module, static_cast<DWORD>(At<IMAGE_DOS_HEADER>(module, 0)->e_lfanew));
    return *At<IMAGE_EXPORT_DIRECTORY>(
        module, headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress);
}

Exports ExportsOf(HMODULE module) {
    const IMAGE_EXPORT_DIRECTORY& directory = DirectoryOf(module);
    Exports exports;
    for (DWORD i = 0; i < directory.NumberOfNames; ++i) {
        const char* name = At<char>(module, At<DWORD>(module, directory.AddressOfNames)[i]);
        exports[name] = reinterpret_cast<void*>(GetProcAddress(module, name));
    }
    return exports;
}

// A saved game has "Think@CThing" for Microsoft's "?Think@CThing@@QAEXXZ".
std::string_view SavedName(std::string_view exported) {
    return exported.substr(0, 1) == "?" ? exported.substr(1, exported.find("@@") - 1) : exported;
}

void* FunctionFromName(const char* name) {
    for (const auto& [exported, function] : originalsExports) {
        if (SavedName(exported) == SavedName(name))
            return function;
    }
    return realEngine->pfnFunctionFromName(name);
}

const char* NameForFunction(void* wanted) {
    static char name[512];
    for (const auto& [exported, function] : originalsExports) {
        if (function == wanted) {
            name[SavedName(exported).copy(name, sizeof name - 1)] = '\0';
            return name;
        }
    }
    return realEngine->pfnNameForFunction(wanted);
}

}  // namespace

void* FindInOriginal(const char* name) {
    return Original().module ? reinterpret_cast<void*>(GetProcAddress(Original().module, name)) : nullptr;
}

std::string ProblemWithOriginal() {
    return Original().module ? "" : WhyDllCannotLoad(Original().path, Original().error);
}

const abi::enginefuncs_t* EngineForOriginal(const abi::enginefuncs_t* engine) {
    static abi::enginefuncs_t table;
    realEngine = engine;
    table = *engine;
    table.pfnFunctionFromName = FunctionFromName;
    table.pfnNameForFunction = NameForFunction;
    return &table;
}

void OfferOriginalsNames() {
    static std::vector<DWORD> names;
    static std::vector<DWORD> functions;
    static std::vector<WORD> ordinals;
    if (!names.empty())
        return;
    originalsExports = ExportsOf(Original().module);
    Exports all = ExportsOf(Own());
    all.insert(originalsExports.begin(), originalsExports.end());
    for (const auto& [name, function] : all) {
        ordinals.push_back(static_cast<WORD>(names.size()));
        names.push_back(OffsetOf(name.data()));
        functions.push_back(OffsetOf(function));
    }

    IMAGE_EXPORT_DIRECTORY& directory = DirectoryOf(Own());
    DWORD protection = 0;
    if (!VirtualProtect(&directory, sizeof directory, PAGE_EXECUTE_READWRITE, &protection))
        return realEngine->pfnServerPrint("hlinput: error: the mod's entities cannot be offered to the engine\n");
    directory.NumberOfFunctions = directory.NumberOfNames = names.size();
    directory.AddressOfFunctions = OffsetOf(functions.data());
    directory.AddressOfNames = OffsetOf(names.data());
    directory.AddressOfNameOrdinals = OffsetOf(ordinals.data());
    VirtualProtect(&directory, sizeof directory, protection, &protection);
}

}  // namespace hli::server

#endif
