hlinput_add_test(tools_tests
    SOURCES
        game_data_test.cpp
        maps_test.cpp
        compare_test.cpp
        files_test.cpp
        install_test.cpp
        plot_test.cpp
    LIBRARIES hlinput_tools)

if(TARGET hlinput_host AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    hlinput_add_test(replay_tests
        SOURCES
            replay_test.cpp
        LIBRARIES hlinput_host)
endif()
