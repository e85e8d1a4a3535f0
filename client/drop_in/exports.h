// What the two shared libraries have in common: the names that an engine looks for, which lead to a table.
#pragma once

#include "client/abi/load_client.h"

#ifdef _WIN32
#define HLI_EXPORT extern "C" __declspec(dllexport)
#else
#define HLI_EXPORT extern "C" __attribute__((visibility("default")))
#endif

namespace hli {

// Each library defines this. Only optional functions may be null.
const abi::ClientFunctions& LibraryFunctions() noexcept;

// The two entries that only GoldSrc's table has. Either may be null.
abi::GoldSrcExtras LibraryExtras() noexcept;

}  // namespace hli
