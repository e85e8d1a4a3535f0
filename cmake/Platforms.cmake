# Reads platforms.txt into HLINPUT_PLATFORMS, with HLINPUT_ENDING_<name> and HLINPUT_TITLE_<name> for each.
# HLINPUT_PLATFORM is this build's, which names its folder of drop-ins.

# Some mods ask for 32 bits only in their flags, after CMake has measured a pointer.
set(bits 64)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 OR CMAKE_CXX_FLAGS MATCHES "(^| )-m32( |$)")
    set(bits 32)
endif()
string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" processor)
set(HLINPUT_PLATFORM ${system}-${processor})

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/platforms.txt)
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/platforms.txt rows REGEX "^[a-z]")
set(HLINPUT_PLATFORMS "")
foreach(row IN LISTS rows)
    string(REGEX MATCH "^([^ ]+) +([^ ]+) +([^ ]+) +([^ ]+) +[^ ]+ +(.+)" row "${row}")
    set(name ${CMAKE_MATCH_1})
    list(APPEND HLINPUT_PLATFORMS ${name})
    set(HLINPUT_ENDING_${name} ${CMAKE_MATCH_4})
    set(HLINPUT_TITLE_${name} ${CMAKE_MATCH_5})
    if("${name} ${processor} ${bits}" MATCHES "^${system}-.* .*(${CMAKE_MATCH_2}).* ${CMAKE_MATCH_3}$")
        set(HLINPUT_PLATFORM ${name})
    endif()
endforeach()
if(bits EQUAL 32 AND processor MATCHES "86|amd64")
    set(HLINPUT_IS_I386 ON)
endif()
