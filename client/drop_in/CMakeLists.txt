add_library(hlinput_exports OBJECT bare_mod.cpp exports.cpp)
hlinput_target_defaults(hlinput_exports)

# A player has no C++ runtime of ours. A sanitiser needs the shared one.
set(own_runtime ON)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(own_runtime OFF)
endif()
target_compile_definitions(hlinput_exports PRIVATE $<$<BOOL:${own_runtime}>:HLINPUT_OWN_RUNTIME>)

# A library that an engine loads, as drop-ins/PLATFORM/NAME beside the program.
function(hlinput_add_drop_in target name)
    add_library(${target} MODULE ${ARGN})
    hlinput_target_defaults(${target})
    target_link_libraries(${target} PRIVATE hlinput_exports hlinput::client)
    set_target_properties(${target} PROPERTIES
        PREFIX ""
        OUTPUT_NAME ${name}
        LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/drop-ins/${HLINPUT_PLATFORM}>)
    if(MINGW)
        target_link_options(${target} PRIVATE -static $<$<CONFIG:Release>:-s>)
    elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
        if(own_runtime)
            target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--no-undefined,--gc-sections)
        endif()
    endif()
endfunction()

hlinput_add_drop_in(hlinput_bare_client hlinput_bare_client bare_client.cpp bare_move.cpp)
hlinput_add_drop_in(hlinput_drop_in hlinput_drop_in shadow_engine.cpp wrapped_mod.cpp wrapper.cpp)
