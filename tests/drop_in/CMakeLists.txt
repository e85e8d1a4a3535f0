file(CONFIGURE OUTPUT mod_headers.cpp CONTENT "#include \"tests/drop_in/mod_headers.c\"\n")
add_library(mod_headers OBJECT mod_headers.c ${CMAKE_CURRENT_BINARY_DIR}/mod_headers.cpp)
set_target_properties(mod_headers PROPERTIES C_STANDARD 90 C_EXTENSIONS OFF CXX_STANDARD 11 CXX_EXTENSIONS OFF)
target_compile_options(mod_headers PRIVATE -pedantic-errors -Wall -Wextra -Werror)
target_link_libraries(mod_headers PRIVATE hlinput::client)

hlinput_add_test(drop_in_tests LIBRARIES hlinput_host mod_headers test_processes)
target_compile_definitions(drop_in_tests PRIVATE HLINPUT_STAND_INS="$<TARGET_FILE_DIR:stand_in_stock>"
    HLINPUT_STOCK_CLIENT="$<TARGET_FILE:stand_in_stock>" HLINPUT_STOCK_SERVER="$<TARGET_FILE:stand_in_server_stock>"
    HLINPUT_CLIENT_WRAPPER="$<TARGET_FILE:hlinput_drop_in>")
add_dependencies(drop_in_tests hlinput_server_drop_in stand_in_server_stock)
add_dependencies(drop_in_tests hlinput_drop_in stand_in_kept stand_in_odd stand_in_portable stand_in_source
    stand_in_stock stand_in_xash)
