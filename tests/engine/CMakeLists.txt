hlinput_add_test(engine_tests SOURCES ../support/xash_game.cpp ../support/xash_process.cpp
    LIBRARIES hlinput_host test_processes)
add_dependencies(engine_tests hlinput_drop_in hlinput_server_drop_in)

# The probe links to an empty library whose place the real client takes. The engine has no sanitizer's runtime.
file(CONFIGURE OUTPUT empty.c CONTENT "typedef int nothing;\n")
add_library(inner_client SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
add_library(prediction_probe MODULE prediction_probe.cpp)
hlinput_target_defaults(prediction_probe)
target_compile_options(prediction_probe PRIVATE -fno-sanitize=all)
target_link_options(prediction_probe PRIVATE -fno-sanitize=all LINKER:--no-as-needed)
target_link_libraries(prediction_probe PRIVATE inner_client ${CMAKE_DL_LIBS})
set_target_properties(prediction_probe PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN")
add_dependencies(engine_tests prediction_probe)
target_compile_definitions(engine_tests PRIVATE HLINPUT_PREDICTION_PROBE="$<TARGET_FILE:prediction_probe>")
