hlinput_add_test(common_tests
    SOURCES
        moves_test.cpp
    LIBRARIES hlinput::common)
