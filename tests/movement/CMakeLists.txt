hlinput_add_test(movement_tests
    SOURCES
        intent_test.cpp
        mover_test.cpp
        wall_test.cpp
    LIBRARIES hlinput::common)
