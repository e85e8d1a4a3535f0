/* The path under which release 1.0 had the server's header. */
#include "server/sdk/hlinput_server.h"
