hlinput_add_test(client_tests SOURCES ../support/allocation_count.cpp LIBRARIES hlinput_host)
