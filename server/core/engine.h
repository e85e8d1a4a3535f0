// The engine, as hli_server_init was given it. Everything in server/ is linked into a mod's own server, so it must ask
// nothing of the C++ runtime: no allocation, no exception and no std::string.
#pragma once

#include "common/abi/server_functions.h"
#include "common/rules/short_text.h"

namespace hli::server {

void UseEngine(const abi::enginefuncs_t* functions, abi::globalvars_t* globals);
bool HasEngine();

const abi::enginefuncs_t& Engine();
abi::globalvars_t& Globals();

// Whether the engine's playermove_t is the one that we know, which its first command shows.
enum class Layout { Unseen, Known, Other };
Layout& TheLayout();

inline constexpr char kErrorMark[] = "hlinput: error: ";

// One line on the server's console.
void Print(const ShortText& line);
void PrintError(const ShortText& line);

}  // namespace hli::server
