#include "client/system/shared_library.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <utility>

#include "client/system/system_text.h"
#include "common/binary/elf_file.h"
#include "system/windows_library.h"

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

// A DLL always calls its own functions.
SharedLibrary::SharedLibrary(const std::string& path, Binding) {
    std::wstring wide = ToWide(path);
    std::replace(wide.begin(), wide.end(), L'/', L'\\');
    handle_ = LoadLibraryW(wide.c_str());
    if (!handle_) {
        const DWORD error = GetLastError();
        error_ = path + ": " + WhyDllCannotLoad(wide, error);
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

std::string SharedLibrary::PathHolding(const void* address) { return FromWide(FileHolding(address)); }

void* SharedLibrary::Address(const char* name) const {
    return handle_ ? reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(handle_), name)) : nullptr;
}

#else

static bool IsCutShort(const std::string& path) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    std::array<char, kElfHeadersBytes> start{};
    const std::size_t count = file ? std::fread(start.data(), 1, start.size(), file.get()) : 0;
    return count > 0 && std::fseek(file.get(), 0, SEEK_END) == 0 &&
           IsCutShortElf({start.data(), count}, static_cast<std::uint64_t>(std::ftell(file.get())));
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
    if (handle_)
        return;
    // The loader's message starts with the file that it stopped at, which may be one that this one needs.
    error_ = dlerror();
    if (!StartsWith(error_, path))
        error_ = path + ": it needs " + error_;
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
    if (dladdr(address, &info) == 0 || !info.dli_fname)
        return "";
    const std::unique_ptr<char, void (*)(void*)> real(realpath(info.dli_fname, nullptr), std::free);
    return real ? real.get() : info.dli_fname;
}

void* SharedLibrary::Address(const char* name) const { return handle_ ? dlsym(handle_, name) : nullptr; }

#endif

}  // namespace hli
