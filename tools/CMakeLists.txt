# Everything but main(), so that the tests can link it.
add_library(hlinput_tools STATIC
    compare/compare.cpp
    compare/csv_reader.cpp
    compare/run_reader.cpp
    compare/text_lines.cpp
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
    plot/track.cpp)
hlinput_target_defaults(hlinput_tools)
target_link_libraries(hlinput_tools PUBLIC hlinput::common)

add_executable(hlinput main.cpp)
hlinput_target_defaults(hlinput)
target_link_libraries(hlinput PRIVATE hlinput_tools hlinput_cli11)
target_compile_definitions(hlinput PRIVATE HLINPUT_VERSION="${PROJECT_VERSION}")
set_target_properties(hlinput PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
