hlinput_add_test(common_tests
    SOURCES
        map_world_test.cpp
        read_map_test.cpp
        known_devices_test.cpp
        moves_test.cpp
    LIBRARIES hlinput::common)
