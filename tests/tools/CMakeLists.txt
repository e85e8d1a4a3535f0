hlinput_add_test(tools_tests
    SOURCES
        game_data_test.cpp
        maps_test.cpp
        compare_test.cpp
        files_test.cpp
        install_test.cpp
        plot_test.cpp
    LIBRARIES hlinput_tools)

if(NOT TARGET test_processes)
    return()
endif()
hlinput_add_test(replay_tests SOURCES program_test.cpp replay_test.cpp LIBRARIES hlinput_host test_processes)

if(TARGET hlinput_play)
    find_package(X11 REQUIRED)
    hlinput_add_test(play_tests
        SOURCES ../support/x_window.cpp play_test.cpp sandbox_test.cpp
        LIBRARIES hlinput_play test_processes X11::X11)
endif()
