/* The movement hook is shared by the client and the server. This is the path that release 1.0 gave it. */
#include "common/sdk/hlinput_pmove.h"
