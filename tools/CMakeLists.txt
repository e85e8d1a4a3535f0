# Everything but main(), so that the tests can link it.
hlinput_sources(sources bsp compare gamedata install plot)
add_library(hlinput_tools STATIC ${sources} files.cpp program_folders.cpp text_lines.cpp)
hlinput_target_defaults(hlinput_tools)
target_link_libraries(hlinput_tools PUBLIC hlinput::client)
target_compile_definitions(hlinput_tools PRIVATE
    HLINPUT_CLIENT_FILE="${HLINPUT_PLATFORM}/hlinput_bare_client${CMAKE_SHARED_MODULE_SUFFIX}")

add_executable(hlinput main.cpp)
hlinput_target_defaults(hlinput)
target_link_libraries(hlinput PRIVATE hlinput_tools hlinput_cli11)
target_compile_definitions(hlinput PRIVATE HLINPUT_VERSION="${PROJECT_VERSION}")
set_target_properties(hlinput PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT MSVC)
    # The parser runs once, and optimising it takes longer than any other file.
    target_compile_options(hlinput PRIVATE -O0)
endif()
if(MINGW)
    target_link_options(hlinput PRIVATE -static)
endif()

if(NOT SDL2_FOUND OR NOT HLINPUT_BUILD_DROP_INS)
    return()
endif()

# The engine with no window, and what runs on it.
hlinput_sources(sources check host replay sweep)
add_library(hlinput_host STATIC ${sources} list_devices.cpp reference.cpp)
hlinput_target_defaults(hlinput_host)
target_link_libraries(hlinput_host PUBLIC hlinput_tools hlinput::client SDL2::SDL2)
target_compile_definitions(hlinput_host PUBLIC HLINPUT_HAS_HOST SDL_MAIN_HANDLED)
add_dependencies(hlinput_host hlinput_bare_client)
target_link_libraries(hlinput PRIVATE hlinput_host)

if(HLINPUT_IMGUI_FOUND)
    add_subdirectory(play)
endif()
