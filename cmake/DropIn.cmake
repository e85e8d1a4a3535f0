# A player has no C++ runtime of ours. A sanitiser needs the shared one.
set(HLINPUT_OWN_RUNTIME ON)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(HLINPUT_OWN_RUNTIME OFF)
endif()

# A library that an engine loads, in drop-ins/PLATFORM/ beside the program. The folder's exports.map says what it exports.
function(hlinput_add_drop_in target)
    add_library(${target} MODULE ${ARGN})
    hlinput_target_defaults(${target})
    hlinput_compile_by_folder(${target})
    set_target_properties(${target} PROPERTIES
        PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/drop-ins/${HLINPUT_PLATFORM}>)

    if(MINGW)
        target_link_options(${target} PRIVATE -static $<$<CONFIG:Release>:-s>)
    elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
        if(HLINPUT_OWN_RUNTIME)
            target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--no-undefined,--gc-sections)
        endif()
        if(TARGET hlinput_old_glibc)
            target_link_libraries(${target} PRIVATE hlinput_old_glibc)
            set_target_properties(${target} PROPERTIES SKIP_BUILD_RPATH ON)
        endif()
    endif()
endfunction()
