#pragma once

namespace hli::server {

// hli_player WHO [SETTING VALUE], typed on the server's console.
void RunPlayerCommand();

}  // namespace hli::server
