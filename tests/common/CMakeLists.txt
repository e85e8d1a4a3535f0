hlinput_add_test(common_tests
    SOURCES
        known_devices_test.cpp
        moves_test.cpp
    LIBRARIES hlinput::common)
