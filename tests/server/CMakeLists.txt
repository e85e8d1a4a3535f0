hlinput_add_test(server_tests WHOLE SOURCES server_engine.cpp LIBRARIES hlinput_host test_processes)
target_include_directories(server_tests SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/recipes)
target_compile_definitions(server_tests PRIVATE
    HLINPUT_STAND_IN_SERVERS="$<TARGET_FILE_DIR:stand_in_server_stock>")
add_dependencies(server_tests hlinput_server_drop_in stand_in_server_added stand_in_server_both
    stand_in_server_source stand_in_server_stock)
