#pragma once

#include <string>

namespace hli {

// dlopen and LoadLibrary. A library's names are kept from all others. Paths are in UTF-8.
class SharedLibrary {
public:
    enum class Binding { Usual, OwnNamesFirst };

    SharedLibrary() = default;
    explicit SharedLibrary(const std::string& path, Binding binding = Binding::Usual);
    SharedLibrary(SharedLibrary&& other) noexcept { *this = std::move(other); }
    SharedLibrary& operator=(SharedLibrary&& other) noexcept;
    ~SharedLibrary();

    // The program, and on Linux all that is loaded into its global scope.
    static SharedLibrary Program();
    static bool IsLoaded(const char* name);
    // The file of the program or library that holds this address, with any link followed.
    static std::string PathHolding(const void* address);

    bool IsOpen() const { return handle_ != nullptr; }
    const std::string& Error() const { return error_; }

    // Sets the pointer to the function, or to null. Returns whether it was found.
    template <typename Function>
    bool Find(const char* name, Function*& function) const {
        function = reinterpret_cast<Function*>(Address(name));
        return function != nullptr;
    }
    void* Address(const char* name) const;

private:
    void* handle_ = nullptr;
    std::string error_;
};

}  // namespace hli
