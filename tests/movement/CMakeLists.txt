hlinput_add_test(movement_tests
    SOURCES
        hook_test.cpp
        intent_test.cpp
        mover_test.cpp
        stand_in_pmove.c
        wall_test.cpp
    LIBRARIES hlinput::common)
set_target_properties(movement_tests PROPERTIES C_STANDARD 90 C_EXTENSIONS OFF)

if(HLINPUT_BUILD_TOOLS)
    hlinput_add_test(movement_map_tests
        SOURCES ../support/allocation_count.cpp course_test.cpp soak_test.cpp
        LIBRARIES hlinput_tools)
endif()
