/* The look modes. The numbers are public: hli_mode takes them, and so do the C APIs. */
#ifndef HLINPUT_MODES_H
#define HLINPUT_MODES_H

enum { HLI_MODE_STANDARD = 0, HLI_MODE_FLIGHT = 1, HLI_MODE_WALL = 2 };

/* In the order of their numbers. */
#define HLI_MODE_NAMES "standard|flight|wall"

#endif
