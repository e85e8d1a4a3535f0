hlinput_add_test(tools_tests
    SOURCES
        files_test.cpp
        install_test.cpp
    LIBRARIES hlinput_tools)
