hlinput_add_test(movement_map_tests WHOLE SOURCES ../../support/allocation_count.cpp
    LIBRARIES hlinput_host stand_in_move_stock)
