#include "client/system/shared_library.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <utility>

#include "client/system/system_text.h"
#include "common/binary/elf_file.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace hli {

SharedLibrary& SharedLibrary::operator=(SharedLibrary&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(error_, other.error_);
    return *this;
}

#ifdef _WIN32

static const char* CauseOfLoadError(DWORD error) {
    switch (error) {
        case ERROR_MOD_NOT_FOUND:
            return "it, or a DLL that it needs, was not found";
        case ERROR_PROC_NOT_FOUND:
            return "a DLL that it needs lacks a function";
        case ERROR_BAD_EXE_FORMAT:
            return "it is not a DLL for this program's architecture";
        default:
            return "it cannot be loaded";
    }
}

// A DLL always calls its own functions.
SharedLibrary::SharedLibrary(const std::string& path, Binding) {
    std::wstring wide = ToWide(path);
    std::replace(wide.begin(), wide.end(), L'/', L'\\');
    handle_ = LoadLibraryW(wide.c_str());
    if (!handle_) {
        const DWORD error = GetLastError();
        error_ = path + ": " + CauseOfLoadError(error) + " (Windows error " + std::to_string(error) + ')';
    }
}

SharedLibrary::~SharedLibrary() {
    if (handle_)
        FreeLibrary(static_cast<HMODULE>(handle_));
}

SharedLibrary SharedLibrary::Program() {
    HMODULE module = nullptr;
    GetModuleHandleExW(0, nullptr, &module);
    SharedLibrary program;
    program.handle_ = module;
    return program;
}

bool SharedLibrary::IsLoaded(const char* name) { return GetModuleHandleA(name) != nullptr; }

std::string SharedLibrary::PathHolding(const void* address) {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       static_cast<const wchar_t*>(address), &module);
    constexpr DWORD kLongestPath = 32768;
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(module, path.data(), kLongestPath));
    return FromWide(path);
}

void* SharedLibrary::Address(const char* name) const {
    return handle_ ? reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name)) : nullptr;
}

#else

static bool IsCutShort(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    std::array<char, kElfHeaderBytes> header{};
    if (!file || std::fread(header.data(), header.size(), 1, file.get()) != 1 ||
        std::fseek(file.get(), 0, SEEK_END) != 0)
        return false;
    return IsCutShortElf({header.data(), header.size()}, static_cast<std::uint64_t>(std::ftell(file.get())));
}

SharedLibrary::SharedLibrary(const std::string& path, [[maybe_unused]] Binding binding) {
    if (IsCutShort(path)) {
        error_ = path + ": the file is cut short";
        return;
    }
    int flags = RTLD_NOW | RTLD_LOCAL;
#ifdef RTLD_DEEPBIND
    flags |= binding == Binding::OwnNamesFirst ? RTLD_DEEPBIND : 0;
#endif
    handle_ = dlopen(path.c_str(), flags);
    if (!handle_)
        error_ = dlerror();
}

SharedLibrary::~SharedLibrary() {
    if (handle_)
        dlclose(handle_);
}

SharedLibrary SharedLibrary::Program() {
    SharedLibrary program;
    program.handle_ = dlopen(nullptr, RTLD_NOW);
    return program;
}

bool SharedLibrary::IsLoaded(const char* name) {
    SharedLibrary found;
    found.handle_ = dlopen(name, RTLD_LAZY | RTLD_NOLOAD);
    return found.IsOpen();
}

std::string SharedLibrary::PathHolding(const void* address) {
    Dl_info info{};
    return dladdr(address, &info) != 0 && info.dli_fname ? info.dli_fname : "";
}

void* SharedLibrary::Address(const char* name) const { return handle_ ? dlsym(handle_, name) : nullptr; }

#endif

}  // namespace hli
