/* The zeroed data goes into the file, so that each section after it has the same place there as in memory. */
SECTIONS { .zeros BLOCK(__section_alignment__) : { *(.bss) *(.bss$*) *(COMMON) LONG(0) } } INSERT AFTER .data;
