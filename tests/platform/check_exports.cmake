# Fails unless LIBRARY exports exactly the names in exports.txt, and with IS_WRAPPER those that only it passes on.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/objdump.cmake)

file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/exports.txt expected)
if(IS_WRAPPER)
    list(APPEND expected ClientFactory CreateInterface HUD_GetPlayerTeam HUD_MobilityInterface InitVGUISupportAPI)
endif()

if(LIBRARY MATCHES "\\.dll$")
    objdump_matches(exported -p "\t\\[ *[0-9]+\\] ([^+\n][^\n]*)")
else()
    # Those in a section, whose name starts with a dot.
    objdump_matches(exported -T " \\.[^\t\n]+\t[^\n]* ([^ \n]+)")
endif()

# ARM64 also lists two of its sections.
list(FILTER exported EXCLUDE REGEX "^\\.")
set(extra ${exported})
list(REMOVE_ITEM extra ${expected})
set(missing ${expected})
list(REMOVE_ITEM missing ${exported})
if(extra OR missing)
    message(FATAL_ERROR "${LIBRARY}\nshould not export: ${extra}\nshould export: ${missing}")
endif()
