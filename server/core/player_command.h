#pragma once

namespace hli::server {

inline constexpr char kPlayerCommand[] = "hli_player";

// hli_player WHO [SETTING VALUE], typed on the server's console.
void RunPlayerCommand();

}  // namespace hli::server
