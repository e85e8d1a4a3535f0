/* The bytes by which the installer knows a client that was built with hlinput. The adapter, which is C++11, cannot
 * take them from common/binary/drop_in.h. */
#ifndef HLINPUT_SOURCE_MARKER_H
#define HLINPUT_SOURCE_MARKER_H

#define HLI_SOURCE_DROP_IN_MARKER "hlinput source drop-in c08f3a67-21d4-4e9b-b5c2-7f1a9d64e830"

#endif
