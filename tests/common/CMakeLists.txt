hlinput_add_test(common_tests LIBRARIES hlinput::common)
