#include "tools/command.h"

hli::Subcommands hli::CheckCommands() { return {}; }
