// What the client's and the server's wrapper both ask of Windows about a DLL.
#pragma once

#ifdef _WIN32

#include <string>

namespace hli {

// The file of the program or DLL that holds this address. If it was loaded through a link, this is where that leads.
std::wstring FileHolding(const void* address);

// The same for any file or folder, through junctions too. Empty if it is not there.
std::wstring FinalPathOf(const std::wstring& path);

// Windows says only that something is missing. This names it. `error` is what LoadLibrary left.
std::string WhyDllCannotLoad(const std::wstring& path, unsigned long error);

}  // namespace hli

#endif
