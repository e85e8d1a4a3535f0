hlinput_add_test(movement_tests LIBRARIES hlinput::common stand_in_move_stock)

# A server with the hook must ask nothing of the C++ runtime but the first version of its ABI.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(stand_in_server MODULE stand_in_pmove.c)
    set_target_properties(stand_in_server PROPERTIES C_STANDARD 90 C_EXTENSIONS OFF)
    target_link_libraries(stand_in_server PRIVATE hlinput::common)
    add_test(NAME Hook.NeedsNoNewerCxxRuntime COMMAND ${CMAKE_NM} -D $<TARGET_FILE:stand_in_server>)
    set_tests_properties(Hook.NeedsNoNewerCxxRuntime PROPERTIES
        PASS_REGULAR_EXPRESSION "StandInStart"
        FAIL_REGULAR_EXPRESSION "GLIBCXX|CXXABI_1\\.3\\.")
endif()

if(HLINPUT_BUILD_TOOLS)
    add_subdirectory(maps)
endif()
