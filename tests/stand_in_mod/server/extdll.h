// The SDKs' servers include this before util.h, which here has everything.
#pragma once
