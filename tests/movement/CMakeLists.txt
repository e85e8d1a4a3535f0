hlinput_add_test(movement_tests
    SOURCES
        intent_test.cpp
        mover_test.cpp
        wall_test.cpp
    LIBRARIES hlinput::common)

if(HLINPUT_BUILD_TOOLS)
    hlinput_add_test(movement_soak SOURCES soak_test.cpp ../support/allocation_count.cpp LIBRARIES hlinput_tools)
endif()
