if(WIN32 AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    hlinput_add_drop_in(hlinput_server_drop_in wrapper.cpp original_windows.cpp)
    # Bots read a server's exports from its file, and take their address in memory for their place in the file.
    if(MINGW)
        target_link_options(hlinput_server_drop_in PRIVATE
            LINKER:--kill-at,--file-alignment=4096,-T,${CMAKE_CURRENT_SOURCE_DIR}/flat.ld)
    elseif(MSVC)
        target_link_options(hlinput_server_drop_in PRIVATE /FILEALIGN:4096 /INCREMENTAL:NO)
    endif()
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # It stands for the mod's own server, whose name the installer writes over this one. See common/binary/drop_in.h.
    string(REPEAT "_" 160 room)
    file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nothing;\n")
    add_library(hlinput_original_server SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
    set_target_properties(hlinput_original_server PROPERTIES PREFIX "" OUTPUT_NAME hlinput-original-${room})

    hlinput_add_drop_in(hlinput_server_drop_in wrapper.cpp original_linux.cpp)
    target_compile_definitions(hlinput_server_drop_in PRIVATE
        HLINPUT_NEEDED_NAME="$<TARGET_FILE_NAME:hlinput_original_server>")
    target_link_options(hlinput_server_drop_in PRIVATE
        LINKER:--no-as-needed,--enable-new-dtags,-rpath,/hlinput-folders-${room}${room}${room}${room})
    target_link_libraries(hlinput_server_drop_in PRIVATE hlinput_original_server ${CMAKE_DL_LIBS})
    set_target_properties(hlinput_server_drop_in PROPERTIES SKIP_BUILD_RPATH ON)
else()
    return()
endif()
target_link_libraries(hlinput_server_drop_in PRIVATE hlinput::common)
