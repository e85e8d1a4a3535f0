hlinput_add_test(client_tests
    SOURCES
        ../support/allocation_count.cpp
        cameras_test.cpp
        flight_controls_test.cpp
        modes_test.cpp
        player_reports_test.cpp
        recording_test.cpp
        saved_bindings_test.cpp
        sdl_test.cpp
        several_devices_test.cpp
        soak_test.cpp
        stock_quirks_test.cpp
        stock_test.cpp
        stored_data_test.cpp
    LIBRARIES hlinput_host)
