find_package(X11 REQUIRED)
hlinput_add_test(play_tests SOURCES ../../support/x_window.cpp LIBRARIES hlinput_play test_processes X11::X11)
