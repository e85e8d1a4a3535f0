hlinput_add_test(server_tests SOURCES server_engine.cpp LIBRARIES hlinput_host test_processes)
target_compile_definitions(server_tests PRIVATE
    HLINPUT_STOCK_SERVER="$<TARGET_FILE:stand_in_server_stock>"
    HLINPUT_SOURCE_SERVER="$<TARGET_FILE:stand_in_server_source>")
add_dependencies(server_tests hlinput_server_drop_in stand_in_server_source stand_in_server_stock)
