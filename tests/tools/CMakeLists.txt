hlinput_add_test(tools_tests LIBRARIES hlinput_tools)

if(TARGET test_processes)
    add_subdirectory(replay)
endif()
if(TARGET test_processes AND TARGET hlinput_play)
    add_subdirectory(play)
endif()
