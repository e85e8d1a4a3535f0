// The engine, as hli_server_init was given it. Everything in server/ is linked into a mod's own server, so it must ask
// nothing of the C++ runtime: no allocation, no exception and no std::string.
#pragma once

#include <initializer_list>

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

// Empty for no string.
std::string_view TextOf(abi::string_t text);
// Together the pieces can be too long for a ShortText.
abi::string_t AllocJoined(std::initializer_list<std::string_view> pieces);

std::string_view UserInfo(abi::edict_t& player, const char* key);

// As the server's traces number a player's hulls.
inline int HullNumberOf(const abi::entvars_t& player) { return (player.flags & abi::FL_DUCKING) != 0 ? 3 : 1; }

// The first entity with this targetname, or null.
abi::edict_t* FindNamed(const char* name);
// An edict is used again, with another serial number, once its entity has been removed.
inline bool IsStillThere(const abi::edict_t& entity, int serialNumber) {
    constexpr int kBeingRemovedFlag = 1 << 30;
    return entity.free == 0 && entity.serialnumber == serialNumber && (entity.v.flags & kBeingRemovedFlag) == 0;
}

inline constexpr char kErrorMark[] = "hlinput: error: ";

// One line on the server's console.
void Print(const ShortText& line);
void PrintError(const ShortText& line);

}  // namespace hli::server
