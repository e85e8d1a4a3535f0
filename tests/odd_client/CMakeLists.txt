# Like Valve's, it has no SONAME, and a client finds it only through the engine.
file(CONFIGURE OUTPUT vgui.c CONTENT "void StartInterface(void) {}\n")
add_library(odd_vgui MODULE ${CMAKE_CURRENT_BINARY_DIR}/vgui.c)
set_target_properties(odd_vgui PROPERTIES PREFIX "" OUTPUT_NAME vgui)

# A sanitiser would report its crashes before the host does.
add_library(odd_client MODULE odd_client.cpp)
hlinput_target_defaults(odd_client)
target_compile_options(odd_client PRIVATE -O0 -fno-sanitize=all)
target_link_libraries(odd_client PRIVATE -L$<TARGET_FILE_DIR:odd_vgui> -l:vgui.so ${CMAKE_DL_LIBS})
add_dependencies(odd_client odd_vgui)

hlinput_add_test(loading_tests LIBRARIES test_processes)
target_compile_definitions(loading_tests PRIVATE HLINPUT_ODD_CLIENT="$<TARGET_FILE:odd_client>"
    HLINPUT_ODD_VGUI="$<TARGET_FILE:odd_vgui>")
add_dependencies(loading_tests odd_client hlinput_drop_in hlinput_server_drop_in)
