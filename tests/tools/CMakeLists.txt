hlinput_add_test(tools_tests
    SOURCES
        game_data_test.cpp
        maps_test.cpp
        compare_test.cpp
        files_test.cpp
        install_test.cpp
        plot_test.cpp
    LIBRARIES hlinput_tools)
