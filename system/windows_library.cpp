#include "system/windows_library.h"

#ifdef _WIN32

#include <windows.h>

#include <cstdint>
#include <memory>
#include <type_traits>

namespace hli {
namespace {

constexpr DWORD kLongestPath = 32768;

using Module = std::unique_ptr<std::remove_pointer_t<HMODULE>, decltype(&FreeLibrary)>;

template <typename Thing>
const Thing* InImage(const Module& module, std::uintptr_t offset) {
    return reinterpret_cast<const Thing*>(reinterpret_cast<const char*>(module.get()) + offset);
}

// Empty if `provider` has all that the import asks of it by name.
std::string MissingFunction(const Module& image, const IMAGE_IMPORT_DESCRIPTOR& import, const Module& provider) {
    const DWORD names = import.OriginalFirstThunk != 0 ? import.OriginalFirstThunk : import.FirstThunk;
    for (const auto* thunk = InImage<IMAGE_THUNK_DATA>(image, names); thunk->u1.AddressOfData != 0; ++thunk) {
        if (IMAGE_SNAP_BY_ORDINAL(thunk->u1.Ordinal))
            continue;
        const char* name = InImage<char>(image, thunk->u1.AddressOfData + offsetof(IMAGE_IMPORT_BY_NAME, Name));
        if (!GetProcAddress(provider.get(), name))
            return name;
    }
    return "";
}

// Such as "needs a.dll, which needs b.dll, which was not found". DLLs may need each other, hence the depth.
std::string WhatIsLacking(const Module& image, int depth) {
    if (!image || depth == 0)
        return "";
    const auto* headers =
        InImage<IMAGE_NT_HEADERS>(image, static_cast<DWORD>(InImage<IMAGE_DOS_HEADER>(image, 0)->e_lfanew));
    const DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    std::string lacking;
    for (const auto* import = InImage<IMAGE_IMPORT_DESCRIPTOR>(image, imports); imports != 0 && import->Name != 0;
         ++import) {
        const char* name = InImage<char>(image, import->Name);
        std::string fault;
        if (const Module provider(LoadLibraryA(name), FreeLibrary); provider) {
            if (const std::string function = MissingFunction(image, *import, provider); !function.empty())
                fault = "lacks " + function;
        } else if (GetLastError() == ERROR_BAD_EXE_FORMAT) {
            fault = "is damaged or for another architecture";
        } else {
            const Module unbound(LoadLibraryExA(name, nullptr, DONT_RESOLVE_DLL_REFERENCES), FreeLibrary);
            fault = unbound ? WhatIsLacking(unbound, depth - 1) : "was not found";
        }
        if (!fault.empty())
            lacking += (lacking.empty() ? "needs " : ", and needs ") + std::string(name) + ", which " + fault;
    }
    return lacking;
}

}  // namespace

std::wstring FileHolding(const void* address) {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       static_cast<const wchar_t*>(address), &module);
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(module, path.data(), kLongestPath));
    const bool isLink = (GetFileAttributesW(path.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
    const std::wstring target = isLink ? FinalPathOf(path) : L"";
    return target.empty() ? path : target;
}

std::wstring FinalPathOf(const std::wstring& path) {
    const HANDLE handle = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                      OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return L"";
    std::wstring final(kLongestPath, L'\0');
    final.resize(GetFinalPathNameByHandleW(handle, final.data(), kLongestPath, FILE_NAME_NORMALIZED));
    CloseHandle(handle);
    // \\?\C:\games is C:\games. A network path stays as it was given.
    return final.size() > 5 && final[5] == L':' ? final.substr(4) : path;
}

std::string WhyDllCannotLoad(const std::wstring& path, unsigned long error) {
    constexpr int kLongestChain = 4;
    const Module image(LoadLibraryExW(path.c_str(), nullptr, DONT_RESOLVE_DLL_REFERENCES), FreeLibrary);
    if (const std::string lacking = WhatIsLacking(image, kLongestChain); !lacking.empty())
        return "it " + lacking;
    if (!image && error == ERROR_MOD_NOT_FOUND)
        return "it was not found";
    if (error == ERROR_BAD_EXE_FORMAT)
        return "it is damaged, or is not a DLL for this program's architecture";
    return "it cannot be loaded (Windows error " + std::to_string(error) + ')';
}

}  // namespace hli

#endif
