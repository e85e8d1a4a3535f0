# Everything but main(), so that the tests can link it.
add_library(hlinput_tools STATIC
    compare/compare.cpp
    compare/csv_reader.cpp
    compare/run_reader.cpp
    files.cpp
    gamedata/bsp_writer.cpp
    gamedata/convex.cpp
    gamedata/font.cpp
    gamedata/game_data.cpp
    gamedata/map_compiler.cpp
    gamedata/maps.cpp
    gamedata/partition.cpp
    gamedata/pictures.cpp
    gamedata/textures.cpp
    install/binary.cpp
    install/durable_files.cpp
    install/libraries.cpp
    install/mod_folder.cpp
    install/plan.cpp
    install/valve_games.cpp
    plot/chart.cpp
    plot/plot.cpp
    plot/track.cpp
    program_folders.cpp
    text_lines.cpp)
hlinput_target_defaults(hlinput_tools)
target_link_libraries(hlinput_tools PUBLIC hlinput::common)
target_compile_definitions(hlinput_tools PRIVATE
    HLINPUT_CLIENT_FILE="${HLINPUT_PLATFORM}/hlinput_client${CMAKE_SHARED_MODULE_SUFFIX}")

add_executable(hlinput main.cpp)
hlinput_target_defaults(hlinput)
target_link_libraries(hlinput PRIVATE hlinput_tools hlinput_cli11)
target_compile_definitions(hlinput PRIVATE HLINPUT_VERSION="${PROJECT_VERSION}")
set_target_properties(hlinput PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(MINGW)
    target_link_options(hlinput PRIVATE -static)
endif()

if(NOT SDL2_FOUND OR NOT HLINPUT_BUILD_DROP_INS)
    return()
endif()

# The engine with no window, and what runs on it.
add_library(hlinput_host STATIC
    host/console.cpp
    host/cvar_table.cpp
    host/engine_calls.cpp
    host/exec.cpp
    host/host.cpp
    host/key_names.cpp
    host/sdl_joysticks.cpp
    host/sdl_mouse.cpp
    host/server.cpp
    host/vgui.cpp
    list_devices.cpp
    reference.cpp
    replay/device_directives.cpp
    replay/directives.cpp
    replay/replay.cpp
    replay/replay_command.cpp
    replay/row.cpp
    replay/virtual_sticks.cpp)
hlinput_target_defaults(hlinput_host)
target_link_libraries(hlinput_host PUBLIC hlinput_tools hlinput::client SDL2::SDL2)
target_compile_definitions(hlinput_host PUBLIC HLINPUT_HAS_HOST SDL_MAIN_HANDLED)
add_dependencies(hlinput_host hlinput_bare_client)
target_link_libraries(hlinput PRIVATE hlinput_host)

if(HLINPUT_IMGUI_FOUND)
    add_subdirectory(play)
endif()
