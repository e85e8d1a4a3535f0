#include "tools/command.h"

hli::Subcommands hli::SweepCommands() { return {}; }
