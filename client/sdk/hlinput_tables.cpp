// The source drop-in. Both engines prefer a table to the exported names, and
// the tables here have the mod's functions with the input layer over them. It is C++11, and needs no SDK header.
#include "client/adapter.h"
#include "client/controls.h"
#include "common/source_marker.h"

#ifdef _WIN32
#define HLI_SDK_EXPORT extern "C" __declspec(dllexport)
#else
#define HLI_SDK_EXPORT extern "C" __attribute__((visibility("default")))
#endif

// Its address also keeps the marker in the library, whatever the linker strips.
static const char kMarker[] = HLI_SOURCE_DROP_IN_MARKER;

HLI_SDK_EXPORT void GetClientAPI(void* table) { hli_wrap_own_client(kMarker, table, 0); }
HLI_SDK_EXPORT void F(void* table) { hli_wrap_own_client(kMarker, table, 1); }

// The adapter has this too, since a Makefile can build that alone.
#ifndef HLI_HAS_ADAPTER
HLI_SDK_EXPORT const hli_controls* HLI_GetControls(int version) { return hli_get_controls(version); }
#endif
