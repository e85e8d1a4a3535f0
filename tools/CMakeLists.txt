# Everything but main(), so that the tests can link it.
hlinput_sources(sources bsp compare gamedata install plot)
add_library(hlinput_tools STATIC ${sources} files.cpp program_folders.cpp text_lines.cpp)
hlinput_target_defaults(hlinput_tools)
hlinput_compile_by_folder(hlinput_tools)
target_link_libraries(hlinput_tools PUBLIC hlinput::client PRIVATE hlinput_boost)
target_compile_definitions(hlinput_tools PRIVATE
    HLINPUT_CLIENT_FILE="${HLINPUT_PLATFORM}/hlinput_bare_client${CMAKE_SHARED_MODULE_SUFFIX}")
set(platform_rows "")
foreach(name IN LISTS HLINPUT_PLATFORMS)
    string(APPEND platform_rows "    {\"${name}\", \"${HLINPUT_ENDING_${name}}\", \"${HLINPUT_TITLE_${name}}\"},\n")
endforeach()
configure_file(install/platforms.h.in install/platforms.h @ONLY)
target_include_directories(hlinput_tools PRIVATE ${PROJECT_BINARY_DIR})

add_executable(hlinput main.cpp)
hlinput_target_defaults(hlinput)
target_link_libraries(hlinput PRIVATE hlinput_tools hlinput_cli11)
target_compile_definitions(hlinput PRIVATE HLINPUT_VERSION="${PROJECT_VERSION}")
set_target_properties(hlinput PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT MSVC)
    # The parser runs once, and optimising it takes longer than any other file.
    target_compile_options(hlinput PRIVATE -O0)
endif()
# The manifest makes arguments and paths UTF-8, for the program and for any client that it loads.
if(WIN32)
    enable_language(RC)
    configure_file(windows.rc.in windows.rc @ONLY)
    target_sources(hlinput PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/windows.rc $<$<BOOL:${MSVC}>:windows.manifest>)
    target_link_options(hlinput PRIVATE $<$<BOOL:${MINGW}>:-static>)
endif()

if(NOT SDL2_FOUND OR NOT HLINPUT_BUILD_DROP_INS)
    return()
endif()

# The engine with no window, and what runs on it.
hlinput_sources(sources check host replay sweep)
add_library(hlinput_host STATIC ${sources} list_devices.cpp reference.cpp)
hlinput_target_defaults(hlinput_host)
hlinput_compile_by_folder(hlinput_host)
set_source_files_properties(host/client_crash.cpp host/engine_libraries.cpp host/sdl_mouse.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(hlinput_host PUBLIC hlinput_tools hlinput::client SDL2::SDL2)
target_compile_definitions(hlinput_host PUBLIC HLINPUT_HAS_HOST SDL_MAIN_HANDLED)
add_dependencies(hlinput_host hlinput_bare_client)
target_link_libraries(hlinput PRIVATE hlinput_host)
if(WIN32)
    add_custom_command(TARGET hlinput POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:SDL2::SDL2> $<TARGET_FILE_DIR:hlinput>)
endif()

if(HLINPUT_IMGUI_FOUND)
    add_subdirectory(play)
endif()
