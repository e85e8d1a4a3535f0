# Fails if LIBRARY needs a library that is not part of every system, such as a C++ runtime or SDL, or a
# newer glibc than NEWEST_GLIBC.
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/objdump.cmake)

if(LIBRARY MATCHES "\\.dll$")
    objdump_matches(needed -p "DLL Name: ([^\n]+)")
    list(FILTER needed EXCLUDE REGEX "^(KERNEL32|msvcrt)\\.dll$")
else()
    objdump_matches(needed -p "NEEDED +([^\n]+)")
    list(FILTER needed EXCLUDE REGEX "^(libc|libm|libdl|libpthread|ld-linux[-a-z0-9]*)\\.so\\.[0-9]$")

    # The installer puts the name of the mod's own server in the place of this one.
    list(FILTER needed EXCLUDE REGEX "^hlinput-original-")

    objdump_matches(versions -p "GLIBC_([0-9.]+)")
    list(SORT versions COMPARE NATURAL)
    list(POP_BACK versions newest)
    message(STATUS "${LIBRARY} needs glibc ${newest}")
    if(NOT NEWEST_GLIBC)
        message(STATUS "That is not checked: system/old_glibc.c is written for the runtime of Debian 12")
    elseif(newest VERSION_GREATER NEWEST_GLIBC)
        objdump_matches(symbols -T "(GLIBC_${newest}\\)? +[^\n]+)")
        message(FATAL_ERROR "An old system lacks: ${symbols}. See system/old_glibc.c.")
    endif()
endif()

if(needed)
    message(FATAL_ERROR "${LIBRARY} needs what a player may lack: ${needed}")
endif()
