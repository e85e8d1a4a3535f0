hlinput_add_test(common_tests
    SOURCES
        bindings_test.cpp
        camera_test.cpp
        map_world_test.cpp
        read_map_test.cpp
        known_devices_test.cpp
        moves_test.cpp
        quaternion_test.cpp
        text_test.cpp
        trigonometry_test.cpp
    LIBRARIES hlinput::common)
