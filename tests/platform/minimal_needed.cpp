// A library that a mod needs, and that a player may lack.
#include "client/drop_in/exports.h"

HLI_EXPORT int Needed() { return 1; }
